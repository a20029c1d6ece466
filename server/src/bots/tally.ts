import type { Engine } from "#shared/core/game.ts";
import type { State } from "#shared/core/state.ts";
import { deedsIn } from "#shared/games/teammates.ts";

export interface Totals {
  /** Those that were decided. */
  readonly rounds: number;
  readonly wins: number;
  /** By a noun in the singular, from all the games that it had a seat in. */
  readonly deeds: Readonly<Record<string, number>>;
}

/** A round as a bot saw it last. One that was watching has no seat. */
export interface Round {
  readonly game: Engine;
  readonly state: State;
  readonly seat: number | undefined;
}

export const NO_TOTALS: Totals = { rounds: 0, wins: 0, deeds: {} };

export function withRound(totals: Totals, { game, state, seat }: Round): Totals {
  const deeds = { ...totals.deeds };
  for (const [noun, variable] of Object.entries(deedsIn(game.id))) {
    if (seat !== undefined) deeds[noun] = (deeds[noun] ?? 0) + state.vars[variable + seat];
  }
  return {
    rounds: totals.rounds + Number(game.outcome(state) !== "playing"),
    wins: totals.wins + Number(game.outcome(state) === "won"),
    deeds,
  };
}
