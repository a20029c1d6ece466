// Players who do nothing while others wait for them.

import { IDLE_LIMIT_MS, IDLE_WARNING_MS } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import { isConnected, isHuman, type Member } from "./member.ts";

export function noteSignOfLife(member: Member): void {
  member.idleMs = 0;
  member.keptWaitingMs = 0;
}

export function hasSatIdle({ idleMs }: Member): boolean {
  return idleMs >= IDLE_LIMIT_MS;
}

export function hasKeptRoomWaiting({ keptWaitingMs }: Member): boolean {
  return keptWaitingMs >= IDLE_LIMIT_MS;
}

/**
 * Runs a member's idle clock, while they should be playing and one of `attending` is left to play
 * without them. A hidden tab counts; a dropped socket has its own two minutes. Says whether their warning changed.
 */
export function countIdleTime(
  member: Member,
  elapsedMs: number,
  rounds: Rounds,
  attending: readonly Member[],
): boolean {
  const isMissed = isHuman(member) && isConnected(member) && attending.some((other) => other !== member);
  const { game, state } = rounds.match;
  const isIdle = isMissed && rounds.phase === "playing" && !game.isStandingBy(state, member.seat);
  const quietMs = IDLE_LIMIT_MS - IDLE_WARNING_MS;
  // A warning that is broken off is given again in full.
  member.idleMs = isIdle ? member.idleMs + elapsedMs : Math.min(member.idleMs, quietMs);
  const before = member.idleWarning;
  member.idleWarning = member.idleMs > quietMs ? Math.max(0, Math.ceil((IDLE_LIMIT_MS - member.idleMs) / 1000)) : 0;
  return member.idleWarning !== before;
}

/** Runs the leader's clock between rounds and in a pause, when nobody else can get the room going. */
export function countWaitingTime(
  leader: Member,
  elapsedMs: number,
  rounds: Rounds,
  attending: readonly Member[],
): void {
  const isAwaited = !rounds.needsTicks && attending.some((other) => other !== leader);
  leader.keptWaitingMs = isAwaited ? leader.keptWaitingMs + elapsedMs : 0;
}
