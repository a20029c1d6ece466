// What follows from the tick. Where `tick` is an argument it may be later than the state's own, or a fraction.

import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { PLAYER_PACE, RECOVERY_TICK, SAFE_UNTIL, TIMEOUT_TICK, WON_TICK } from "./variables.ts";

export const WARNING_TICKS = 1.5 * TICKS_PER_SECOND;

export function stepsPlayed({ tick, vars }: State): number {
  return Math.floor(tick / vars[PLAYER_PACE]);
}

export function isStepTick({ tick, vars }: State): boolean {
  return tick % vars[PLAYER_PACE] === 0;
}

export function weakTicksLeft({ vars }: State, tick: number): number {
  return Math.max(0, vars[RECOVERY_TICK] - tick);
}

export function areGhostsWeak(state: State, tick: number): boolean {
  return weakTicksLeft(state, tick) > 0;
}

/** They are weak, but not for long. */
export function areGhostsWarning(state: State, tick: number): boolean {
  return areGhostsWeak(state, tick) && weakTicksLeft(state, tick) <= WARNING_TICKS;
}

/** The player has only just entered. */
export function isSafe({ vars }: State, seat: number, tick: number): boolean {
  return tick < vars[SAFE_UNTIL + seat];
}

/** Nothing where there is no limit. A win stops the clock. */
export function ticksLeft({ vars }: State, tick: number): number | undefined {
  return vars[TIMEOUT_TICK] ? Math.max(0, vars[TIMEOUT_TICK] - (vars[WON_TICK] || tick)) : undefined;
}
