import { STALE_AFTER_TICKS } from "./input-buffer.ts";

interface Entry {
  tick: number;
  /** The last run that came upon it. */
  run: number;
}

/**
 * The events that have been predicted and are not yet confirmed, so that each is told once however
 * often its tick is run. An event that a late input has put off is still the same event.
 */
export class EventLedger {
  private readonly entries = new Map<number, Entry[]>();
  private run = 0;

  /** Call when prediction starts over from the confirmed tick. */
  beginRun(confirmedTick: number): void {
    this.run++;
    for (const [key, entries] of this.entries) {
      const recent = entries.filter(({ tick }) => tick >= confirmedTick - STALE_AFTER_TICKS);
      if (recent.length > 0) this.entries.set(key, recent);
      else this.entries.delete(key);
    }
  }

  /** Says whether the event is news. */
  predict(tick: number, kind: number, at: number, detail: number): boolean {
    const key = keyOf(kind, at, detail);
    const entries = this.entries.get(key) ?? [];
    const known = entries.find(({ run }) => run !== this.run);
    if (known) Object.assign(known, { tick, run: this.run });
    else this.entries.set(key, [...entries, { tick, run: this.run }]);
    return known === undefined;
  }

  /** Says whether the event is news. */
  confirm(kind: number, at: number, detail: number): boolean {
    return this.entries.get(keyOf(kind, at, detail))?.shift() === undefined;
  }
}

function keyOf(kind: number, at: number, detail: number): number {
  return (detail * 2 ** 8 + kind) * 2 ** 16 + at;
}
