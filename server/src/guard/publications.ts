import { caveRefusal } from "../caves/refusals.ts";
import type { Shelved } from "../store/caves.ts";
import { Allowance, type Clock, MINUTE_MS } from "./allowance.ts";

/** As a share of a published cave. It takes a thread's time, but no room. */
export const FAILED_TRY_COST = 0.1;
/** A cave that takes more room than this counts for more than one. */
export const BYTES_A_CAVE = 16 * 1024;

/** How many caves each address may publish in an hour. */
export class Publications {
  private readonly allowance: Allowance;

  constructor(limit: number, nowMs: Clock) {
    this.allowance = new Allowance(limit, 60 * MINUTE_MS, nowMs);
  }

  /** Call for one of an address's tries at a time. */
  async attempt(address: string, publish: () => Promise<Shelved>): Promise<Shelved> {
    const seconds = this.allowance.secondsToWait(address, FAILED_TRY_COST);
    if (seconds > 0) throw caveRefusal("tooManyCaves", seconds);
    let cost = FAILED_TRY_COST;
    try {
      const shelved = await publish();
      if (shelved.addedBytes > 0) cost = Math.max(1, shelved.addedBytes / BYTES_A_CAVE);
      return shelved;
    } finally {
      this.allowance.spend(address, cost);
    }
  }
}
