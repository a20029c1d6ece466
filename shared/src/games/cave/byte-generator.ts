// The classic games' own random generator: two bytes of state, at `at` and the place after it.

export function seedBytes(state: Int32Array, at: number, seed: number): void {
  const sign = Math.sign(seed | 0);
  const size = Math.abs(seed | 0);
  setBytes(state, at, sign * ((size >>> 8) & 0xff), sign * (size & 0xff));
}

export function setBytes(state: Int32Array, at: number, high: number, low: number): void {
  state[at] = high;
  state[at + 1] = low;
}

export function nextByte(state: Int32Array, at: number): number {
  const high = state[at];
  const low = state[at + 1];
  const a = low + 128 * (low & 1);
  const b = (a & 0xff) + (a >> 8) + 19;
  const c = high + 128 * (high & 1) + (b >> 8);
  setBytes(state, at, ((c & 0xff) + (c >> 8) + ((low & 0xff) >> 1)) & 0xff, b & 0xff);
  return state[at];
}
