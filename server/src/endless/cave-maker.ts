import type { CaveOrder } from "#shared/games/cave/generator/ids.ts";
import { log } from "../log.ts";
import { CAVE_THREAD } from "../paths.ts";
import { ThreadQueue } from "../thread-queue.ts";

export const MAX_WAITING_ORDERS = 16;

/** Far more than any cave takes. It ends a thread that hangs, and never decides which cave is made. */
const PATIENCE_MS = 30_000;

/** No cave can be made just now, though one may be later. */
export class CaveMakerError extends Error {}

/** Has caves made on another thread, so that no room's tick waits for the solver. */
export class CaveMaker {
  private readonly orders: ThreadQueue<CaveOrder, string>;

  constructor(threadFile = CAVE_THREAD, patienceMs = PATIENCE_MS) {
    this.orders = new ThreadQueue(threadFile, patienceMs);
  }

  /** Gives the cave's text. Today's cave is never turned away, so that a flood of other orders cannot keep it from anyone. */
  async make(order: CaveOrder, isTodays = false): Promise<string> {
    if (!isTodays && this.orders.length >= MAX_WAITING_ORDERS) {
      throw new CaveMakerError(
        `This server is making its limit of ${MAX_WAITING_ORDERS} caves. Try again in a moment.`,
      );
    }
    try {
      return await this.orders.ask(order);
    } catch (error) {
      log.error({ err: error }, "A cave could not be made");
      throw new CaveMakerError("The cave could not be made. Try again.");
    }
  }
}
