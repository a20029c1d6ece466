import { MAX_CATCH_UP_TICKS, TICK_MS } from "#shared/core/time.ts";

/** Rooms take their ticks in this many shifts, so that neither they nor the inputs wait for all the others. */
export const SHIFTS = 8;
/** A shift gets this many before the next is begun, since each costs the process a waking. */
export const ROOMS_A_SHIFT = 128;
const SHIFT_MS = TICK_MS / SHIFTS;

/**
 * The one timer of all rooms, which runs only while some room is in play. Each tick is due at a
 * fixed time from the first, so a timer that fires late delays one tick and none after it.
 */
export class Ticker {
  /** Hears how late the last room of a shift was done with its tick, and how long a stall was. */
  onTick = (_lateMs: number): void => {};
  private readonly shifts = Array.from({ length: SHIFTS }, () => new Set<() => void>());
  private timer: NodeJS.Timeout | undefined;
  private shift = 0;
  private dueAtMs = 0;

  constructor(private readonly nowMs: () => number = () => performance.now()) {}

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  /** A listener must catch its own errors. */
  add(listener: () => void): void {
    const { shifts } = this;
    if (shifts.some((shift) => shift.has(listener))) return;
    const emptiest = shifts.reduce((best, shift) => (shift.size < best.size ? shift : best));
    (shifts.find(({ size }) => size < ROOMS_A_SHIFT) ?? emptiest).add(listener);
    if (this.isRunning) return;
    this.shift = 0;
    this.dueAtMs = this.nowMs() + TICK_MS;
    this.wait();
  }

  remove(listener: () => void): void {
    for (const shift of this.shifts) shift.delete(listener);
  }

  private wait(): void {
    this.timer = setTimeout(() => this.runDueTicks(), Math.max(1, Math.ceil(this.dueAtMs - this.nowMs())));
  }

  private runDueTicks(): void {
    const now = this.nowMs();
    if (now - this.dueAtMs > MAX_CATCH_UP_TICKS * TICK_MS) {
      this.onTick(now - this.dueAtMs);
      this.dueAtMs = now;
    }
    while (this.dueAtMs <= now) {
      for (const listener of this.shifts[this.shift]) listener();
      this.onTick(this.nowMs() - this.dueAtMs);
      this.moveOn();
    }
    if (this.shifts.some(({ size }) => size > 0)) this.wait();
    else this.timer = undefined;
  }

  /** To the next shift that has a room. */
  private moveOn(): void {
    for (let passed = 0; passed === 0 || (passed < SHIFTS && this.shifts[this.shift].size === 0); passed++) {
      this.shift = (this.shift + 1) % SHIFTS;
      this.dueAtMs += SHIFT_MS;
    }
  }
}
