import type { Transferable, Worker } from "node:worker_threads";
import { startThread } from "../../threads.ts";
import { within } from "../deadline.ts";
import type { StoreSettings } from "../sql/sql-store.ts";
import { StoreError } from "../store.ts";
import { type Answer, type Calls, ERROR_KINDS, type Method, type Reply, type Request } from "./messages.ts";

interface Waiting {
  readonly sentAtMs: number;
  resolve(answer: unknown): void;
  reject(error: StoreError): void;
}

/** Carries calls to the store's thread, and answers back. After a crash, the next call starts another thread. */
export class Channel {
  private thread: Worker | undefined;
  /** Oldest first. A call stays here after its deadline, for as long as the thread has it. */
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;

  constructor(
    private readonly threadFile: string,
    private readonly settings: StoreSettings,
    private readonly patienceMs: number,
    private readonly onFull: (message: string) => void,
  ) {}

  async call<M extends Method>(method: M, args: Parameters<Calls[M]>, moved: Transferable[] = []): Promise<Answer<M>> {
    // A thread that waits for a stuck disk cannot be ended, and one that migrates should not be. It gets no more work.
    const [oldest] = this.waiting.values();
    if (oldest && performance.now() - oldest.sentAtMs >= this.patienceMs) throw new StoreError("it does not answer");

    const request: Request = { id: ++this.lastId, method, args };
    this.thread ??= this.start();
    this.thread.postMessage(request, moved);
    const answer = new Promise((resolve, reject) => {
      this.waiting.set(request.id, { sentAtMs: performance.now(), resolve, reject });
    });
    return (await within(this.patienceMs, answer)) as Answer<M>;
  }

  /** Resolves when the thread has let go of its files. */
  async hangUp(): Promise<void> {
    const { thread } = this;
    if (!thread) return;
    const ended = new Promise((resolve) => thread.once("exit", resolve));
    await within(this.patienceMs, Promise.all([this.call("close", []), ended])).catch(() => {});
  }

  private start(): Worker {
    let reason = "its thread ended";
    const thread = startThread(this.threadFile, this.settings)
      .on("message", (reply: Reply) => this.receive(reply))
      .on("error", ({ message }: Error) => {
        reason = `its thread crashed: ${message}`;
      })
      .on("exit", () => {
        this.thread = undefined;
        for (const { reject } of this.waiting.values()) reject(new StoreError(reason));
        this.waiting.clear();
      });
    // While a call waits, its deadline keeps the process alive.
    thread.unref();
    return thread;
  }

  private receive(reply: Reply): void {
    if ("full" in reply) {
      this.onFull(reply.full);
      return;
    }
    const call = this.waiting.get(reply.id);
    this.waiting.delete(reply.id);
    if ("failure" in reply) call?.reject(new ERROR_KINDS[reply.kind](reply.failure));
    else call?.resolve(reply.answer);
  }
}
