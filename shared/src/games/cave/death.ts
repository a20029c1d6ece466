import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { DIGGER, EMPTY } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import {
  DEATH_CAUSE,
  DEATHS,
  FALLEN_TICK,
  GHOST,
  LIFTED_TICK,
  POSITION,
  RESCUER,
  STATUS,
  STUNNED_UNTIL,
  Status,
} from "./variables.ts";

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
  vars[FALLEN_TICK + seat] = tick;
  vars[GHOST + seat] = vars[POSITION + seat];
  vars[RESCUER + seat] = 0;
  vars[STUNNED_UNTIL + seat] = 0;
}
