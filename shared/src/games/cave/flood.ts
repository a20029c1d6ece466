import { DOWN, LEFT, RIGHT, UP } from "../../core/direction.ts";
import { MAX_SIDE, type State } from "../../core/state.ts";
import { NOWHERE, neighbour } from "./grid.ts";

/** Sideways first, so that a team lines up beside its entrance. */
const SEARCH_ORDER = [RIGHT, LEFT, DOWN, UP];

// Scratch space, so that a tick allocates nothing.
const queue = new Int32Array(MAX_SIDE * MAX_SIDE);
const isQueued = new Uint8Array(MAX_SIDE * MAX_SIDE);

/** Forgets where earlier searches have been. */
export function beginFlood({ cells }: State): void {
  isQueued.fill(0, 0, cells.length);
}

/**
 * Spreads from `origin`, whatever is in it, through the cells that `canPass` allows and that no
 * search has been to. Gives the nearest that `isGoal` accepts, passable or not, or NOWHERE.
 */
export function findNearest(
  state: State,
  origin: number,
  canPass: (cell: number) => boolean,
  isGoal: (state: State, at: number) => boolean,
): number {
  isQueued[origin] = 1;
  queue[0] = origin;
  for (let head = 0, length = 1; head < length; head++) {
    const at = queue[head];
    if (isGoal(state, at)) return at;
    if (at !== origin && !canPass(state.cells[at])) continue;
    for (let i = 0; i < SEARCH_ORDER.length; i++) {
      const next = neighbour(state, at, SEARCH_ORDER[i]);
      if (!isQueued[next]) queue[length++] = next;
      isQueued[next] = 1;
    }
  }
  return NOWHERE;
}
