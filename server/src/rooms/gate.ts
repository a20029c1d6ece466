import type { Access } from "#shared/net/protocol.ts";
import { isHiredToken } from "./bot-quota.ts";

const MAX_KICKED_TOKENS = 256;
/** Long enough for a page that quick play has sent here to arrive. */
export const EXPECT_MS = 10_000;

/** Who may find a room, and who may come in. */
export class Gate {
  isLocked = false;
  private kickedTokens: readonly string[] = [];
  private expectedAtMs: readonly number[] = [];

  constructor(public access: Access) {}

  /** For someone who is not in the room yet. */
  refusalOf(token: string): "kicked" | "locked" | undefined {
    if (this.kickedTokens.includes(token) || isHiredToken(token)) return "kicked";
    return this.isLocked ? "locked" : undefined;
  }

  bar(token: string): void {
    this.kickedTokens = [...this.kickedTokens, token].slice(-MAX_KICKED_TOKENS);
  }

  /** Quick play has sent someone here. */
  expect(nowMs: number): void {
    this.expectedAtMs = [...this.stillExpected(nowMs), nowMs];
  }

  expectedCount(nowMs: number): number {
    return this.stillExpected(nowMs).length;
  }

  noteArrival(nowMs: number): void {
    this.expectedAtMs = this.stillExpected(nowMs).slice(1);
  }

  private stillExpected(nowMs: number): number[] {
    return this.expectedAtMs.filter((atMs) => nowMs - atMs < EXPECT_MS);
  }
}
