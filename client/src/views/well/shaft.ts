// All that stands still: the earth, the gallery above, and the stone shaft with its deck. It is painted once and copied.

import { WELL_HEIGHT } from "#shared/games/well/stack.ts";
import { bone, fishBones, shell } from "../ornaments.ts";
import type { Painter } from "../painter.ts";
import { fill, glow, INK, line, outlined, oval, type Pen, placed, solid } from "../pen.ts";
import { pick, randomFrom } from "../scatter.ts";
import { SPRITE_UNITS, type Sprite } from "../sprite.ts";
import { drawStones } from "../stones.ts";
import { blank } from "../surface.ts";
import { grit, lumps, mottle, strata, strew, texture } from "../textures.ts";
import { DECK_HEIGHT, WALL } from "./layout.ts";

// In a sprite's units, from the well's top left corner.
const DEPTH = WELL_HEIGHT * SPRITE_UNITS;
const THICKNESS = WALL * SPRITE_UNITS;
const CEILING = -DECK_HEIGHT * SPRITE_UNITS - 4;
export const PLANK = 7;

const SLATES: readonly string[] = ["#5a6788", "#4e5b79", "#66739a"];
const FOSSILS = [shell("#8a6340", "#3f2416"), bone("#8f7250", "#3f2416"), fishBones("#7f5a39")];

/** Darker than the cave's clay, so that the eye stays on the gems. */
const earth = texture("#5b3720", (pen) => {
  strata(pen, ["#52301c", "#653e24", "#56331e"], 9, 9);
  lumps(pen, "#c98c5014", "#2a140c4d");
  mottle(pen, "#2a1414", 0.4);
  grit(pen, "#3f2416", ["#74492b", "#6b4328", "#7d5636"]);
  strew(pen, 2, 12, (_, random) => placed(pen, 0, 0, 2 * random() - 1, 1, () => pick(FOSSILS, random)(pen, random)));
});

const backWall = texture("#120e17", (pen) => {
  const faces = ["#1a1622", "#1d1826", "#18141f"];
  drawStones(pen, { columns: 6, rows: 10, disorder: 0.6, gap: 1.5, rounding: 2, faces, bevel: 0, relief: 0 });
});

export class Shaft {
  private readonly pen = blank(1, 1);
  private paintedFor = "";

  /** `columns` has a fraction while the well is widening. */
  imageFor(painter: Painter, columns: number): HTMLCanvasElement {
    const { pen } = this;
    const { pane, cellPx, leftPx, topPx } = painter.framing;
    const key = [pane.width, pane.height, cellPx, leftPx, topPx, columns].join();
    if (key !== this.paintedFor) {
      Object.assign(pen.canvas, { width: pane.width, height: pane.height });
      paintShaft(pen, painter, columns);
      this.paintedFor = key;
    }
    return pen.canvas;
  }

  release(): void {
    this.pen.canvas.width = 0;
    this.paintedFor = "";
  }
}

function paintShaft(pen: Pen, { framing, sheet, visible }: Painter, columns: number): void {
  const { cellPx, leftPx, topPx } = framing;
  const cover = (sprite: Sprite, x: number, y: number, width: number, height: number): void => {
    pen.fillStyle = sheet.patternOf(pen, sprite);
    pen.fillRect(x * cellPx, y * cellPx, width * cellPx, height * cellPx);
  };
  pen.translate(leftPx, topPx);
  cover(earth, visible.x, visible.y, visible.width, visible.height);
  cover(backWall, visible.x, CEILING / SPRITE_UNITS, visible.width, -CEILING / SPRITE_UNITS);
  cover(backWall, 0, 0, columns, WELL_HEIGHT);

  pen.scale(cellPx / SPRITE_UNITS, cellPx / SPRITE_UNITS);
  pen.lineJoin = "round";
  const [width, left] = [columns * SPRITE_UNITS, visible.x * SPRITE_UNITS];
  const across = visible.width * SPRITE_UNITS;
  line(pen, INK, 3, `M${left} ${CEILING}h${across}M${left} 0h${across}`);
  line(pen, "#8a5a33", 3, `M${left} 2H0M${width} 2H${left + across}`);
  paintGloom(pen, width);
  paintGuides(pen, columns);
  paintMasonry(pen, width);
  paintDeck(pen, width);
}

/** The lamps are all at the top of the shaft. */
function paintGloom(pen: Pen, width: number): void {
  const gloom = pen.createRadialGradient(width / 2, DEPTH / 4, width / 2, width / 2, DEPTH / 4, width / 2 + DEPTH);
  gloom.addColorStop(0, "#100c0b00");
  gloom.addColorStop(1, "#100c0bc0");
  fill(pen, gloom, oval(0, 0, 99_999));
  for (const x of [-THICKNESS - 26, width + THICKNESS + 26]) {
    glow(pen, "#ffb347", x, CEILING + 26, 120, 0.3);
    line(pen, "#77655a", 1.5, `M${x} ${CEILING}v16`);
    outlined(pen, "#ffe9a8", `M${x - 5} ${CEILING + 19}h10l1.5 14h-13z`);
    solid(pen, "#b9772f", `M${x - 7} ${CEILING + 20}l4-6h6l4 6zM${x - 7} ${CEILING + 32}h14v3h-14z`, 1);
  }
}

/** Faint stripes, by which the eye follows a column down. */
function paintGuides(pen: Pen, columns: number): void {
  for (let x = 1; x + 1 <= columns; x += 2) fill(pen, "#aab4ff09", `M${x * SPRITE_UNITS} 0h32v${DEPTH}h-32z`);
}

function paintMasonry(pen: Pen, width: number): void {
  const random = randomFrom(3);
  const lay = (x: number, y: number, across: number, down: number): void =>
    solid(pen, pick(SLATES, random), `M${x + 1} ${y + 1}h${across - 2}v${down - 2}h${2 - across}z`, 2.4);
  for (let y = 0; y < DEPTH; y += SPRITE_UNITS) {
    // Every other stone is keyed into the earth.
    const reach = THICKNESS + (y % 64 === 0 ? 7 : 0);
    lay(-reach, y, reach, SPRITE_UNITS);
    lay(width, y, reach, SPRITE_UNITS);
  }
  for (let x = -THICKNESS; x < width + THICKNESS; x += SPRITE_UNITS) {
    lay(x, DEPTH, Math.min(SPRITE_UNITS, width + THICKNESS - x), THICKNESS);
  }
}

function paintDeck(pen: Pen, width: number): void {
  const [left, length] = [-THICKNESS - 10, width + 2 * THICKNESS + 20];
  solid(pen, "#a5713f", `M${left} ${-PLANK}h${length}v${PLANK - 1}h${-length}z`, 2);
  for (let x = 0; x <= width; x += 2 * SPRITE_UNITS) fill(pen, "#4a2c1a", oval(x, -PLANK / 2 - 0.5, 1.1));
}
