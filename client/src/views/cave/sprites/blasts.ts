// An explosion is one bright fireball, and smoke in each cell that it has hit.

import { fill, glow, oval, type Pen, star } from "../../pen.ts";
import { randomFrom } from "../../scatter.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export const BLAST_STAGES = 5;
export const Fire = { hot: 0, cold: 1 } as const;
const BILLOW_SHAPES = 3;
export const BLAST_VARIANTS = BLAST_STAGES * BILLOW_SHAPES;

/** From the rim to the core. */
const FIRE_COLOURS = [
  ["#e8452a", "#ff8a24", "#ffd23e", "#fffbe0"],
  ["#3a62e8", "#3fb4f8", "#a5f0ff", "#ffffff"],
];

export function blastVariant(stage: number, luck: number): number {
  return stage + BLAST_STAGES * (luck % BILLOW_SHAPES);
}

/** Billows that overlap their neighbours, so that nine cells make one cloud. */
export function drawBillow(pen: Pen, variant: number, shaded: string, lit: string): void {
  const stage = variant % BLAST_STAGES;
  const random = randomFrom(Math.floor(variant / BLAST_STAGES));
  const puffs = Array.from({ length: 6 }, (_, index) => {
    const angle = 1.257 * (index + random());
    const distance = index === 0 ? 2 : 8 + 4 * random();
    const radius = (index === 0 ? 14 : 6 + 4 * random()) * [1, 1.05, 1, 0.78, 0.45][stage];
    return { x: 16 + distance * Math.cos(angle), y: 18 + distance * Math.sin(angle) - stage, radius };
  });
  fill(pen, shaded, puffs.map(({ x, y, radius }) => oval(x, y, radius)).join(""));
  for (const { x, y, radius } of puffs.slice(1, 4)) fill(pen, lit, oval(x - 0.5, y - 1.2, 0.72 * radius));
}

/** Never bright, so that a chain of blasts cannot flash. */
export const blast: Sprite = spanning(1.4, (pen, variant) => {
  const stage = variant % BLAST_STAGES;
  drawBillow(pen, variant, stage < 2 ? "#7a4230" : "#4d4048", stage < 2 ? "#a3582e" : "#62535a");
  if (stage < 4) glow(pen, "#ff8a2a", 16, 17, 14 - 2 * stage, 0.6);
});

/** The variant is a `Fire`. It is scaled as it is drawn. */
export const fireball: Sprite = spanning(2, (pen, fire) => {
  const colours = FIRE_COLOURS[fire];
  glow(pen, colours[1], 16, 16, 32, 1);
  fill(pen, colours[2], star(16, 16, 11, 31, 15));
  for (const [depth, colour] of colours.entries()) {
    const random = randomFrom(depth);
    const size = 1 - 0.21 * depth;
    const puffs = Array.from({ length: 10 }, (_, index) => {
      const angle = 0.628 * (index + 0.6 * random());
      return oval(16 + 17 * size * Math.cos(angle), 16 + 17 * size * Math.sin(angle), (5 + 3.5 * random()) * size);
    });
    fill(pen, colour, oval(16, 16, 17 * size) + puffs.join(""));
  }
});
