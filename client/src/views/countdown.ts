// Time that is running out, as at a timed door.

import type { Point } from "./geometry.ts";
import type { Painter } from "./painter.ts";
import { INK } from "./pen.ts";
import type { Sprite } from "./sprite.ts";

export const MAX_NUMERAL = 99;

/** The variant is the number. */
export const numeral: Sprite = (pen, number) => {
  Object.assign(pen, { font: "800 16px system-ui, sans-serif", textAlign: "center" });
  Object.assign(pen, { fillStyle: "#ffffff", strokeStyle: INK, lineWidth: 3 });
  pen.strokeText(String(number), 16, 21.7, 17);
  pen.fillText(String(number), 16, 21.7, 17);
};

/** A ring that empties clockwise, as `share` goes from 1 to 0. `radius` is in a cell's units. */
export function drawCountdown(painter: Painter, place: Point, colour: string, radius: number, share: number): void {
  const { context } = painter;
  const strokeArc = (strokeStyle: string, lineWidth: number, turns: number): void => {
    Object.assign(context, { strokeStyle, lineWidth });
    context.beginPath();
    context.arc(0, 0, radius, (1.5 - 2 * turns) * Math.PI, 1.5 * Math.PI);
    context.stroke();
  };
  painter.inCell(place, () => {
    strokeArc(`${INK}d0`, 5, 1);
    if (share > 0) strokeArc(colour, 3, share);
  });
}
