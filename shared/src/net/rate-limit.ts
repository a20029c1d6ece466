/** Allows a burst, and then one for each `refillMs`. */
export class RateLimit {
  private refilledAtMs = -Infinity;

  constructor(
    private readonly burst: number,
    private readonly refillMs: number,
  ) {}

  /** How long until the next is allowed; 0 if it is now. */
  waitMs(nowMs: number): number {
    return Math.max(0, this.refilledAtMs - (this.burst - 1) * this.refillMs - nowMs);
  }

  /** Uses `count` up, if there is even one, and says whether there was. */
  take(nowMs: number, count = 1): boolean {
    if (this.waitMs(nowMs) > 0) return false;
    this.refilledAtMs = Math.max(this.refilledAtMs, nowMs) + count * this.refillMs;
    return true;
  }
}
