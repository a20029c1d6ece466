import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import type { CaveOrder } from "#shared/games/cave/generator/ids.ts";
import { CAVE_THREAD } from "../paths.ts";
import { startThread } from "../threads.ts";

export const MAX_WAITING_ORDERS = 16;

/** Far more than any cave takes. It ends a thread that hangs, and never decides which cave is made. */
const PATIENCE_MS = 30_000;
const IDLE_MS = 60_000;

/** No cave can be made just now, though one may be later. */
export class QuarryError extends Error {}

/** Has caves made on another thread, one at a time, so that no room's tick waits for the solver. */
export class Quarry {
  private thread: Worker | undefined;
  private lastOrder: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly threadFile = CAVE_THREAD,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  /** Gives the cave's text. Today's cave is never turned away, so that a flood of other orders cannot keep it from anyone. */
  async make(order: CaveOrder, isTodays = false): Promise<string> {
    if (!isTodays && this.waiting >= MAX_WAITING_ORDERS) {
      throw new QuarryError(`This server is making its limit of ${MAX_WAITING_ORDERS} caves. Try again in a moment.`);
    }
    this.waiting++;
    clearTimeout(this.idleTimer);
    const text = this.lastOrder.then(() => this.askThread(order));
    this.lastOrder = text.catch(() => {});
    try {
      return await text;
    } finally {
      if (--this.waiting === 0) this.idleTimer = setTimeout(() => this.endThread(), IDLE_MS).unref();
    }
  }

  /** A thread that fails costs only the order in hand: the next one starts another. */
  private async askThread(order: CaveOrder): Promise<string> {
    try {
      this.thread ??= startThread(this.threadFile);
      const answer = once(this.thread, "message", { signal: AbortSignal.timeout(this.patienceMs) });
      this.thread.postMessage(order);
      // After the listener, which would otherwise keep a stopped server's process alive.
      this.thread.unref();
      return (await answer)[0];
    } catch (error) {
      console.error(error);
      this.endThread();
      throw new QuarryError("The cave could not be made. Try again.");
    }
  }

  private endThread(): void {
    void this.thread?.on("error", () => {}).terminate();
    this.thread = undefined;
  }
}
