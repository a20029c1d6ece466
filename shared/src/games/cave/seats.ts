// Diggers coming and going: at the start, in mid-round, and back from the dead.

import type { Events } from "../../core/events.ts";
import { MAX_SEATS, Presence, presenceOf } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { hasGivenUp } from "./controls.ts";
import { GAVE_UP, putDown } from "./death.ts";
import { cellOf, DIGGER, EMPTY, elementOf, has, Trait } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { NOWHERE, put } from "./grid.ts";
import { findSafeCell } from "./safety.ts";
import {
  DOOMED,
  HATCHED,
  HATCHES,
  LIFTED_TICK,
  LIVES,
  POSITION,
  RETURN_TICK,
  SEATED,
  START,
  STARTED,
  STATUS,
  Status,
} from "./variables.ts";

export const NO_SEAT = -1;

/**
 * Stands the team in the cave at tick 0. `starts` go to the taken seats in order, and are the
 * author's choice, safe or not. Whoever has no start of their own enters beside the entrance.
 * In a cave that hatches, all wait.
 */
export function seatTeam(state: State, inputs: Int32Array, starts: readonly number[]): void {
  const { vars } = state;
  const seats = Array.from({ length: MAX_SEATS }, (_, seat) => seat);
  for (const seat of seats) followPresence(state, seat, inputs[seat]);
  const team = seats.filter((seat) => vars[SEATED + seat]);

  [...team, ...seats.filter((seat) => !vars[SEATED + seat])].forEach((seat, rank) => {
    vars[START + seat] = starts[rank] ?? starts[0];
    vars[POSITION + seat] = vars[START + seat];
  });
  vars[LIVES] += Math.max(0, team.length - 1);
  if (vars[HATCHES]) return;
  team.forEach((seat, rank) => {
    const at = starts[rank] ?? findSafeCell(state, starts[0]);
    if (at !== NOWHERE) place(state, seat, at);
  });
}

/** A digger whose player leaves is lifted out, and its seat remembers where it stood. */
export function followPresence(state: State, seat: number, input: number): void {
  const { vars, tick } = state;
  vars[SEATED + seat] = presenceOf(input) === Presence.empty ? 0 : 1;
  if (!vars[SEATED + seat] && vars[STATUS + seat] === Status.alive) {
    put(state, vars[POSITION + seat], EMPTY);
    vars[STATUS + seat] = Status.waiting;
    vars[LIFTED_TICK + seat] = tick;
  }
}

/** Runs after each scan. A life is paid only once the digger is really back. */
export function letDiggersIn(state: State, events: Events): void {
  const { vars, tick } = state;
  const isWayOpen = vars[STARTED] && vars[HATCHED] && !vars[DOOMED];
  // Diggers mostly wait at one entrance, and a search that finds nothing is the longest kind.
  let blockedOrigin = NOWHERE;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!vars[SEATED + seat]) continue;
    if (vars[STATUS + seat] === Status.waiting) settleWait(state, seat);
    const isComeback = vars[STATUS + seat] === Status.down && vars[LIVES] > 0 && tick >= vars[RETURN_TICK + seat];
    if (!isWayOpen || (!isComeback && vars[STATUS + seat] !== Status.waiting)) continue;

    const origin = vars[(isComeback ? START : POSITION) + seat];
    const at = origin === blockedOrigin ? NOWHERE : findWayIn(state, seat, origin);
    if (at === NOWHERE) {
      blockedOrigin = origin;
      continue;
    }
    enter(state, events, seat, at);
    if (isComeback) vars[LIVES]--;
  }
}

export function enter(state: State, events: Events, seat: number, at: number): void {
  place(state, seat, at);
  events.add(CaveEvent.entered, at, seat);
}

export function firstWaitingSeat({ vars }: State): number {
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (vars[SEATED + seat] && vars[STATUS + seat] === Status.waiting) return seat;
  }
  return NO_SEAT;
}

/**
 * An imported cave was made for one digger, and may bury its entrance behind that one. Then the
 * way in is beside the first teammate who is in the cave.
 */
function findWayIn(state: State, seat: number, origin: number): number {
  const { vars } = state;
  const at = findSafeCell(state, origin);
  if (at !== NOWHERE || !vars[HATCHES] || vars[LIFTED_TICK + seat]) return at;
  for (let teammate = 0; teammate < MAX_SEATS; teammate++) {
    if (vars[STATUS + teammate] === Status.alive) return findSafeCell(state, vars[POSITION + teammate]);
  }
  return NOWHERE;
}

/** A wait can end in death: by giving up, or under whatever fell where a lifted digger stood. */
function settleWait(state: State, seat: number): void {
  const cell = state.cells[state.vars[POSITION + seat]];
  if (hasGivenUp(state, seat)) putDown(state, seat, GAVE_UP);
  else if (state.vars[LIFTED_TICK + seat] && has(cell, Trait.loose)) putDown(state, seat, elementOf(cell));
}

function place(state: State, seat: number, at: number): void {
  const { vars } = state;
  put(state, at, cellOf(DIGGER, seat));
  vars[POSITION + seat] = at;
  vars[STATUS + seat] = Status.alive;
  vars[LIFTED_TICK + seat] = 0;
}
