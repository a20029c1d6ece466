// Seats and their diggers: standing the team in the cave at the start, and lifting out whoever leaves.

import type { Events } from "../../core/events.ts";
import { MAX_SEATS, presenceOf } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { blameFor, disturb } from "./blame.ts";
import { cellOf, DIGGER, EMPTY } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { NOWHERE, put, stepsBetween } from "./grid.ts";
import { findSafeCell, surveyDangers } from "./safety.ts";
import { HATCHES, LIFTED_TICK, LIVES, POSITION, PRESENCE, START, STATUS, Status, TAPS } from "./variables.ts";

export const NO_SEAT = -1;
/** Two diggers this far apart can meet in two steps. */
const NEAR_CELLS = 4;

/**
 * Stands the team in the cave at tick 0. `starts` go to the taken seats in order, and are the
 * author's choice, safe or not. Whoever has no start of their own enters beside the entrance.
 * In a cave that hatches, all wait.
 */
export function seatTeam(state: State, inputs: Int32Array, starts: readonly number[]): void {
  const { vars } = state;
  const seats = Array.from({ length: MAX_SEATS }, (_, seat) => seat);
  for (const seat of seats) followPresence(state, seat, inputs[seat]);
  const team = seats.filter((seat) => vars[PRESENCE + seat]);

  [...team, ...seats.filter((seat) => !vars[PRESENCE + seat])].forEach((seat, rank) => {
    vars[START + seat] = starts[rank] ?? starts[0];
    vars[POSITION + seat] = vars[START + seat];
  });
  vars[LIVES] += Math.max(0, team.length - 1);
  if (vars[HATCHES]) return;
  team.forEach((seat, rank) => {
    if (rank === starts.length) surveyDangers(state);
    const at = starts[rank] ?? findSafeCell(state, starts[0]);
    if (at !== NOWHERE) place(state, seat, at);
  });
}

/** A digger whose player leaves is lifted out, and its seat remembers where it stood. */
export function followPresence(state: State, seat: number, input: number): void {
  const { vars, tick } = state;
  vars[PRESENCE + seat] = presenceOf(input);
  if (!vars[PRESENCE + seat] && vars[STATUS + seat] === Status.alive) {
    put(state, vars[POSITION + seat], EMPTY);
    disturb(state, vars[POSITION + seat], blameFor(seat));
    vars[STATUS + seat] = Status.waiting;
    vars[LIFTED_TICK + seat] = tick;
  }
}

export function enter(state: State, events: Events, seat: number, at: number): void {
  place(state, seat, at);
  events.add(CaveEvent.entered, at, seat);
}

export function firstWaitingSeat({ vars }: State): number {
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (vars[PRESENCE + seat] && vars[STATUS + seat] === Status.waiting) return seat;
  }
  return NO_SEAT;
}

export function areNear(state: State, seat: number, other: number): boolean {
  return stepsBetween(state, state.vars[POSITION + seat], state.vars[POSITION + other]) <= NEAR_CELLS;
}

function place(state: State, seat: number, at: number): void {
  const { vars } = state;
  put(state, at, cellOf(DIGGER, seat));
  vars[POSITION + seat] = at;
  vars[STATUS + seat] = Status.alive;
  vars[LIFTED_TICK + seat] = 0;
  // A ghost's taps were not meant for here.
  vars[TAPS + seat] = 0;
}
