import { AWAY_AFTER_MS } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import type { Gate } from "./gate.ts";
import { countIdleTime, countWaitingTime, hasKeptRoomWaiting, hasSatIdle } from "./idling.ts";
import { hasJustBeenGoneLong, hasJustFallenSilent, hasLostSeat, isHired, type Member } from "./member.ts";
import type { Roster } from "./roster.ts";
import type { Seating } from "./seating.ts";

/** A longer gap between two calls was a stall of our own. */
const STALL_MS = 1500;
/** Twice in each second of an idle warning. */
const LONGEST_GAP_MS = 500;
/** A server has only so many bots, and a forgotten tab must not keep them. */
export const UNUSED_BOT_MS = 10 * 60 * 1000;

/** What falls due with time: silence, lost seats and idleness. */
export class Upkeep {
  /** Until then it has nothing to do. */
  dueAtMs = 0;
  private ranAtMs: number | undefined;

  constructor(
    private readonly rounds: Rounds,
    private readonly roster: Roster,
    private readonly gate: Gate,
    private readonly seating: Seating,
  ) {}

  /** Says whether anything has changed. */
  run(nowMs: number): boolean {
    const { roster } = this;
    const gapMs = nowMs - (this.ranAtMs ?? nowMs);
    this.ranAtMs = nowMs;
    if (gapMs > STALL_MS) roster.excuse(gapMs, nowMs);
    const elapsedMs = gapMs > STALL_MS ? 0 : gapMs;
    let hasChanged = this.passLeadOn(elapsedMs);
    for (const member of roster.everyone) {
      if (hasLostSeat(member, nowMs)) this.seating.remove(member);
      else if (!roster.isInTeam(member) || !this.tend(member, nowMs, elapsedMs)) continue;
      hasChanged = true;
    }
    this.dueAtMs = nowMs + LONGEST_GAP_MS;
    for (const { isAway, heardAtMs } of roster.team) {
      if (!isAway) this.dueAtMs = Math.min(this.dueAtMs, heardAtMs + AWAY_AFTER_MS);
    }
    return hasChanged;
  }

  private tend(member: Member, nowMs: number, elapsedMs: number): boolean {
    const { roster, seating } = this;
    const isWarningNew =
      roster.isSeated(member) && countIdleTime(member, elapsedMs, this.rounds, roster.attendingHumans);
    member.unusedMs = isHired(member) && !this.rounds.needsTicks ? member.unusedMs + elapsedMs : 0;
    if (member.unusedMs >= UNUSED_BOT_MS) seating.kick(member);
    else if (hasSatIdle(member)) seating.standUp(member);
    else if (hasJustFallenSilent(member, nowMs)) seating.setAway(member, true);
    else if (hasJustBeenGoneLong(member, nowMs)) member.isLongGone = true;
    else if (member.wantedSeat !== undefined) seating.changeSeat(member, member.wantedSeat);
    else return isWarningNew;
    return true;
  }

  /** Only among strangers. Friends may well wait a while for their host. */
  private passLeadOn(elapsedMs: number): boolean {
    const { roster } = this;
    const leader = this.gate.access === "open" ? roster.leader : undefined;
    if (!leader) return false;
    countWaitingTime(leader, elapsedMs, this.rounds, roster.attendingHumans);
    if (!hasKeptRoomWaiting(leader)) return false;
    leader.keptWaitingMs = 0;
    roster.putLast(leader);
    return true;
  }
}
