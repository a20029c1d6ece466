import { MAX_CATCH_UP_TICKS, TICK_MS } from "#shared/core/time.ts";

/**
 * The one timer of all rooms, which runs only while some room is in play. Each tick is due at a
 * fixed time from the first, so a timer that fires late delays one tick and none after it.
 */
export class Ticker {
  /** Hears how late the last room was done with each tick. */
  onTick = (_lateMs: number): void => {};
  private readonly listeners = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined;
  private dueAtMs = 0;

  constructor(private readonly nowMs: () => number = () => performance.now()) {}

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  /** A listener must catch its own errors. */
  add(listener: () => void): void {
    this.listeners.add(listener);
    if (this.isRunning) return;
    this.dueAtMs = this.nowMs() + TICK_MS;
    this.wait();
  }

  remove(listener: () => void): void {
    this.listeners.delete(listener);
  }

  private wait(): void {
    this.timer = setTimeout(() => this.runDueTicks(), Math.max(1, Math.ceil(this.dueAtMs - this.nowMs())));
  }

  private runDueTicks(): void {
    const now = this.nowMs();
    if (now - this.dueAtMs > MAX_CATCH_UP_TICKS * TICK_MS) this.dueAtMs = now;
    for (; this.dueAtMs <= now; this.dueAtMs += TICK_MS) {
      for (const listener of this.listeners) listener();
      this.onTick(this.nowMs() - this.dueAtMs);
    }
    if (this.listeners.size > 0) this.wait();
    else this.timer = undefined;
  }
}
