import type { State } from "./state.ts";

/** Room for what the seats do, on top of one event for each cell. */
const SPARE_EVENTS = 128;

/**
 * What happened in one tick, so that views and sound never guess. Each game numbers its own
 * kinds. Events never affect play, and the list is reused so that a tick allocates nothing.
 */
export class Events {
  count = 0;
  private readonly fields: Int32Array;

  constructor(state: State) {
    this.fields = new Int32Array(3 * (state.cells.length + SPARE_EVENTS));
  }

  /** An event that finds the list full is dropped. */
  add(kind: number, at: number, detail = 0): void {
    const offset = 3 * this.count;
    if (offset === this.fields.length) return;
    this.fields[offset] = kind;
    this.fields[offset + 1] = at;
    this.fields[offset + 2] = detail;
    this.count++;
  }

  clear(): void {
    this.count = 0;
  }

  forEach(visit: (kind: number, at: number, detail: number) => void): void {
    for (let offset = 0; offset < 3 * this.count; offset += 3) {
      visit(this.fields[offset], this.fields[offset + 1], this.fields[offset + 2]);
    }
  }
}
