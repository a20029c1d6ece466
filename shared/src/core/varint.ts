// 32-bit integers in as few bytes as they need: seven bits a byte, low bits first.

export class VarintWriter {
  private bytes = new Uint8Array(256);
  private length = 0;

  write(value: number): void {
    if (this.length + 5 > this.bytes.length) {
      const grown = new Uint8Array(2 * this.bytes.length);
      grown.set(this.bytes);
      this.bytes = grown;
    }
    let rest = value >>> 0;
    for (; rest > 0x7f; rest >>>= 7) this.bytes[this.length++] = (rest & 0x7f) | 0x80;
    this.bytes[this.length++] = rest;
  }

  clear(): void {
    this.length = 0;
  }

  toBytes(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }
}

export class VarintReader {
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {}

  read(): number {
    let value = 0;
    for (let shift = 0; this.offset < this.bytes.length; shift += 7) {
      const byte = this.bytes[this.offset++];
      value |= (byte & 0x7f) << shift;
      if (byte <= 0x7f) return value;
    }
    throw new RangeError("the bytes end in the middle of a frame");
  }
}
