import { Allowance, type Clock, MINUTE_MS } from "./allowance.ts";
import { refusal } from "./refusals.ts";

export const MAX_JOBS_IN_LINE = 32;

/**
 * Has each address's jobs done one at a time. The threads that make caves and play replays have short queues,
 * in which an address then holds one place, however much it asks for.
 */
export class CostlyWork {
  private readonly allowance: Allowance;
  private readonly lines = new Map<string, { length: number; last: Promise<unknown> }>();

  constructor(limit: number, nowMs: Clock) {
    this.allowance = new Allowance(limit, MINUTE_MS, nowMs);
  }

  async inTurn<Result>(address: string, job: () => Promise<Result>): Promise<Result> {
    const line = this.lines.get(address) ?? { length: 0, last: Promise.resolve() };
    const seconds = this.allowance.secondsToWait(address);
    if (seconds > 0 || line.length >= MAX_JOBS_IN_LINE) throw refusal("tooManyRequests", Math.max(1, seconds));
    this.allowance.spend(address);
    const result = line.last.then(job);
    this.lines.set(address, Object.assign(line, { length: line.length + 1, last: result.catch(() => {}) }));
    try {
      return await result;
    } finally {
      if (--line.length === 0) this.lines.delete(address);
    }
  }
}
