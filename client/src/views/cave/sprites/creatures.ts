// What lives in the cave, or looks as if it does: fireflies, butterflies, the amoeba and the voodoo doll.

import { DOWN, DX, DY, LEFT, RIGHT, UP } from "#shared/core/direction.ts";
import { fill, fillAround, glow, INK, line, mirror, onBothSides, outlined, oval, type Pen } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export const WING_FRAMES = 4;
export const AMOEBA_FRAMES = 6;
export const VOODOO_FRAMES = 12;

export function creatureVariant(heading: number, frame: number): number {
  return heading * WING_FRAMES + (frame % WING_FRAMES);
}

/** Fliers are drawn from above with their heads up, and turned to face their heading. */
function turnToHeading(pen: Pen, variant: number): void {
  const heading = Math.floor(variant / WING_FRAMES);
  pen.translate(16, 16);
  pen.rotate(Math.atan2(DX[heading], -DY[heading]));
  pen.translate(-16, -16);
}

/** A pincered beetle whose tail is ablaze. */
export const firefly: Sprite = spanning(1.25, (pen, variant) => {
  const frame = variant % WING_FRAMES;
  glow(pen, "#ff8a1e", 16, 16, 20, 0.7);
  turnToHeading(pen, variant);

  pen.save();
  if (frame >= 2) mirror(pen);
  const lick = frame % 2;
  const tongues = `L${6.5 + lick} ${29 - lick}l5-2.5L${15 + lick} 31.5l4-4.5L${24 + lick} ${28.5 + lick}`;
  outlined(pen, "#f4542a", `M12 14Q6 18 7.5 24${tongues}Q27 18 20 14z`);
  fill(pen, "#ffb02e", `M13 15q-5 4-3.5 10.5l3-1.5L${15.5 + lick} 28.5l3-4.5 4 1.5Q24 19 19 15z`);
  fill(pen, "#fff6cf", `M16 15q-6 5 0 ${10 + lick} 6-${5 + lick} 0-${10 + lick}z`);
  pen.restore();

  onBothSides(pen, () => {
    outlined(pen, "#fff8ec", `M12 7Q8.5 2.5 ${14.2 - lick} .9 12.5 3.5 15 5.5z`);
    pen.translate(14, 13);
    pen.rotate([0.4, 0.12, -0.2, 0.12][frame]);
    outlined(pen, "#ffc53d", "M0-1.5Q-10-4-12.5 6.5l4-2.2.5 2.2 3-3L-4 5l4-3z");
    fill(pen, "#d9731a", "M0 0q-8-.5-12.5 6.5l4-2.2.5 2.2 3-3L-4 5l4-3z");
  });
  outlined(pen, "#a83618", "M11.5 11h9l-1 4.5-3.5 2.5-3.5-2.5z");
  outlined(pen, "#e8641f", "M10 7.5l3-3h6l3 3-1.5 4.5-4.5 1.5-4.5-1.5z");
  onBothSides(pen, () => outlined(pen, "#fff9a8", "M11.2 7.2l3.8 2.8q-4 1.6-3.8-2.8z"));
});

/** A death's head between wings of broken glass. The red eyespots warn off anyone who takes it for treasure. */
export const butterfly: Sprite = spanning(1.25, (pen, variant) => {
  const wingspan = [1, 0.86, 0.66, 0.86][variant % WING_FRAMES];
  glow(pen, "#8a7bff", 16, 16, 20, 0.7);
  turnToHeading(pen, variant);
  onBothSides(pen, () => {
    pen.transform(wingspan, 0, 0, 1, 16 * (1 - wingspan), 0);
    const hindWing = "M15 16l-10 3.5 2.5 2.5-2.5 8.5 6-4 1.5 1.5z";
    const foreWing = "M15 12L1.3 2.5 3.5 9l-2.2 2 3 2-1.3 4 12 1.5z";
    for (const wing of [hindWing, foreWing]) {
      line(pen, INK, 2.6, wing);
      fill(pen, "#2f3fb5", wing);
      line(pen, "#c4d6ff", 0.9, wing);
    }
    fill(pen, "#8fd0ff", "M1.3 2.5l8 5.5-5.5.5zM5 30.5l2.5-8 3 4z");
    outlined(pen, "#ff3b4e", "M6 11l6.5 4q-6 1.5-6.5-4z");
  });
  outlined(pen, "#e9e4f2", "M13.7 13h4.6l.4 8L16 29l-2.7-8z");
  line(pen, INK, 1, "M13.5 17h5M13.5 20h5M14.3 23h3.4");
  onBothSides(pen, () => outlined(pen, "#fff8ec", "M13 6Q10.5 3.5 12 .9q.8 2.6 3 3.6z"));
  outlined(pen, "#fff8ec", "M13.5 4h5l2.3 4.5q.2 5-4.8 5t-4.8-5z");
  onBothSides(pen, () => fill(pen, "#c40f2c", "M12.2 6.4l3.4 2.8q-3.8 2-3.4-2.8z"));
  line(pen, INK, 0.7, "M14.4 11.7v1.6M16 11.7v1.8M17.6 11.7v1.6");
});

/** `openSides` has a bit for each direction in which the amoeba ends. */
export function amoebaVariant(frame: number, openSides: number): number {
  return ((frame % AMOEBA_FRAMES) << 4) | openSides;
}

const CLOCKWISE_SIDES = [UP, RIGHT, DOWN, LEFT];
const AMOEBA_BUBBLES = [
  { x: 10.5, y: 11, radius: 4.6, delay: 0 },
  { x: 22, y: 20.5, radius: 4, delay: 3 },
  { x: 22.5, y: 9, radius: 2.4, delay: 5 },
  { x: 10.5, y: 23.5, radius: 2.6, delay: 2 },
];

/** Closed sides run well outside the cell, so that the rim shows only where the mass ends. */
function amoebaOutline(openSides: number, ripple: number): string {
  const isOpen = (side: number): boolean => (openSides & (1 << CLOCKWISE_SIDES[side % 4])) !== 0;
  const steps = CLOCKWISE_SIDES.map((direction, side) => {
    const at = (along: number, depth: number): string => {
      const outward = 16 - depth;
      const x = 16 + DX[direction] * outward - DY[direction] * (along - 16);
      const y = 16 + DY[direction] * outward + DX[direction] * (along - 16);
      return `${x} ${y} `;
    };
    const start = side === 0 ? "M" : "L";
    if (!isOpen(side)) return `${start}${at(0, -8)}L${at(32, -8)}`;
    const dip = at(16 + 2 * ripple, 2.6 + 0.7 * ripple);
    const toDip = `${at(12 + 2 * ripple, 2.6 + 0.7 * ripple)}${dip}`;
    const opening = isOpen(side + 3)
      ? `${start}${at(4, 4)}C${at(9, -1)}${toDip}`
      : `${start}${at(-8, 0.6)}L${at(0, 0.6)}C${at(8, 0.6)}${toDip}`;
    return opening + (isOpen(side + 1) ? `S${at(23, -1)}${at(28, 4)}` : `S${at(24, 0.6)}${at(32, 0.6)}L${at(40, 0.6)}`);
  });
  return `${steps.join("")}z`;
}

export const amoeba: Sprite = (pen, variant) => {
  const frame = variant >> 4;
  const outline = amoebaOutline(variant & 15, Math.sin((2 * Math.PI * frame) / AMOEBA_FRAMES));
  outlined(pen, "#6ba320", outline);
  pen.clip(new Path2D(outline));
  // Blotches straddle the cell's edges and meet their other halves next door, which hides the grid.
  const blotches = [oval(0, 17, 4.5, 3), oval(32, 17, 4.5, 3), oval(17, 0, 3, 4), oval(17, 32, 3, 4), oval(16, 17, 2)];
  fill(pen, "#58901c", blotches.join(""));
  line(pen, "#a5d02c50", 13, outline);
  line(pen, "#b9e23a", 6, outline);
  fillAround(pen, "#3f6e14", outline, -0.6, -2.4);
  fillAround(pen, "#f0ffa8", outline, 0.5, 1.3);
  for (const { x, y, radius, delay } of AMOEBA_BUBBLES) {
    const age = (frame + delay) % AMOEBA_FRAMES;
    if (age === AMOEBA_FRAMES - 1) {
      line(pen, "#c3e640", 0.8, oval(x, y, radius));
      fill(pen, "#4c6e0f", oval(x, y, radius * 0.55));
      continue;
    }
    const size = radius * (0.4 + 0.15 * age);
    fill(pen, "#4c6e0f", oval(x + 0.3, y + 0.6, size + 0.5));
    fill(pen, "#b4da35", oval(x, y, size));
    fill(pen, "#f3ffb0", oval(x - size / 3, y - size / 3, size / 3));
  }
};

/** Sackcloth all over, square-on and stiff-armed, where a player is bright and faces sideways. */
export const voodoo: Sprite = (pen, frame) => {
  const thread = "#4a3018";
  const limbs = "M4.5 20.5l11.5-1 11.5 1M14 24l-4.5 4.3M18 24l4.5 4.3";
  line(pen, INK, 6.4, limbs);
  line(pen, "#bfa06a", 4.6, limbs);
  line(pen, thread, 0.8, "M6.5 18.3v4M25.5 18.3v4M9.2 25.7l2.8 3M22.8 25.7l-2.8 3");
  outlined(pen, "#cdb07a", "M11.5 17h9l1 9q-5.5 2-11 0z");
  outlined(pen, "#e5384c", "M16 25.5c-6.5-4-2.5-7.5 0-4.7 2.5-2.8 6.5.7 0 4.7z");

  // The head lolls.
  pen.translate(16, 17);
  pen.rotate(0.12 * Math.sin((2 * Math.PI * frame) / VOODOO_FRAMES) - 0.1);
  pen.translate(-16, -17);
  line(pen, INK, 2.6, "M22 8l6.5-2.5");
  line(pen, "#dfe5ec", 1, "M22 8l6.5-2.5");
  outlined(pen, "#e5384c", oval(29, 5.3, 1.9));
  outlined(pen, "#dcc28e", "M9 7h14q2.5 4.5 0 9-7 3-14 0-2.5-4.5 0-9z");
  outlined(pen, "#8a7350", "M9.5 6.3C10 0 22 0 22.5 6.3H24v1.3H8V6.3z");
  line(pen, "#dcc28e", 0.7, "M11.5 5.5l1-1.5M19.5 4l1 1.5");
  outlined(pen, "#efe3c8", oval(16, 4.3, 1.4));
  fill(pen, INK, oval(12.4, 11.2, 2.4));
  fill(pen, "#dcc28e", `${oval(11.6, 11.2, 0.5)}${oval(13.2, 11.2, 0.5)}`);
  line(pen, INK, 1.3, "M18 9.6l3.2 3.2M21.2 9.6L18 12.8");
  line(pen, thread, 0.7, "M12.5 15.3h7M14 14.4v1.8M16 14.4v1.8M18 14.4v1.8");
};
