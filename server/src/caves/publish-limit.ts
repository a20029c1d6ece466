import { Allowance, MINUTE_MS } from "../guard/allowance.ts";
import type { Shelved } from "../store/caves.ts";
import { caveRefusal } from "./refusals.ts";

/** As a share of a published cave. It takes a thread's time, but no space. */
const FAILED_TRY_COST = 0.1;
/** A cave that takes more space than this counts for more than one. */
const BYTES_A_CAVE = 16 * 1024;

/** How many caves each address may publish in an hour. */
export class PublishLimit {
  private readonly allowance: Allowance;

  constructor(limit: number) {
    this.allowance = new Allowance(limit, 60 * MINUTE_MS, () => performance.now());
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
