// The cave's time, all of which follows from the tick.

import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { TICKS_PER_STEP, TIME_LIMIT_TICKS, WON_TICK } from "./variables.ts";

export function isStepTick({ tick, vars }: State): boolean {
  return tick % vars[TICKS_PER_STEP] === 0;
}

export function stepsPlayed({ tick, vars }: State): number {
  return Math.floor(tick / vars[TICKS_PER_STEP]);
}

/** The clock stops at a win. A part of a second counts as a whole one. */
export function secondsLeft({ vars }: State, tick: number): number {
  return secondsUntil(vars[TIME_LIMIT_TICKS], vars[WON_TICK] || tick);
}

export function secondsUntil(deadlineTick: number, tick: number): number {
  return Math.max(0, Math.ceil((deadlineTick - tick) / TICKS_PER_SECOND));
}
