import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { DIGGER, detailOf, elementOf } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { explode } from "./explosion.ts";
import { DEATH_CAUSE, LIFTED_TICK, RETURN_TICK, STATUS, Status } from "./variables.ts";

export const RETURN_AFTER_TICKS = 3 * TICKS_PER_SECOND;

/** A cause of death is the element that killed, so a digger who gives up is its own. */
export const GAVE_UP = DIGGER;

export function killDigger(state: State, events: Events, at: number, killer: number): void {
  const seat = detailOf(state.cells[at]);
  explode(state, at);
  // A digger who stands in the exit is out already, whatever hits it.
  if (state.vars[STATUS + seat] !== Status.alive) return;
  putDown(state, seat, elementOf(killer));
  events.add(CaveEvent.died, at, seat);
}

export function putDown({ vars, tick }: State, seat: number, cause: number): void {
  vars[STATUS + seat] = Status.down;
  vars[LIFTED_TICK + seat] = 0;
  vars[DEATH_CAUSE + seat] = cause;
  vars[RETURN_TICK + seat] = tick + RETURN_AFTER_TICKS;
}
