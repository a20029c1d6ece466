import type { State } from "#shared/core/state.ts";
import { Painter } from "../painter.ts";
import { blank, contextOf } from "../surface.ts";
import { Cast } from "./cast.ts";
import { bigCoinsOf } from "./geography.ts";
import { Scene } from "./scene.ts";
import { Board } from "./walls/board.ts";

/** A small maze is painted larger and scaled down, since at a few pixels a cell it would be plain squares. */
const FINE_CELL_PX = 10;
const MAX_FINE_CELLS = 2000;

/** Paints a whole maze in its theme, fitted into the canvas's present size. */
export function paintThumbnail(canvas: HTMLCanvasElement, state: State): void {
  const fitting = Math.min(canvas.width / state.width, canvas.height / state.height);
  if (fitting === 0) return;
  const cellPx = Math.ceil(Math.max(fitting, state.cells.length <= MAX_FINE_CELLS ? FINE_CELL_PX : 1));
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.ceil((side * cellPx) / fitting));
  const [leftPx, topPx] = [(width - state.width * cellPx) >> 1, (height - state.height * cellPx) >> 1];
  const [board, cast] = [new Board(state, cellPx), new Cast(state)];
  const framing = { pane: { x: 0, y: 0, width, height }, cellPx, leftPx, topPx };
  const painter = new Painter(blank(width, height), framing, board.sheet);
  const scene = new Scene(painter, cast, state, 0);
  cast.pose(state, true, 0);
  board.draw(painter);
  scene.drawCoins(bigCoinsOf(state));
  scene.drawPlayers(cast.players);
  scene.drawGhosts();
  const pen = Object.assign(contextOf(canvas), { imageSmoothingQuality: "high" });
  pen.drawImage(painter.context.canvas, 0, 0, canvas.width, canvas.height);
  painter.context.canvas.width = 0;
  board.release();
}
