// How loud a sound is, and how far to one side, for where it happens on a grid.

import { columnOf, rowOf, type State } from "#shared/core/state.ts";
import { clamp } from "../views/geometry.ts";

export interface Placing {
  readonly gain: number;
  /** From -1, left, to 1. */
  readonly pan: number;
}

export const EVERYWHERE: Placing = { gain: 1, pan: 0 };

const NEAR_CELLS = 2;
/** About half a wide screen, so that what is heard can mostly be seen. */
const EARSHOT_CELLS = 22;
const WIDEST_PAN_CELLS = 10;
/** Short of 1, since a sound in one ear only is tiring in headphones. */
const WIDEST_PAN = 0.75;

/** As heard from the nearest of `ears`, which are cells. Out of earshot the gain is 0. */
export function placingOf(grid: Pick<State, "width">, at: number, ears: readonly number[]): Placing {
  let nearestSquared = Infinity;
  let across = 0;
  for (const ear of ears) {
    const dx = columnOf(grid, at) - columnOf(grid, ear);
    const dy = rowOf(grid, at) - rowOf(grid, ear);
    if (dx * dx + dy * dy >= nearestSquared) continue;
    nearestSquared = dx * dx + dy * dy;
    across = dx;
  }
  const nearness = (EARSHOT_CELLS - Math.sqrt(nearestSquared)) / (EARSHOT_CELLS - NEAR_CELLS);
  return { gain: clamp(nearness, 0, 1) ** 2, pan: WIDEST_PAN * clamp(across / WIDEST_PAN_CELLS, -1, 1) };
}
