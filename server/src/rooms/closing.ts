import type { Match } from "#shared/net/match.ts";
import type { Command } from "#shared/net/protocol.ts";
import { isConnected, isHired } from "./member.ts";
import type { Party } from "./party.ts";

/** Time to read the result, and the link to its replay. */
const RESULT_MS = 5000;
const NEW_ROUND_COMMANDS: readonly Command["type"][] = ["start", "next", "pick", "vote"];

/** The time between a server's being told to stop and its stopping, in which rounds may finish. */
export class Closing {
  private endsAtMs: number | undefined;
  /** When each round was last seen unfinished. */
  private readonly playedAtMs = new WeakMap<Match, number>();

  get hasBegun(): boolean {
    return this.endsAtMs !== undefined;
  }

  /** At least 1 once it has begun, and 0 before. */
  get secondsLeft(): number {
    return this.endsAtMs === undefined ? 0 : Math.max(1, Math.ceil((this.endsAtMs - performance.now()) / 1000));
  }

  get isOver(): boolean {
    return performance.now() >= (this.endsAtMs ?? Infinity);
  }

  /** A later call can only shorten it. */
  begin(graceMs: number): void {
    this.endsAtMs = Math.min(this.endsAtMs ?? Infinity, performance.now() + graceMs);
  }

  allows({ type }: Command): boolean {
    return !this.hasBegun || !NEW_ROUND_COMMANDS.includes(type);
  }

  /** Whether a room has nothing left to wait for. Ask about once a second. */
  isDoneWith({ rounds: { phase, match }, roster }: Pick<Party<never>, "rounds" | "roster">): boolean {
    if (!this.hasBegun) return false;
    if (phase === "lobby" || !roster.everyone.some((member) => isConnected(member) && !isHired(member))) return true;
    if (phase !== "ended") this.playedAtMs.set(match, performance.now());
    return performance.now() - (this.playedAtMs.get(match) ?? -Infinity) >= RESULT_MS;
  }
}
