import { Worker } from "node:worker_threads";
import { BOT_THREAD } from "../paths.ts";

/** So that a leak ends the thread, and not the server. */
const MAX_HEAP_MB = 512;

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
export class BotCrew {
  private thread: Worker | undefined;

  constructor(
    private readonly url: () => string,
    private readonly script = BOT_THREAD,
  ) {}

  hire({ code, token }: Omit<BotJob, "serverUrl">): void {
    this.thread ??= this.startThread();
    this.thread.postMessage({ serverUrl: this.url(), code, token } satisfies BotJob);
  }

  async stop(): Promise<void> {
    await this.thread?.terminate();
  }

  /** If it fails, its bots are away like players whose network dropped, and the next hire starts another. */
  private startThread(): Worker {
    const thread = new Worker(this.script, { resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB } });
    thread.on("error", (error) => console.error("The computer teammates' thread failed:", error));
    thread.on("exit", () => {
      this.thread = undefined;
    });
    thread.unref();
    return thread;
  }
}
