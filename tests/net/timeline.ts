/** Virtual time: things happen in the order that they are due, and nothing is waited for. */
export class Timeline {
  nowMs = 0;
  /** The latest first. */
  due = [];

  constructor(seed) {
    this.position = seed;
  }

  /** Seeded, and evenly spread from `min` up to `max`. */
  random(min = 0, max = 1) {
    this.position = (this.position + 0x9e3779b9) | 0;
    let bits = Math.imul(this.position ^ (this.position >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return min + (((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * (max - min);
  }

  pick(list) {
    return list[Math.floor(this.random(0, list.length))];
  }

  at(atMs, action) {
    this.due.splice(this.due.findLastIndex((other) => other.atMs > atMs) + 1, 0, { atMs, action });
  }

  after(ms, action) {
    this.at(this.nowMs + ms, action);
  }

  every(ms, action) {
    const repeat = () => {
      this.after(ms, repeat);
      action();
    };
    this.after(this.random(0, ms), repeat);
  }

  run(ms) {
    const endMs = this.nowMs + ms;
    while (this.due.at(-1)?.atMs <= endMs) this.next();
    this.nowMs = endMs;
  }

  /** Gives how long it took. */
  until(isDone, limitMs = 20_000) {
    const startMs = this.nowMs;
    while (!isDone()) {
      if (this.nowMs - startMs > limitMs) throw new Error(`not after ${limitMs} ms: ${isDone}`);
      this.next();
    }
    return this.nowMs - startMs;
  }

  next() {
    const { atMs, action } = this.due.pop();
    this.nowMs = atMs;
    action();
  }
}
