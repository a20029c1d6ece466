import type { State } from "#shared/core/state.ts";
import type { Box } from "../geometry.ts";
import { Painter } from "../painter.ts";
import type { Pen } from "../pen.ts";
import { type Sprite, SpriteSheet } from "../sprite.ts";
import { contextOf } from "../surface.ts";
import { Chart } from "./chart.ts";
import { Motion } from "./motion.ts";
import { playfieldOf } from "./playfield.ts";
import { Scene } from "./scene.ts";
import { Ground, Material } from "./terrain/ground.ts";
import { sceneryOf } from "./themes/sceneries.ts";

/** Every thumbnail is drawn at one cell size and scaled, so that they all share their sprites. */
const CELL_PX = 12;
/** A cave of more cells, or of smaller ones, is charted. */
const MAX_DRAWN_CELLS = 2000;
const LEAST_DRAWN_CELL_PX = 4;

const sheet = new SpriteSheet(CELL_PX);

/** Paints a whole cave in its theme, fitted into the canvas's present size. */
export function paintThumbnail(canvas: HTMLCanvasElement, state: State): void {
  const pen = contextOf(canvas);
  const playfield = playfieldOf(state);
  const cellPx = Math.min(canvas.width / playfield.width, canvas.height / playfield.height);
  const [width, height] = [playfield.width * cellPx, playfield.height * cellPx];
  const box = { x: (canvas.width - width) / 2, y: (canvas.height - height) / 2, width, height };

  for (const style of [patternOf(pen, sceneryOf(state).bedrock.texture), "#07040ea8"]) {
    pen.fillStyle = style;
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  if (cellPx < LEAST_DRAWN_CELL_PX || playfield.width * playfield.height > MAX_DRAWN_CELLS) {
    new Chart(state, playfield).draw(pen, box, 0);
    return;
  }
  pen.save();
  pen.transform(cellPx / CELL_PX, 0, 0, cellPx / CELL_PX, box.x, box.y);
  drawCave(pen, state, playfield);
  pen.restore();
}

/** Shaped edges would hardly show, so each material is one fill rather than hundreds of tiles. */
function drawCave(pen: Pen, state: State, playfield: Box): void {
  const pane = { x: 0, y: 0, width: playfield.width * CELL_PX, height: playfield.height * CELL_PX };
  const { backWall, earth, brick, bedrock } = sceneryOf(state);
  const ground = new Ground(state, playfield);
  pen.fillStyle = patternOf(pen, backWall);
  pen.fillRect(0, 0, pane.width, pane.height);
  for (const [{ texture, lit }, materials] of [
    [earth, Material.earth | Material.bed],
    [brick, Material.brick],
    [bedrock, Material.bedrock],
  ] as const) {
    const { mass, tops, bottoms } = outlineOf(ground, playfield, materials);
    for (const [style, path] of [
      [patternOf(pen, texture), mass],
      ["#0a041270", bottoms],
      [lit, tops],
    ] as const) {
      pen.fillStyle = style;
      pen.fill(path);
    }
  }
  const framing = { pane, cellPx: CELL_PX, leftPx: -playfield.x * CELL_PX, topPx: -playfield.y * CELL_PX };
  const scene = new Scene(new Painter(pen, framing, sheet), new Motion(state), 0, true);
  scene.drawThings();
  scene.drawDangers();
}

function outlineOf(ground: Ground, playfield: Box, materials: number): Record<"mass" | "tops" | "bottoms", Path2D> {
  const runsOf = (top: number, height: number, holds: (x: number, y: number) => boolean): Path2D => {
    const path = new Path2D();
    for (let y = 0; y < playfield.height; y++) {
      for (let x = 0; x < playfield.width; x++) {
        const first = x;
        while (x < playfield.width && holds(playfield.x + x, playfield.y + y)) x++;
        if (x > first) path.rect(first * CELL_PX, y * CELL_PX + top, (x - first) * CELL_PX, height);
      }
    }
    return path;
  };
  const isMade = (x: number, y: number): boolean => (ground.materialAt(x, y) & materials) !== 0;
  // Later materials lie over earlier ones, so an edge shows only against those.
  const ends = (x: number, y: number, dy: number): boolean =>
    isMade(x, y) && !isMade(x, y + dy) && ground.materialAt(x, y + dy) < materials;
  return {
    mass: runsOf(0, CELL_PX, isMade),
    tops: runsOf(0, 1.6, (x, y) => ends(x, y, -1)),
    bottoms: runsOf(CELL_PX - 2, 4, (x, y) => ends(x, y, 1)),
  };
}

function patternOf(pen: Pen, texture: Sprite): CanvasPattern | string {
  return pen.createPattern(sheet.get(texture, 0), "repeat") ?? "";
}
