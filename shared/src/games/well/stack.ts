// The cells hold the stack and nothing else. The grid is wide enough for a full team; the well is
// its first `widthInUse` columns, with no frame and no hidden rows.

import type { State } from "../../core/state.ts";
import { CELLS_A_PIECE, KIND_COUNT, type Shape } from "./pieces.ts";
import { WELL_SEATS, WIDTH } from "./variables.ts";

/** The codes between these two are those of `Piece`. */
export const EMPTY = 0;
export const RUBBLE = KIND_COUNT + 1;

export const WELL_HEIGHT = 20;
export const SOLO_WIDTH = 10;
/** The columns that each further player adds. */
export const STRIP_WIDTH = 4;
export const GRID_WIDTH = widthFor(WELL_SEATS);

export function widthFor(players: number): number {
  return SOLO_WIDTH + STRIP_WIDTH * Math.max(0, players - 1);
}

export function widthInUse({ vars }: State): number {
  return vars[WIDTH];
}

export function cellAt(x: number, y: number): number {
  return y * GRID_WIDTH + x;
}

/** Whether a shape there is inside the well and clear of the stack. */
export function fitsStack({ cells, vars }: State, shape: Shape, left: number, top: number): boolean {
  for (let i = 0; i < CELLS_A_PIECE; i++) {
    const x = left + shape[i].x;
    const y = top + shape[i].y;
    if (x < 0 || x >= vars[WIDTH] || y < 0 || y >= WELL_HEIGHT || cells[cellAt(x, y)] !== EMPTY) return false;
  }
  return true;
}

export function isRowFull({ cells }: State, y: number, width: number): boolean {
  for (let x = 0; x < width; x++) if (cells[cellAt(x, y)] === EMPTY) return false;
  return true;
}

export function hasRubble({ cells, vars }: State, y: number): boolean {
  for (let x = 0; x < vars[WIDTH]; x++) if (cells[cellAt(x, y)] === RUBBLE) return true;
  return false;
}
