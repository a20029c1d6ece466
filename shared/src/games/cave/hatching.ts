// How an imported cave begins: a wait, then the first digger hatches out of the entrance.

import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { countOf } from "./census.ts";
import { DIGGER, EMPTY, ENTRANCE, otherForm, Trait } from "./elements.ts";
import { write } from "./grid.ts";
import { enter, firstWaitingSeat, NO_SEAT } from "./seats.ts";
import { runTimer } from "./timers.ts";
import { CLOCK, ENTRANCE_SEEN, HATCH_STEPS, HATCH_TIME, HATCHED, QUOTA, STARTED } from "./variables.ts";

export function hatchingTurn(state: State, events: Events, at: number, steps: number): void {
  const { cells, vars } = state;
  vars[ENTRANCE_SEEN] = 1;
  if (cells[at] === ENTRANCE && (!vars[STARTED] || steps % 2 !== 0)) return;
  if (otherForm(cells[at]) !== DIGGER) {
    write(state, at, otherForm(cells[at]));
    return;
  }
  vars[HATCHED] = 1;
  const seat = firstWaitingSeat(state);
  if (seat === NO_SEAT) write(state, at, EMPTY);
  else enter(state, events, seat, at);
}

/**
 * Runs at the end of a step, when the cave's time is `now`. A wait of 0 or less never ends, as the classic rules
 * require, so such a cave's clock never runs. Its reader warns of that.
 */
export function startWhenDue(state: State, steps: number, now: number): void {
  const { vars } = state;
  if (vars[STARTED]) return;
  if (steps !== vars[HATCH_STEPS] && !(vars[HATCH_TIME] > 0 && now >= vars[HATCH_TIME])) return;
  vars[QUOTA] = quotaOf(state);
  vars[STARTED] = 1;
  runTimer(vars, CLOCK, now);
}

/** Until the start, a quota of 0 or less means all the diamonds there are, less that many. */
export function quotaOf(state: State): number {
  const { vars } = state;
  return vars[STARTED] || vars[QUOTA] > 0 ? vars[QUOTA] : Math.max(0, vars[QUOTA] + countOf(state, Trait.treasure));
}
