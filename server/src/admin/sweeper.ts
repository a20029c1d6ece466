import { setTimeout as delay } from "node:timers/promises";
import { log } from "../log.ts";
import { type Store, StoreError } from "../store/store.ts";

/** Drives the store's sweeps, and rests as long as each stretch took, so that they have at most half of its time. */
export class Sweeper {
  private running: Promise<void> | undefined;
  private isWanted = false;
  private isClosed = false;

  constructor(private readonly store: Pick<Store, "sweep">) {}

  /** Resolves when there is no more to do, or storage has failed. */
  wake(): Promise<void> {
    this.isWanted = true;
    this.running ??= this.run().finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  close(): void {
    this.isClosed = true;
  }

  private async run(): Promise<void> {
    try {
      while (this.isWanted && !this.isClosed) {
        this.isWanted = false;
        const beganMs = performance.now();
        if (!(await this.store.sweep())) continue;
        this.isWanted = true;
        await delay(performance.now() - beganMs);
      }
    } catch (error) {
      // The store tells of its own trouble, and the sweep is still there when that is over.
      if (!(error instanceof StoreError)) log.error({ err: error }, "A sweep of the runs failed");
    }
  }
}
