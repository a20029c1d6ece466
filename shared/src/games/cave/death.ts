import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { DIGGER, EMPTY } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { DEATH_CAUSE, DEATHS, LIFTED_TICK, POSITION, RETURN_TICK, STATUS, Status } from "./variables.ts";

const RETURN_AFTER_TICKS = 3 * TICKS_PER_SECOND;

// A cause of death is the element that killed. These two have none of their own.
export const GAVE_UP = DIGGER;
export const OVER_THE_EDGE = EMPTY;

/** The death of a digger that everyone can see. */
export function recordDeath(state: State, events: Events, seat: number, cause: number): void {
  putDown(state, seat, cause);
  events.add(CaveEvent.died, state.vars[POSITION + seat], seat);
}

export function putDown({ vars, tick }: State, seat: number, cause: number): void {
  vars[STATUS + seat] = Status.down;
  vars[DEATHS + seat]++;
  vars[LIFTED_TICK + seat] = 0;
  vars[DEATH_CAUSE + seat] = cause;
  vars[RETURN_TICK + seat] = tick + RETURN_AFTER_TICKS;
}
