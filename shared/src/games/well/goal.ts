// How far the team has come, and how the round ends.

import { OUTCOMES, type Outcome } from "../../core/game.ts";
import type { State } from "../../core/state.ts";
import { IS_DIG, OUTCOME, QUOTA, ROWS, RUBBLE_ROWS, TIMEOUT_TICK, WON_TICK } from "./variables.ts";

/** Those that count toward the quota. */
export function rowsDone({ vars }: State): number {
  return vars[vars[IS_DIG] ? RUBBLE_ROWS : ROWS];
}

/** Nothing in an endless well. */
export function rowsToGo(state: State): number | undefined {
  return state.vars[QUOTA] ? Math.max(0, state.vars[QUOTA] - rowsDone(state)) : undefined;
}

/** Nothing where there is no limit. `tick` may be later than the state's own, if nothing has happened since. */
export function ticksLeft({ vars }: State, tick: number): number | undefined {
  return vars[TIMEOUT_TICK] ? Math.max(0, vars[TIMEOUT_TICK] - tick) : undefined;
}

export function outcomeOf({ vars }: State): Outcome {
  return OUTCOMES[vars[OUTCOME]];
}

export function isOver(state: State): boolean {
  return outcomeOf(state) !== "playing";
}

export function end({ tick, vars }: State, outcome: Outcome): void {
  vars[OUTCOME] = OUTCOMES.indexOf(outcome);
  if (outcome === "won") vars[WON_TICK] = tick;
}
