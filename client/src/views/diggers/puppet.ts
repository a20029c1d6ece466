// A digger is a puppet of a few sprites, so it moves smoothly and a new pose costs no painting.

import type { Point } from "../geometry.ts";
import type { Painter } from "../painter.ts";
import { fill, INK, line, outlined, oval, solid } from "../pen.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import { type Sprite, spanning } from "../sprite.ts";
import { head, headVariant } from "./heads.ts";
import type { Pose } from "./pose.ts";

const FEET_Y = 15.5;

const body: Sprite = spanning(0.6, (pen, seat) => {
  solid(pen, SEAT_COLOURS[seat], "M11 11h10q2.5 4.5 1.5 10h-13Q8.5 15.5 11 11z", 1);
  fill(pen, "#43303a", "M9.3 17.8h13.4v2H9.3z");
  fill(pen, "#ffe9a8", "M15.8 17.5h2.8v2.6h-2.8z");
});

const boot: Sprite = spanning(0.4, (pen) => solid(pen, "#7a5038", "M13 14h4q3 .8 3 3.8h-7z", 0.9));

const glove: Sprite = spanning(0.3, (pen) => solid(pen, "#fff1d8", oval(16, 16, 2.2), 0.9));

/** Gripped at the middle of the cell. */
const pick: Sprite = spanning(1.1, (pen) => {
  line(pen, INK, 3.6, "M16 19.5V3");
  line(pen, "#c98f52", 1.7, "M16 19.5V3");
  outlined(pen, "#aab6c8", "M9 6.5Q16-1.5 23.5 7 16 3.5 9 6.5z");
  line(pen, "#f4f8ff", 0.8, "M12 4.3q4-2.3 8 0");
});

export function drawDigger(painter: Painter, seat: number, pose: Pose, isLeft: boolean, place: Point): void {
  const { context } = painter;
  const { stride, lift, frontHand, backHand } = pose;
  painter.inCell(place, () => {
    if (isLeft) context.scale(-1, 1);
    context.translate(0, -pose.hop);
    painter.part(boot, 0, -3.5 - 3 * stride, 13.4 - 2 * Math.max(0, -lift));
    painter.part(boot, 0, 3 + 3 * stride, 13.4 - 2 * Math.max(0, lift));
    context.translate(0, FEET_Y);
    context.rotate(pose.lean);
    context.scale(1 + pose.squash / 2, 1 - pose.squash);
    context.translate(0, -FEET_Y);

    if (pose.pick === undefined) painter.part(pick, 0, -3, 10, -1, 0.85);
    drawArms(painter, SEAT_COLOURS[seat], frontHand, backHand);
    painter.part(body, seat, 0, 7.5);
    if (pose.pick !== undefined) painter.part(pick, 0, frontHand.x, frontHand.y, pose.pick, 0.85);
    painter.part(head, headVariant(seat, pose.face), 0, -3.2, pose.nod);
    for (const { x, y } of [backHand, frontHand]) painter.part(glove, 0, x, y);
  });
}

function drawArms({ context }: Painter, colour: string, frontHand: Point, backHand: Point): void {
  context.beginPath();
  for (const { x, y } of [frontHand, backHand]) {
    context.moveTo(0, 6.5);
    context.quadraticCurveTo(x * 1.1, 6.5, x, y);
  }
  context.strokeStyle = INK;
  context.lineWidth = 4.6;
  context.stroke();
  context.strokeStyle = colour;
  context.lineWidth = 2.7;
  context.stroke();
}
