// What kills by touch. Each has a hard, spiky outline and angry eyes, which no digger has.

import { DX, DY } from "#shared/core/direction.ts";
import { fill, glow, INK, line, onBothSides, outlined, oval, placed, solid, star, within } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export const ENEMY_FRAMES = 6;

export function wandererVariant(heading: number, isResting: boolean, frame: number): number {
  return heading * (ENEMY_FRAMES + 1) + (isResting ? ENEMY_FRAMES : frame);
}

/** A spiny urchin that spins along. Its one eye looks where it is going, and droops while it rests. */
export const wanderer: Sprite = spanning(1.25, (pen, variant) => {
  const heading = Math.floor(variant / (ENEMY_FRAMES + 1));
  const frame = variant % (ENEMY_FRAMES + 1);
  const isResting = frame === ENEMY_FRAMES;
  const [dx, dy] = [DX[heading], DY[heading]];
  glow(pen, "#ff3040", 16, 16, 20, 0.6);
  placed(pen, 16, 16, ((dx + dy) * frame * 2 * Math.PI) / (9 * ENEMY_FRAMES), 1, () => {
    outlined(pen, "#ffd9b0", star(0, 0, 9, isResting ? 14.5 : 16.3, 9));
  });
  solid(pen, "#ee3346", oval(16, 16, 11), 2.8);
  const eye = oval(16 + 1.5 * dx, 15 + 1.5 * dy, 6.3, 5.8);
  outlined(pen, "#fff8ec", eye);
  within(pen, eye, () => {
    fill(pen, "#f5a81e", oval(16 + 3.5 * dx, 16 + 3 * dy, 3.6));
    fill(pen, INK, oval(16 + 3.8 * dx, 16 + 3.2 * dy, 1.5, 2.9));
    pen.translate(1.5 * dx, 1.5 * dy);
    outlined(pen, "#b81f3a", isResting ? "M6 5h20v10.5H6z" : "M6 5h20v3.5L16 12.3 6 8.5z");
  });
});

/** A horned maw that chews through dirt. */
export const chaser: Sprite = spanning(1.25, (pen, frame) => {
  const gape = Math.sin((Math.PI * frame) / ENEMY_FRAMES);
  const flutter = 1.2 * Math.sin((2 * Math.PI * frame) / ENEMY_FRAMES);
  glow(pen, "#e040ff", 16, 16, 20, 0.6);
  pen.translate(0, -gape);
  onBothSides(pen, () => solid(pen, "#f7ebd0", "M5.5 13Q-.5 8 2.5 .5 5 6 12 6.5z", 1.2));
  const hem = `l-4.5 ${flutter - 3}-4.5 3.5-4.5-3-4.5 3-4.5-3.5L2.5 ${31 + flutter}z`;
  solid(pen, "#9333e0", `M2.5 19C2.5-.5 29.5-.5 29.5 19v${12 - flutter}${hem}`, 2.4);
  onBothSides(pen, () => {
    outlined(pen, "#ffe94d", "M7 9.5l7.5 3.7Q8 17 7 9.5z");
    fill(pen, INK, oval(11.2, 13, 0.9, 1.4));
  });
  const jaw = 23 + 5 * gape;
  const maw = `M6 17.5q10 2 20 0Q25.5 ${jaw} 16 ${jaw}T6 17.5z`;
  outlined(pen, "#3b0a26", maw);
  within(pen, maw, () => {
    fill(pen, "#e5385c", oval(16, jaw + 1, 5, 3.5));
    fill(pen, "#fff8ec", "M6 17l2.8 5 2.4-3.5 2.4 4L16 19l2.4 3.5 2.4-4 2.4 3.5L26 17z");
    line(pen, INK, 0.8, maw);
  });
});
