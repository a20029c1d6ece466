import type { Level } from "#shared/core/level.ts";

const LEVEL_OVERHEAD_BYTES = 4096;
const BYTES_A_CHARACTER = 2;

/** About what a level takes up in memory. */
export function bytesOfLevel({ text, width, height }: Level): number {
  return LEVEL_OVERHEAD_BYTES + BYTES_A_CHARACTER * text.length + Uint16Array.BYTES_PER_ELEMENT * width * height;
}
