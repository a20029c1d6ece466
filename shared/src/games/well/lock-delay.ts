// A piece that lands may still be moved for a moment. Each move starts the moment again, but only so
// often until the piece gets lower than it has been, so nobody can stall for ever.

import type { State } from "../../core/state.ts";
import { isFalling, restsOnStack } from "./falling.ts";
import { LOCK_TICK, LOWEST_Y, REPRIEVES, Y } from "./variables.ts";

const LOCK_DELAY_TICKS = 15;
const MAX_REPRIEVES = 12;

export function resetLockDelay({ vars }: State, seat: number): void {
  vars[LOWEST_Y + seat] = vars[Y + seat];
  vars[LOCK_TICK + seat] = 0;
  vars[REPRIEVES + seat] = 0;
}

export function hasReprieves({ vars }: State, seat: number): boolean {
  return vars[REPRIEVES + seat] < MAX_REPRIEVES;
}

/** Call when a piece has moved, by `dy` rows. A kick upward costs a reprieve even in the air. */
export function noteMove(state: State, seat: number, dy: number): void {
  const { vars } = state;
  if (vars[Y + seat] > vars[LOWEST_Y + seat]) resetLockDelay(state, seat);
  else if ((vars[LOCK_TICK + seat] !== 0 || dy < 0) && hasReprieves(state, seat)) {
    vars[REPRIEVES + seat]++;
    vars[LOCK_TICK + seat] = 0;
  }
}

/** Call once a tick. Starts the delay of a piece that has landed, and says whether it has run out. */
export function runLockDelay(state: State, seat: number): boolean {
  const { tick, vars } = state;
  if (!restsOnStack(state, seat)) return false;
  vars[LOCK_TICK + seat] ||= tick + LOCK_DELAY_TICKS;
  return tick >= vars[LOCK_TICK + seat];
}

/** From 0, in the air or just landed, to 1. `tick` may have a fraction. */
export function lockProgress(state: State, seat: number, tick: number): number {
  const due = state.vars[LOCK_TICK + seat];
  if (due === 0 || !isFalling(state, seat) || !restsOnStack(state, seat)) return 0;
  return Math.min(1, Math.max(0, 1 - (due - tick) / LOCK_DELAY_TICKS));
}
