import type { Worker } from "node:worker_threads";
import { log } from "../log.ts";
import { BOT_THREAD } from "../paths.ts";
import { startThread } from "../threads.ts";

export interface BotJob {
  readonly serverUrl: string;
  readonly code: string;
  /** The room is holding a seat for it. */
  readonly token: string;
}

/**
 * The bots that leaders hire. They all run on one thread of their own and come in by sockets,
 * so their thinking never makes a room's tick late.
 */
export class HiredBots {
  private thread: Worker | undefined;

  constructor(
    private readonly url: () => string,
    private readonly script = BOT_THREAD,
  ) {}

  hire({ code, token }: Omit<BotJob, "serverUrl">): void {
    this.thread ??= this.begin();
    this.thread.postMessage({ serverUrl: this.url(), code, token } satisfies BotJob);
  }

  async stop(): Promise<void> {
    await this.thread?.terminate();
  }

  /** If it fails, its bots are away like players whose network dropped, and the next hire starts another. */
  private begin(): Worker {
    const thread = startThread(this.script);
    thread.on("error", (error) => log.error({ err: error }, "The computer teammates' thread failed"));
    thread.on("message", (error) => log.error({ err: error }, "A computer teammate failed, and left its room"));
    thread.on("exit", () => {
      this.thread = undefined;
    });
    thread.unref();
    return thread;
  }
}
