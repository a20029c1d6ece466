// Who is in the well, and which part of it is theirs.

import { Presence, presenceOf } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { EARLY_SHIFT, EARLY_TURN, IS_FALLING, PRESENCE, WELL_SEATS, WIDTH } from "./variables.ts";

/** The piece of a player who is away or gone is lifted out, and it is the same piece that enters again. */
export function followPresence(state: State, seat: number, input: number): void {
  const { vars } = state;
  vars[PRESENCE + seat] = presenceOf(input);
  if (isPlaying(state, seat)) return;
  vars[IS_FALLING + seat] = 0;
  vars[EARLY_SHIFT + seat] = 0;
  vars[EARLY_TURN + seat] = 0;
}

export function isSeated({ vars }: State, seat: number): boolean {
  return seat >= 0 && seat < WELL_SEATS && vars[PRESENCE + seat] !== Presence.empty;
}

export function isPlaying(state: State, seat: number): boolean {
  return isSeated(state, seat) && state.vars[PRESENCE + seat] !== Presence.away;
}

export function teamSize(state: State): number {
  return seatedBefore(state, WELL_SEATS);
}

/**
 * The well is shared out evenly into lanes, in the order of the seats. This is the column that
 * lies `halves` half lanes into a seated player's own: 0 for its left edge, 1 its middle, 2 its right edge.
 */
export function laneColumn(state: State, seat: number, halves: number): number {
  return Math.round(((2 * seatedBefore(state, seat) + halves) * state.vars[WIDTH]) / (2 * teamSize(state)));
}

function seatedBefore(state: State, seat: number): number {
  let count = 0;
  for (let other = 0; other < seat; other++) if (isSeated(state, other)) count++;
  return count;
}
