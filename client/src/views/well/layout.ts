// Where the well lies in a picture. Above it is a deck, on which each player stands beside the next piece.

import { WELL_HEIGHT } from "#shared/games/well/stack.ts";
import type { Framing, Purpose } from "../camera.ts";
import { clamp, type Size } from "../geometry.ts";

// In cells.
export const WALL = 0.5;
export const DECK_HEIGHT = 2;
const HEIGHT = DECK_HEIGHT + WELL_HEIGHT + WALL;
/** A figure in a text is too small for the whole depth. It shows this many rows at least, half of them stack. */
const FIGURE_ROWS = 8;

/**
 * The whole well, as large as will fit. Only decoration is cropped: a backdrop to the floor, and an
 * illustration to `stackTop`, the row where its stack began.
 */
export function frameWell(size: Size, columns: number, purpose: Purpose, stackTop = WELL_HEIGHT): Framing {
  const { width, height } = size;
  const [across, down] = [width / (columns + 2 * WALL), height / HEIGHT];
  let cell = Math.min(across, down);
  if (purpose === "backdrop") cell = Math.max(across, down);
  if (purpose === "illustration") cell = Math.min(across, height / (DECK_HEIGHT + FIGURE_ROWS));
  const cellPx = Math.max(1, Math.floor(cell));

  const rows = height / cellPx;
  const bottom = Math.min(WELL_HEIGHT + WALL, purpose === "backdrop" ? Infinity : stackTop + FIGURE_ROWS / 2);
  const top = rows >= HEIGHT ? (HEIGHT - rows) / 2 - DECK_HEIGHT : clamp(bottom - rows, -DECK_HEIGHT, WELL_HEIGHT);
  return {
    pane: { x: 0, y: 0, width, height },
    cellPx,
    leftPx: Math.round((width - columns * cellPx) / 2),
    topPx: Math.round(-top * cellPx),
  };
}

/** How much of a stage's width is left on each side of the well, in the units of `size`. */
export function marginBeside({ width, height }: Size, columns: number): number {
  return Math.max(0, (width - ((columns + 2 * WALL) * height) / HEIGHT) / 2);
}
