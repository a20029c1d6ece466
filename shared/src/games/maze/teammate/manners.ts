// A computer teammate leaves people their share of the maze.

import { Presence } from "../../../core/input.ts";
import type { State } from "../../../core/state.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import type { Habit } from "../../stint.ts";
import { isOutOfLives } from "../seats.ts";
import { COINS_EATEN, GHOSTS_EATEN, MAZE_SEATS, PRESENCE } from "../variables.ts";

const COINS_A_GHOST = 10;

export const HABIT: Habit = {
  workOf: ({ vars }, seat) => vars[COINS_EATEN + seat] + COINS_A_GHOST * vars[GHOSTS_EATEN + seat],
  stint: 6,
  maxRestTicks: 5 * TICKS_PER_SECOND,
};

/** Nobody waits for a person who is away, or down for good. */
export function peopleIn(state: State, botSeats: readonly number[]): number[] {
  return [...Array(MAZE_SEATS).keys()].filter((seat) => {
    const presence = state.vars[PRESENCE + seat];
    const isHere = presence !== Presence.empty && presence !== Presence.away;
    return isHere && !botSeats.includes(seat) && !isOutOfLives(state, seat);
  });
}
