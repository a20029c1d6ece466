import type { Level } from "#shared/core/level.ts";

const LEVEL_OVERHEAD_BYTES = 4096;
const BYTES_A_CHARACTER = 2;

/** Keeps what was asked for last, up to a total size, and makes a thing once for all who ask for it meanwhile. */
export class Memory<Thing> {
  /** The one that was asked for longest ago comes first. */
  private readonly kept = new Map<string, Thing>();
  private readonly underWay = new Map<string, Promise<Thing>>();
  private bytes = 0;

  constructor(
    private readonly maxBytes: number,
    private readonly bytesOf: (thing: Thing) => number,
  ) {}

  get(key: string): Thing | undefined {
    return this.kept.get(key);
  }

  async recall(key: string, make: () => Promise<Thing>): Promise<Thing> {
    const thing = this.kept.get(key) ?? (await (this.underWay.get(key) ?? this.begin(key, make)));
    this.keep(key, thing);
    return thing;
  }

  keep(key: string, thing: Thing): void {
    this.forget(key);
    this.bytes += this.bytesOf(thing);
    for (const oldest of this.kept.keys()) {
      if (this.bytes <= this.maxBytes) break;
      this.forget(oldest);
    }
    this.kept.set(key, thing);
  }

  forget(key: string): void {
    const thing = this.kept.get(key);
    if (thing !== undefined) this.bytes -= this.bytesOf(thing);
    this.kept.delete(key);
  }

  private begin(key: string, make: () => Promise<Thing>): Promise<Thing> {
    const making = make().finally(() => this.underWay.delete(key));
    this.underWay.set(key, making);
    return making;
  }
}

export function bytesOfLevel({ text, width, height }: Level): number {
  return LEVEL_OVERHEAD_BYTES + BYTES_A_CHARACTER * text.length + Uint16Array.BYTES_PER_ELEMENT * width * height;
}
