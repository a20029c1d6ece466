// 32-bit integers in as few bytes as they need: seven bits a byte, low bits first.

export class VarintWriter {
  private bytes = new Uint8Array(256);
  private length = 0;

  write(value: number): void {
    this.makeRoom(5);
    let rest = value >>> 0;
    for (; rest > 0x7f; rest >>>= 7) this.bytes[this.length++] = (rest & 0x7f) | 0x80;
    this.bytes[this.length++] = rest;
  }

  /** Short for a small number of either sign. */
  writeSigned(value: number): void {
    this.write((value << 1) ^ (value >> 31));
  }

  writeBytes(bytes: Uint8Array): void {
    this.makeRoom(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  clear(): void {
    this.length = 0;
  }

  toBytes(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }

  /** The same without a copy, so they hold only until the next `clear`. */
  lendBytes(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  private makeRoom(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const grown = new Uint8Array(2 * (this.length + count));
    grown.set(this.bytes);
    this.bytes = grown;
  }
}

export class VarintReader {
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.offset >= this.bytes.length;
  }

  readSigned(): number {
    const value = this.read();
    return (value >>> 1) ^ -(value & 1);
  }

  readBytes(count: number): Uint8Array {
    this.offset += count;
    return this.bytes.subarray(this.offset - count, this.offset);
  }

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
