// What stands in the way: magic and expanding walls, slime and gravestones.

import { fill, glow, line, outlined, oval, type Pen, placed, solid, star, WHOLE_CELL, within } from "../../pen.ts";
import type { Sprite } from "../../sprite.ts";

export const MAGIC_FRAMES = 8;
export const SLIME_FRAMES = 8;
export const SPREAD_FRAMES = 6;
export const Spread = { sideways: 0, upright: 1, everyWay: 2 } as const;

/** For each spread, the quarter turns from the right in which it grows. */
const RAMS = [
  [0, 2],
  [1, 3],
  [0, 1, 2, 3],
];

const MAGIC_STONES = {
  dormant: { face: "#55358a", lit: "#f0c65a", shaded: "#a8741e", hollow: "#2e1a52", rune: "#dcc2ff" },
  active: { face: "#6a45c4", lit: "#ffe38f", shaded: "#d99a2b", hollow: "#381a78", rune: "#fff3b8" },
  spent: { face: "#4b4652", lit: "#635d6b", shaded: "#332f39", hollow: "#38343f", rune: "#57515f" },
} as const;
/** In the order of `MagicState`. */
export const MAGIC_STATES = ["dormant", "active", "spent"] as const;

/** A funnel in and a funnel out, to say that things pass through from above. */
const HOURGLASS = "M6 2h20l-4 9v10l4 9H6l4-9V11z";
const RUNES = "M16 10.5l3.8 5.5-3.8 5.5-3.8-5.5zM12.5 4.5L16 7l3.5-2.5M12.5 25L16 27.5l3.5-2.5";
const SIDE_RUNES = "M4.5 12v8M4.5 13l2.3 2-2.3 2M27.5 12v8M27.5 19l-2.3-2 2.3-2";

export function magicWallVariant(state: keyof typeof MAGIC_STONES, frame: number): number {
  return MAGIC_STATES.indexOf(state) * MAGIC_FRAMES + (state === "spent" ? 0 : frame % MAGIC_FRAMES);
}

export const magicWall: Sprite = (pen, variant) => {
  const state = MAGIC_STATES[Math.floor(variant / MAGIC_FRAMES)];
  const stone = MAGIC_STONES[state];
  fill(pen, "#191428", WHOLE_CELL);
  fill(pen, stone.lit, "M.6.6h30.8L.6 31.4z");
  fill(pen, stone.shaded, "M31.4.6v30.8H.6z");
  fill(pen, stone.face, "M2 2h28v28H2z");
  fill(pen, stone.hollow, HOURGLASS);
  const phase = (variant % MAGIC_FRAMES) / MAGIC_FRAMES;
  if (state === "dormant") glow(pen, "#d98bff", 16, 16, 15, 0.55 + 0.25 * Math.sin(2 * Math.PI * phase));
  if (state === "active") drawMagicFlow(pen, phase);
  line(pen, stone.rune, 1.7, RUNES);
  line(pen, stone.rune, 1, SIDE_RUNES);
  if (state === "spent") {
    fill(pen, "#17131a", "M19 0h5l-4.5 8 2.5 5-6.5 7 1.5 5-3 7h-3l3.3-7-1.8-5.5 6.3-7-2.3-4.5zM32 25v7h-8l5-2.5z");
    line(pen, "#17131a", 1.1, "M14 20l-5-2.5-3.5 4L1 21M21 13l5 4.5 5-1M17.5 8L11 9.5 8 6");
  }
};

/** Light pours downwards, the way the rocks go. `phase` runs from 0 to 1. */
function drawMagicFlow(pen: Pen, phase: number): void {
  within(pen, HOURGLASS, () => {
    for (let y = 16 * phase - 24; y < 32; y += 16) fill(pen, "#d94fd0", `M4 ${y}l12 7 12-7v7l-12 7-12-7z`);
  });
  line(pen, "#ffcf4d", 1, "M6 2l4 9v10l-4 9M26 2l-4 9v10l4 9");
  line(pen, "#ffb02e70", 4, RUNES);
  const pulse = 3 + Math.sin(2 * Math.PI * phase);
  fill(pen, "#ffffff", star(16, 16, 4, pulse, pulse / 2.5));
}

export function expandingWallVariant(spread: number, frame: number): number {
  return spread * SPREAD_FRAMES + frame;
}

/** A brass block with a ram on each side that grows, forever testing for room. */
export const expandingWall: Sprite = (pen, variant) => {
  const spread = Math.floor(variant / SPREAD_FRAMES);
  const thrust = 1.6 * Math.sin((Math.PI * (variant % SPREAD_FRAMES)) / SPREAD_FRAMES);
  solid(pen, "#9a6a2c", "M3 1h26l2 2v26l-2 2H3l-2-2V3z", 2.4);
  fill(pen, "#4a2e1a", "M6 4.5h20L27.5 6v20L26 27.5H6L4.5 26V6z");
  for (const x of [3.6, 28.4]) fill(pen, "#ffe2a0", oval(x, 3.6, 0.9) + oval(x, 28.4, 0.9));
  for (const quarter of RAMS[spread]) {
    const ram = spread === Spread.everyWay ? "M0-2h6.5v-3l5.5 5-5.5 5V2H0z" : "M0-2.8h5v-5L12 0 5 7.8v-5H0z";
    placed(pen, 16, 16, (quarter * Math.PI) / 2, 1, () =>
      placed(pen, thrust, 0, 0, 1, () => outlined(pen, "#ffd970", ram)),
    );
  }
  solid(pen, "#d99a3c", oval(16, 16, 3.6), 1.4);
};

/** A sagging, dripping sheet. Its top is high enough for a rock to look as if it rests there. */
export const slime: Sprite = (pen, frame) => {
  const phase = (2 * Math.PI * frame) / SLIME_FRAMES;
  const sway = Math.sin(phase);
  // Both edges are level, and at the same height, where they leave the cell, so that a row joins up.
  const top = `M-3 1.5H0C7 1.5 9 ${3.2 + 0.6 * sway} 16 ${3.2 + 0.6 * sway}S25 1.5 32 1.5h3`;
  const drips = (lift: number): string => {
    const hem = 17 - lift;
    const short = 23 - 2 * sway - lift;
    const long = 26 + 2 * sway - lift;
    const right = `V${hem}h-3q-4.5 0-4.5 4V${short}a3 3 0 0 1-6 0V${hem + 4}c0-5-8-5-8 0`;
    return `${right}V${long}a3.5 3.5 0 0 1-7 0V${hem + 5}q0-5-6.5-5h-3z`;
  };
  outlined(pen, "#c4588f", top + drips(0));
  pen.clip(new Path2D(top + drips(0)));
  fill(pen, "#ee8ab8", top + drips(3));
  line(pen, "#ffc6df", 4, top);
  line(pen, "#ffe6f1", 1.2, `M8.8 17v${4 + 2 * sway}M22 7.5q2.5-1 5-.8`);
  const bubbles = [oval(6, 9 + sway, 1.7), oval(16, 10.5 - sway, 2.2), oval(25, 12.5 + Math.cos(phase), 1.3)];
  fill(pen, "#d96ba1", bubbles.join(""));
};

export const grave: Sprite = (pen) => {
  const headstone = "M6.5 28V11h2.2C8.7-1.4 23.3-1.4 23.3 11h2.2v17z";
  outlined(pen, "#c3c8c4", headstone);
  fill(pen, "#8b9492", "M18 1.9c3.2 .9 5.3 4 5.3 9.1h2.2v17h-3V13h-2q.7-7.5-2.5-11.1z");
  line(pen, "#e9ede6", 1.1, "M11 9q.4-3.6 2.6-5M8.2 13v7");
  // Crossed picks, the diggers' own emblem.
  line(pen, "#394140", 1.7, "M11.5 21.5l7.5-9.5M19.5 21.5L12 12");
  fill(pen, "#394140", "M15.5 8.5q6 .5 6.8 7.5-2.3-4.5-6.8-7.5zM15.5 8.5q-6 .5-6.8 7.5 2.3-4.5 6.8-7.5z");
  outlined(pen, "#7d8685", "M3.5 26h25l1.5 5H2z");
  fill(pen, "#aab1ad", "M3.5 26h25l.5 1.6H3z");
  fill(pen, "#62834a", "M2 31l1.5-5h3v-3q3 .5 3 3.5 3 1-.5 2.5-3-.5-3.5 2z");
};
