import type { State } from "#shared/core/state.ts";
import type { Box } from "../geometry.ts";
import { Painter } from "../painter.ts";
import { SpriteSheet } from "../sprite.ts";
import { blank, contextOf } from "../surface.ts";
import { Chart } from "./chart.ts";
import { Motion } from "./motion.ts";
import { playfieldOf } from "./playfield.ts";
import { Scene } from "./scene.ts";
import { Ground } from "./terrain/ground.ts";
import { Tiles } from "./terrain/tiles.ts";
import { sceneryOf } from "./themes/sceneries.ts";

/** Every thumbnail is drawn at one cell size and then scaled, so that they all share their sprites. */
const CELL_PX = 12;
/** A cave of more cells, or of smaller ones, is charted. */
const MAX_DRAWN_CELLS = 1300;
const LEAST_DRAWN_CELL_PX = 4;

const sheet = new SpriteSheet(CELL_PX);

/** Paints a whole cave in its theme, fitted into the canvas's present size. */
export function paintThumbnail(canvas: HTMLCanvasElement, state: State): void {
  const context = contextOf(canvas);
  const playfield = playfieldOf(state);
  const cellPx = Math.min(canvas.width / playfield.width, canvas.height / playfield.height);
  const [width, height] = [playfield.width * cellPx, playfield.height * cellPx];
  const box = { x: (canvas.width - width) / 2, y: (canvas.height - height) / 2, width, height };

  context.drawImage(surroundOf(state, canvas), 0, 0);
  if (cellPx < LEAST_DRAWN_CELL_PX || playfield.width * playfield.height > MAX_DRAWN_CELLS) {
    new Chart(state, playfield).draw(context, box, 0);
  } else {
    context.imageSmoothingQuality = "high";
    context.drawImage(pictureOf(state, playfield), box.x, box.y, width, height);
  }
}

function surroundOf(state: State, { width, height }: HTMLCanvasElement): HTMLCanvasElement {
  const pen = blank(width, height);
  pen.fillStyle = pen.createPattern(sheet.get(sceneryOf(state).bedrock.texture, 0), "repeat") ?? "";
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = "#07040ea8";
  pen.fillRect(0, 0, width, height);
  return pen.canvas;
}

function pictureOf(state: State, playfield: Box): HTMLCanvasElement {
  const pane = { x: 0, y: 0, width: playfield.width * CELL_PX, height: playfield.height * CELL_PX };
  const pen = blank(pane.width, pane.height);
  const [leftPx, topPx] = [-playfield.x * CELL_PX, -playfield.y * CELL_PX];
  const [ground, tiles] = [new Ground(state, playfield), new Tiles(sheet, sceneryOf(state))];
  for (let y = playfield.y; y <= playfield.y + playfield.height; y++) {
    for (let x = playfield.x; x <= playfield.x + playfield.width; x++) {
      tiles.paint(pen, leftPx + (x - 0.5) * CELL_PX, topPx + (y - 0.5) * CELL_PX, ground.cornerAt(x, y), x, y);
    }
  }
  const scene = new Scene(
    new Painter(pen, { pane, cellPx: CELL_PX, leftPx, topPx }, sheet),
    new Motion(state),
    0,
    true,
  );
  scene.drawBackground();
  scene.drawThings();
  scene.drawDangers();
  return pen.canvas;
}
