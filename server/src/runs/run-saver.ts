import type { Ranks } from "#shared/net/runs.ts";
import { log } from "../log.ts";
import { type NewRun, type Store, StoreError, StoreFullError } from "../store/store.ts";

export const RETRY_MS = 3000;
/** Of the runs that wait in memory while the store cannot take them. */
const MAX_WAITING_BYTES = 64 * 1024 * 1024;
const BYTES_A_RUN = 4096;
const BYTES_AN_INPUT = 64;

/** Hears nothing for a run that could not be saved, and then its ranks if it is after all. */
export type Receipt = (ranks?: Ranks) => void;

interface Deposit {
  readonly run: NewRun;
  receipt: Receipt | undefined;
}

/** Gets every room's runs into the store, and holds on to them while it is out of order. */
export class RunSaver {
  /** The oldest first. */
  private waiting: Deposit[] = [];
  private readonly underWay = new Set<Promise<unknown>>();
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;
  private dropped = 0;
  private retrying = 0;

  constructor(
    private readonly store: Pick<Store, "save">,
    private readonly maxWaitingBytes = MAX_WAITING_BYTES,
  ) {}

  get waitingRuns(): number {
    return this.waiting.length + this.retrying;
  }

  get lostRuns(): number {
    return this.dropped;
  }

  get isIdle(): boolean {
    return this.waiting.length + this.underWay.size === 0;
  }

  /** Returns at once, with a way to call the receipt off: it would keep its whole room in memory while the run waits. */
  keep(run: NewRun, receipt: Receipt): () => void {
    const deposit: Deposit = { run, receipt };
    this.track(this.attempt(deposit));
    return () => {
      deposit.receipt = undefined;
    };
  }

  /** Gives those that wait a last try, and says how many are lost. */
  async close(): Promise<number> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await Promise.all(this.underWay);
    await this.retry();
    return this.dropped + this.waiting.length;
  }

  private track(work: Promise<unknown>): void {
    this.underWay.add(work);
    void work.finally(() => this.underWay.delete(work));
  }

  /** Says whether the store is in order. */
  private async attempt(deposit: Deposit): Promise<boolean> {
    const saved = await this.store.save(deposit.run).then(
      (ranks) => ({ ranks, error: undefined }),
      (error: unknown) => ({ ranks: undefined, error }),
    );
    // The store has told the host of that, and would refuse the run again.
    const hasNoRoom = saved.error instanceof StoreFullError;
    const isOutOfOrder = saved.error instanceof StoreError && !hasNoRoom;
    if (isOutOfOrder) this.putByForLater(deposit);
    else if (!saved.ranks && !hasNoRoom) log.error({ err: saved.error }, "A run cannot be saved");
    deposit.receipt?.(saved.ranks);
    return !isOutOfOrder;
  }

  /** A run that fails goes to the back, so one that the store will never take holds up no other. */
  private async retry(): Promise<void> {
    for (let next = this.waiting.shift(); next; next = this.waiting.shift()) {
      this.retrying++;
      if (!(await this.attempt(next).finally(() => this.retrying--))) return;
    }
  }

  private putByForLater(deposit: Deposit): void {
    const { waiting } = this;
    waiting.push(deposit);
    let bytes = waiting.reduce((sum, { run }) => sum + bytesOf(run), 0);
    while (bytes > this.maxWaitingBytes) {
      const leastMissed = waiting.findIndex(({ run }) => run.competesFor.length === 0);
      bytes -= bytesOf(waiting.splice(Math.max(0, leastMissed), 1)[0].run);
      if (this.dropped++ === 0) log.error("Too many runs are waiting to be saved: the oldest are being lost.");
    }
    if (this.isClosed) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.track(this.retry());
    }, RETRY_MS).unref();
  }
}

function bytesOf({ replay }: NewRun): number {
  return BYTES_A_RUN + replay.level.text.length + BYTES_AN_INPUT * replay.inputs.length;
}
