// Which room /tv shows.

import type { RoomListing } from "#shared/net/protocol.ts";

/** One person outweighs a room of bots, however many watch it. */
const PERSON = 20;
const BOT = 1;
/** A rival must be this much livelier, and must wait until the room on show has had its time. */
const RIVAL_LEAD = 1.25;
export const LEAST_STAY_MS = 20_000;
/** Enough to read a result, and for a retry or a short pause to go by. */
export const LULL_MS = 8000;

export type Rated = Pick<RoomListing, "id" | "phase" | "activePeople" | "activeBots" | "spectators" | "televisions">;

/** The room on show. */
export interface Stay {
  readonly id: string;
  readonly sinceMs: number;
  /** When it was last seen to be lively. */
  readonly livelyAtMs: number;
}

/** 0 for a room that is not worth showing. Each doubling of its viewers counts as much as a bot. */
export function livelinessOf({ phase, activePeople, activeBots, spectators, televisions }: Rated): number {
  const play = PERSON * activePeople + BOT * activeBots;
  return phase === "playing" && play > 0 ? play + Math.log2(1 + spectators - televisions) : 0;
}

/** Gives nothing when it is time for replays. A room that has left the list is left at once. */
export function nextStay(stay: Stay | undefined, rooms: readonly Rated[], nowMs: number): Stay | undefined {
  const best = rooms.toSorted((a, b) => livelinessOf(b) - livelinessOf(a)).at(0);
  const move = best && livelinessOf(best) > 0 ? { id: best.id, sinceMs: nowMs, livelyAtMs: nowMs } : undefined;
  const shown = rooms.find(({ id }) => id === stay?.id);
  if (!stay || !shown || !best) return move;
  if (livelinessOf(shown) === 0) return nowMs - stay.livelyAtMs < LULL_MS ? stay : move;
  const isOutdone = nowMs - stay.sinceMs >= LEAST_STAY_MS && livelinessOf(best) > RIVAL_LEAD * livelinessOf(shown);
  return isOutdone ? move : { ...stay, livelyAtMs: nowMs };
}
