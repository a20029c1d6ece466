import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import { startThread } from "./threads.ts";

const IDLE_MS = 60_000;

/** The thread had a job for as long as it may, and was ended. */
export class OutOfPatience extends Error {}

/** Has jobs done on another thread, one at a time, so that no room's tick waits for them. It ends a thread that idles. */
export class ThreadQueue<Job, Answer> {
  /** The jobs that wait, and the one in hand. */
  length = 0;
  private thread: Worker | undefined;
  private lastJob: Promise<unknown> = Promise.resolve();
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly threadFile: string,
    private readonly patienceMs: number,
  ) {}

  async ask(job: Job): Promise<Answer> {
    this.length++;
    clearTimeout(this.idleTimer);
    const answer = this.lastJob.then(() => this.askThread(job));
    this.lastJob = answer.then(
      () => {},
      () => {},
    );
    try {
      return await answer;
    } finally {
      if (--this.length === 0) this.idleTimer = setTimeout(() => this.endThread(), IDLE_MS).unref();
    }
  }

  /** A thread that fails costs only the job in hand: the next one starts another. */
  private async askThread(job: Job): Promise<Answer> {
    const signal = AbortSignal.timeout(this.patienceMs);
    try {
      this.thread ??= startThread(this.threadFile);
      const answer = once(this.thread, "message", { signal });
      this.thread.postMessage(job);
      // After the listener, which would otherwise keep a stopped server's process alive.
      this.thread.unref();
      return (await answer)[0];
    } catch (error) {
      this.endThread();
      throw signal.aborted ? new OutOfPatience(`${this.threadFile} gave no answer in ${this.patienceMs} ms`) : error;
    }
  }

  private endThread(): void {
    void this.thread?.on("error", () => {}).terminate();
    this.thread = undefined;
  }
}
