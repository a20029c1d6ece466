import { fill, oval, type Pen } from "../../pen.ts";
import { randomFrom } from "../../scatter.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export const BLAST_STAGES = 5;
const BILLOW_SHAPES = 3;

/** Only a blast that flares is bright, which lets `Jolts` limit how often a chain of them flashes. */
export function blastVariant(stage: number, flares: boolean, luck: number): number {
  return stage + BLAST_STAGES * (Number(flares) + 2 * (luck % BILLOW_SHAPES));
}

export function blastStageOf(variant: number): number {
  return variant % BLAST_STAGES;
}

export function isFlare(variant: number): boolean {
  return variant % (2 * BLAST_STAGES) >= BLAST_STAGES;
}

/** Billows that overlap their neighbours, so that nine cells make one cloud. `colours` go from the rim to the core. */
export function drawBillow(pen: Pen, variant: number, colours: readonly string[]): void {
  const stage = blastStageOf(variant);
  const random = randomFrom(Math.floor(variant / (2 * BLAST_STAGES)));
  const puffs = Array.from({ length: 5 }, (_, index) => {
    const angle = 1.257 * (index + random());
    const distance = index === 0 ? 2 : (5 + 5 * random()) * [0.9, 1, 1.1, 1.2, 1.3][stage];
    const radius = (index === 0 ? 14 : 6 + 4 * random()) * [0.95, 1.05, 0.9, 0.62, 0.33][stage];
    return { x: 16 + distance * Math.cos(angle), y: 17 + distance * Math.sin(angle) - stage, radius };
  });
  for (const [depth, colour] of colours.entries()) {
    const shrink = 1 - depth * (0.2 + 0.045 * stage);
    fill(pen, colour, puffs.map(({ x, y, radius }) => oval(x - 0.4 * depth, y - depth, radius * shrink)).join(""));
  }
}

export const blast: Sprite = spanning(1.4, (pen, variant) => {
  const stage = blastStageOf(variant);
  const fire = isFlare(variant) ? ["#f4642a", "#ffb02e", "#fff6cf"] : ["#6e4136", "#a8552e", "#d0803a"];
  const smoke = stage === 2 ? ["#54434a", "#80564a", "#d0803a"] : ["#54464e", "#75666a"];
  drawBillow(pen, variant, stage < 2 ? fire : smoke);
});
