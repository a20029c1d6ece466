import { fill, fillAround, INK, line, oval, placed, through, within } from "../../pen.ts";
import { randomFrom } from "../../scatter.ts";
import type { Sprite } from "../../sprite.ts";

export const ROCK_SHAPES = 3;
const ANGLES_PER_QUARTER = 4;
const ANGLES = 4 * ANGLES_PER_QUARTER;
export const ROCK_VARIANTS = ROCK_SHAPES * ANGLES;

const MARKS = [
  `M-13-5l6 1.5 2 4-1.5 3.5M-7-3.5l3-3${oval(6, 5, 1.6)}${oval(2, 9, 0.6)}`,
  `${oval(-4, -4, 2.6, 2)}${oval(5, 4, 1.3)}M2-14l1.5 5 4 1.5M-8 6l3 2`,
  `M13 3L7 2 4 5.5-1 5M7 2L6-2${oval(-6, -3, 1)}${oval(-3, -7, 0.5)}`,
];

interface Stone {
  readonly lit: string;
  readonly face: string;
  readonly shaded: string;
  readonly mark: string;
}

/** `quarters` is how far it has turned clockwise. */
export function rockVariant(shape: number, quarters: number): number {
  return shape * ANGLES + (Math.round(quarters * ANGLES_PER_QUARTER) & (ANGLES - 1));
}

/** Each angle is painted by itself, so that the light stays overhead while the rock turns. */
export function rockOf({ lit, face, shaded, mark }: Stone): Sprite {
  return (pen, variant) => {
    const shape = Math.floor(variant / ANGLES);
    const turn = (2 * Math.PI * variant) / ANGLES;
    const random = randomFrom(shape + 11);
    const count = 9 + shape;
    const corners = Array.from({ length: count }, (_, i) => {
      const angle = turn + (2 * Math.PI * (i + 0.55 * random())) / count;
      const radius = 14 + 1.1 * random();
      return { x: 16 + radius * Math.cos(angle), y: 16 + radius * Math.sin(angle) };
    });
    const outline = `${through(corners)}z`;
    const crown = corners.map(({ x, y }) => ({ x: 4.6 + 0.62 * x, y: 3.4 + 0.62 * y }));
    line(pen, INK, 2, outline);
    fill(pen, face, outline);
    for (const [index, from] of corners.entries()) {
      const next = (index + 1) % count;
      const light = Math.cos(Math.atan2(corners[next].y - from.y, corners[next].x - from.x) + 0.55);
      pen.globalAlpha = Math.min(1, 1.15 * Math.abs(light));
      fill(pen, light > 0 ? lit : shaded, through([from, corners[next], crown[next], crown[index]]));
    }
    pen.globalAlpha = 1;
    within(pen, outline, () => {
      placed(pen, 16, 16.8, turn, 1, () => line(pen, `${lit}90`, 1.1, MARKS[shape]));
      placed(pen, 16, 16, turn, 1, () => line(pen, mark, 1.1, MARKS[shape]));
      fillAround(pen, "#1b101638", outline, -0.8, -2.2);
    });
  };
}

export const GREY_STONE: Stone = { lit: "#d9d3c6", face: "#aaa39a", shaded: "#756e70", mark: "#655d60" };
