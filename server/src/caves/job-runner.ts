import { CAVE_JOB_THREAD } from "../paths.ts";
import { MAX_PLAYING_MS, MAX_WAITING_REPLAYS } from "../referee/referee.ts";
import { ThreadQueue } from "../thread-queue.ts";
import type { Job, Jobs } from "./jobs.ts";
import { caveRefusal } from "./refusals.ts";

const MAX_WAITING_ERRANDS = 64;
const RETRY_SECONDS = 5;

/** Has the work on published caves done on other threads. A proof may take seconds, so no player waits behind one. */
export class JobRunner {
  private readonly proofs: ThreadQueue<Job, unknown>;
  private readonly errands: ThreadQueue<Job, unknown>;

  constructor(readonly patienceMs = MAX_PLAYING_MS) {
    this.proofs = new ThreadQueue(CAVE_JOB_THREAD, patienceMs);
    this.errands = new ThreadQueue(CAVE_JOB_THREAD, patienceMs);
  }

  async do<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>> {
    const [queue, most] = name === "judge" ? [this.proofs, MAX_WAITING_REPLAYS] : [this.errands, MAX_WAITING_ERRANDS];
    if (queue.length >= most) throw caveRefusal("busy", RETRY_SECONDS);
    return (await queue.ask({ name, args } as Job)) as ReturnType<Jobs[Name]>;
  }
}
