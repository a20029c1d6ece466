// Most of a cave is still at any moment. A cell whose turn came to nothing, and would again, sleeps
// until it or something that it looks at is written. The scan visits only the cells that are awake.
//
// All of this is kept in the state's memo: three numbers, then a bit for each cell that is asleep.

import type { State } from "../../core/state.ts";
import { costOf } from "./elements.ts";

/** A rock that lies still slows an old computer too (see clock.ts), so this is the cost of all the sleeping cells. */
const LOAD_ASLEEP = 0;
/** The part of that which the scan under way has passed, or will pass, asleep. */
const LOAD_SKIPPED = 1;
/** The cell whose turn it is. */
const SCAN_PLACE = 2;
const FIRST_WORD = 3;

/** It has a spare bit past the last cell, which never sleeps and so ends every search. */
export function memoSizeFor(cellCount: number): number {
  return FIRST_WORD + (cellCount >> 5) + 1;
}

export function beginScan(memo: Int32Array): void {
  memo[LOAD_SKIPPED] = memo[LOAD_ASLEEP];
}

/** Moves the scan on to the first cell from `from` on that is awake. */
export function nextAwake(memo: Int32Array, from: number): number {
  let word = from >> 5;
  let awake = ~memo[FIRST_WORD + word] & (-1 << from);
  while (awake === 0) awake = ~memo[FIRST_WORD + ++word];
  // `awake & -awake` is its lowest bit alone.
  const at = (word << 5) + 31 - Math.clz32(awake & -awake);
  memo[SCAN_PLACE] = at;
  return at;
}

/** The cost of the turns that the scan left out. */
export function loadSkipped(memo: Int32Array): number {
  return memo[LOAD_SKIPPED];
}

export function putToSleep({ cells, memo }: State, at: number): void {
  memo[FIRST_WORD + (at >> 5)] |= 1 << at;
  memo[LOAD_ASLEEP] += costOf(cells[at]);
}

/** Call before the cell changes. */
export function wake({ cells, memo }: State, at: number): void {
  if ((memo[FIRST_WORD + (at >> 5)] & (1 << at)) === 0) return;
  memo[FIRST_WORD + (at >> 5)] &= ~(1 << at);
  const cost = costOf(cells[at]);
  memo[LOAD_ASLEEP] -= cost;
  if (at > memo[SCAN_PLACE]) memo[LOAD_SKIPPED] -= cost;
}
