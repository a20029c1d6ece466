import { BoundedMap } from "../caches/bounded-map.ts";

export const MINUTE_MS = 60_000;

export type Clock = () => number;

/** How often each address may do something: `limit` times at once, and that many more over each period. */
export class Allowance {
  private readonly balances = new BoundedMap<{ readonly left: number; readonly atMs: number }>();

  constructor(
    private readonly limit: number,
    private readonly periodMs: number,
    private readonly nowMs: Clock,
  ) {}

  /** With the part of one that has come back so far. */
  left(address: string): number {
    const balance = this.balances.get(address);
    if (!balance) return this.limit;
    return Math.min(this.limit, balance.left + ((this.nowMs() - balance.atMs) * this.limit) / this.periodMs);
  }

  /** 0 if there is that much to spend now. */
  secondsToWait(address: string, cost = 1): number {
    return Math.max(0, Math.ceil(((cost - this.left(address)) * this.periodMs) / this.limit / 1000));
  }

  spend(address: string, cost = 1): void {
    this.balances.set(address, { left: this.left(address) - cost, atMs: this.nowMs() });
  }
}
