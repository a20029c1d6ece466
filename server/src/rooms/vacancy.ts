// What quick play asks of each room.

import type { Party } from "./party.ts";

export interface Vacancy {
  /** Counts those who are on their way. */
  readonly humans: number;
  readonly isLost: boolean;
}

export interface Seeker {
  readonly game: string;
  /** They rule out rooms that have kicked their owner. */
  readonly tokens: readonly string[];
}

/** Gives nothing unless the seeker could play their game here with someone, and without waiting in line. */
export function vacancyIn(
  party: Pick<Party<never>, "gate" | "roster" | "seating" | "rounds">,
  { game, tokens }: Seeker,
  nowMs: number,
): Vacancy | undefined {
  const { gate, roster, seating, rounds } = party;
  if (gate.access !== "open" || rounds.match.game.id !== game) return undefined;
  const expected = gate.expectedCount(nowMs);
  const humans = roster.attendingHumans.length + expected;
  const isBarred = gate.isLocked || tokens.some((token) => gate.refusalOf(token));
  const hasSeat = seating.freeSeats > expected && roster.line.length === 0;
  if (isBarred || humans === 0 || !hasSeat) return undefined;
  const outcome = rounds.match.game.outcome(rounds.match.state);
  return { humans, isLost: outcome !== "playing" && outcome !== "won" };
}

/** Sorts the best first: a team that has not just lost, and then the fuller one. */
export function compareVacancies(a: Vacancy, b: Vacancy): number {
  return Number(a.isLost) - Number(b.isLost) || b.humans - a.humans;
}
