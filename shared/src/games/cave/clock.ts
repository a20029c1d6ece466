// When steps fall, and how much of the cave's time they add up to.
//
// Both follow from the tick for as long as the steps keep their length, so the variables change
// only when it does. A step that is no whole number of ticks carries the remainder over.

import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { timeLeft } from "./timers.ts";
import {
  CLOCK,
  IDLE_STEP,
  LIFE_LOAD,
  PACE_DELAY,
  PACE_STEPS,
  PACE_TICK,
  PACE_TIME,
  SECOND,
  SHORTEST_STEP,
  SLOWS_WHEN_BUSY,
  STEP_LENGTH,
} from "./variables.ts";

// The cave's time is in jiffies, so that a millisecond and a tick are both whole numbers.
export const JIFFIES_PER_MS = 3;
export const JIFFIES_PER_TICK = (1000 * JIFFIES_PER_MS) / TICKS_PER_SECOND;

/** A step's load is the microseconds that an old computer would spend on it: the sum of its turns' costs. */
const LOAD_PER_MS = 1000;

export function startPace(vars: Int32Array): void {
  vars[STEP_LENGTH] = lengthOfStep(vars, 0);
  vars[PACE_DELAY] = stepPeriod(vars);
}

export function isStepTick({ tick, vars }: State): boolean {
  const overdue = sinceFirstDue(vars, tick);
  return overdue >= 0 && overdue % stepPeriod(vars) < JIFFIES_PER_TICK;
}

/** For a tick that has been played, whose step may have set a new pace. */
export function isBetweenSteps(state: State): boolean {
  return !isStepTick(state) && state.vars[PACE_TICK] !== state.tick;
}

export function stepsPlayed({ tick, vars }: State): number {
  return stepsAt(vars, tick);
}

/** The sum of the lengths of the first `steps` steps. It cannot look back past a change of length. */
export function timeAfter(vars: Int32Array, steps: number): number {
  return vars[PACE_TIME] + (steps - vars[PACE_STEPS]) * vars[STEP_LENGTH];
}

/** Gives the step that is ending the length that its load calls for. */
export function paceStep({ tick, vars }: State, steps: number, load: number): void {
  const length = lengthOfStep(vars, load);
  if (length === vars[STEP_LENGTH]) return;
  const remainder = sinceFirstDue(vars, tick) % stepPeriod(vars);
  vars[PACE_TIME] = timeAfter(vars, steps - 1) + length;
  vars[PACE_STEPS] = steps;
  vars[PACE_TICK] = tick;
  vars[STEP_LENGTH] = length;
  vars[PACE_DELAY] = stepPeriod(vars) - remainder;
}

/** The real time between steps. There is at most one a tick, however short they count as. */
export function stepPeriod(vars: Int32Array): number {
  return Math.max(vars[STEP_LENGTH], JIFFIES_PER_TICK);
}

/** `tick` may be later than the state's own, if nothing has happened since. */
export function jiffiesLeft({ vars }: State, tick: number): number {
  return timeLeft(vars, CLOCK, timeAfter(vars, stepsAt(vars, tick)));
}

/** A part of a second counts as a whole one. */
export function secondsLeft(state: State, tick: number): number {
  return Math.ceil(jiffiesLeft(state, tick) / state.vars[SECOND]);
}

export function secondsUntil(deadlineTick: number, tick: number): number {
  return Math.max(0, Math.ceil((deadlineTick - tick) / TICKS_PER_SECOND));
}

function lengthOfStep(vars: Int32Array, load: number): number {
  const busyMs = vars[SLOWS_WHEN_BUSY] ? Math.floor((load + vars[LIFE_LOAD]) / LOAD_PER_MS) : 0;
  return Math.max(vars[IDLE_STEP] + busyMs * JIFFIES_PER_MS, vars[SHORTEST_STEP]);
}

function stepsAt(vars: Int32Array, tick: number): number {
  const overdue = sinceFirstDue(vars, tick);
  return vars[PACE_STEPS] + (overdue < 0 ? 0 : Math.floor(overdue / stepPeriod(vars)) + 1);
}

/** Jiffies since the first step of the present pace was due. */
function sinceFirstDue(vars: Int32Array, tick: number): number {
  return (tick - vars[PACE_TICK]) * JIFFIES_PER_TICK - vars[PACE_DELAY];
}
