import type { State } from "#shared/core/state.ts";
import { outcomeOf } from "#shared/games/cave/team.ts";
import { DEATHS, DIAMONDS_TAKEN, RESCUES } from "#shared/games/cave/variables.ts";

export interface Totals {
  /** Those that were decided. */
  readonly rounds: number;
  readonly wins: number;
  readonly diamonds: number;
  readonly rescues: number;
  readonly falls: number;
}

export const NO_TOTALS: Totals = { rounds: 0, wins: 0, diamonds: 0, rescues: 0, falls: 0 };

/** Adds a round as it stands. A spectator has no seat. */
export function withRound(totals: Totals, state: State, seat: number | undefined): Totals {
  const own = (variable: number): number => (seat === undefined ? 0 : state.vars[variable + seat]);
  return {
    rounds: totals.rounds + Number(outcomeOf(state) !== "playing"),
    wins: totals.wins + Number(outcomeOf(state) === "won"),
    diamonds: totals.diamonds + own(DIAMONDS_TAKEN),
    rescues: totals.rescues + own(RESCUES),
    falls: totals.falls + own(DEATHS),
  };
}
