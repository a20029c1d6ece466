// The classic games' own random generator: two bytes of bytes, at `at` and the place after it.

export function seedBytes(bytes: Int32Array, at: number, seed: number): void {
  const sign = Math.sign(seed | 0);
  const size = Math.abs(seed | 0);
  setBytes(bytes, at, sign * ((size >>> 8) & 0xff), sign * (size & 0xff));
}

export function setBytes(bytes: Int32Array, at: number, high: number, low: number): void {
  bytes[at] = high;
  bytes[at + 1] = low;
}

export function nextByte(bytes: Int32Array, at: number): number {
  const high = bytes[at];
  const low = bytes[at + 1];
  const a = low + 128 * (low & 1);
  const b = (a & 0xff) + (a >> 8) + 19;
  const c = high + 128 * (high & 1) + (b >> 8);
  setBytes(bytes, at, ((c & 0xff) + (c >> 8) + ((low & 0xff) >> 1)) & 0xff, b & 0xff);
  return bytes[at];
}
