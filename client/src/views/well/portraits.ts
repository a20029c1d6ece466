// The well's things as pictures among the page's text.

import { Piece, shapeOf } from "#shared/games/well/pieces.ts";
import { line, placed } from "../pen.ts";
import { prepare, SPRITE_UNITS, type Sprite } from "../sprite.ts";
import { contextOf } from "../surface.ts";
import { boundsOf } from "./falling.ts";
import { gem, rubble } from "./gems.ts";

const SPRITES = {
  rubble,
  rows: (pen) => {
    placed(pen, 8, 0, 0, 0.5, () => gem(pen, Piece.tee));
    placed(pen, 0, 16, 0, 0.5, () => gem(pen, Piece.ess));
    placed(pen, 16, 16, 0, 0.5, () => gem(pen, Piece.square));
  },
  pace: (pen) => line(pen, "#ffc233", 4.5, "M8 7l8 7 8-7M8 18l8 7 8-7"),
} satisfies Record<string, Sprite>;

/** A number is a kind of piece. */
export type Subject = number | keyof typeof SPRITES;

export function paintPortrait(canvas: HTMLCanvasElement, sizePx: number, subject: Subject): void {
  const pen = contextOf(canvas);
  prepare(pen, sizePx);
  if (typeof subject !== "number") {
    SPRITES[subject](pen, 0);
    return;
  }
  const shape = shapeOf(subject, 0);
  const { x, y, width, height } = boundsOf(shape);
  const scale = 1 / Math.max(3, width);
  const unitsOf = (offset: number, span: number): number => SPRITE_UNITS * (0.5 + scale * (offset - span / 2));
  for (const cell of shape)
    placed(pen, unitsOf(cell.x - x, width), unitsOf(cell.y - y, height), 0, scale, () => gem(pen, subject));
}
