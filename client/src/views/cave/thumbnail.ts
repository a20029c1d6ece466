import type { State } from "#shared/core/state.ts";
import type { Box } from "../geometry.ts";
import { Painter } from "../painter.ts";
import type { Pen } from "../pen.ts";
import { SpriteSheet } from "../sprite.ts";
import { contextOf } from "../surface.ts";
import { Chart } from "./chart.ts";
import { Motion } from "./motion.ts";
import { playfieldOf } from "./playfield.ts";
import { Scene } from "./scene.ts";
import { Ground, Material } from "./terrain/ground.ts";
import { sceneryOf } from "./themes/sceneries.ts";

/** A cave of more cells, or of smaller ones, is charted. */
const MAX_DRAWN_CELLS = 2000;
const LEAST_DRAWN_CELL_PX = 4;

/** A thumbnail is drawn at one of two cell sizes and scaled, so that they share their sprites. */
const [SMALL, LARGE] = [new SpriteSheet(12), new SpriteSheet(60)];
const LEAST_LARGE_CELL_PX = 24;

/** Paints a whole cave in its theme, fitted into the canvas's present size. */
export function paintThumbnail(canvas: HTMLCanvasElement, state: State): void {
  const pen = contextOf(canvas);
  const playfield = playfieldOf(state);
  const cellPx = Math.min(canvas.width / playfield.width, canvas.height / playfield.height);
  const [width, height] = [playfield.width * cellPx, playfield.height * cellPx];
  const box = { x: (canvas.width - width) / 2, y: (canvas.height - height) / 2, width, height };

  for (const style of [SMALL.patternOf(pen, sceneryOf(state).bedrock.texture), "#07040ea8"]) {
    pen.fillStyle = style;
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  if (cellPx < LEAST_DRAWN_CELL_PX || playfield.width * playfield.height > MAX_DRAWN_CELLS) {
    const chart = new Chart(state, playfield);
    chart.draw(pen, box, 0);
    chart.release();
    return;
  }
  const sheet = cellPx < LEAST_LARGE_CELL_PX ? SMALL : LARGE;
  pen.save();
  pen.transform(cellPx / sheet.cellPx, 0, 0, cellPx / sheet.cellPx, box.x, box.y);
  drawCave(pen, sheet, state, playfield);
  pen.restore();
}

/** Shaped edges would hardly show, so each material is one fill rather than hundreds of tiles. */
function drawCave(pen: Pen, sheet: SpriteSheet, state: State, playfield: Box): void {
  const { cellPx } = sheet;
  const pane = { x: 0, y: 0, width: playfield.width * cellPx, height: playfield.height * cellPx };
  const { backWall, earth, brick, bedrock } = sceneryOf(state);
  const ground = new Ground(state, playfield);
  pen.fillStyle = sheet.patternOf(pen, backWall);
  pen.fillRect(0, 0, pane.width, pane.height);
  for (const [{ texture, lit }, materials] of [
    [earth, Material.earth | Material.bed],
    [brick, Material.brick],
    [bedrock, Material.bedrock],
  ] as const) {
    const { mass, tops, bottoms } = outlineOf(ground, playfield, materials, cellPx);
    for (const [style, path] of [
      [sheet.patternOf(pen, texture), mass],
      ["#0a041270", bottoms],
      [lit, tops],
    ] as const) {
      pen.fillStyle = style;
      pen.fill(path);
    }
  }
  const framing = { pane, cellPx, leftPx: -playfield.x * cellPx, topPx: -playfield.y * cellPx };
  const scene = new Scene(new Painter(pen, framing, sheet), new Motion(state), 0, true);
  scene.drawThings();
  scene.drawDangers();
}

function outlineOf(
  ground: Ground,
  playfield: Box,
  materials: number,
  cellPx: number,
): Record<"mass" | "tops" | "bottoms", Path2D> {
  const runsOf = (top: number, height: number, holds: (x: number, y: number) => boolean): Path2D => {
    const path = new Path2D();
    for (let y = 0; y < playfield.height; y++) {
      for (let x = 0; x < playfield.width; x++) {
        const first = x;
        while (x < playfield.width && holds(playfield.x + x, playfield.y + y)) x++;
        if (x > first) path.rect(first * cellPx, y * cellPx + top, (x - first) * cellPx, height);
      }
    }
    return path;
  };
  const isMade = (x: number, y: number): boolean => (ground.materialAt(x, y) & materials) !== 0;
  // Later materials lie over earlier ones, so an edge shows only against those.
  const ends = (x: number, y: number, dy: number): boolean =>
    isMade(x, y) && !isMade(x, y + dy) && ground.materialAt(x, y + dy) < materials;
  return {
    mass: runsOf(0, cellPx, isMade),
    tops: runsOf(0, cellPx / 7.5, (x, y) => ends(x, y, -1)),
    bottoms: runsOf((5 * cellPx) / 6, cellPx / 3, (x, y) => ends(x, y, 1)),
  };
}
