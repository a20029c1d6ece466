/** Keeps what was asked for last, up to a total size, and makes a thing once for all who ask for it meanwhile. */
export class LruCache<Thing> {
  /** The one that was asked for longest ago comes first. */
  private readonly kept = new Map<string, Thing>();
  private readonly underWay = new Map<string, Promise<Thing>>();
  private size = 0;

  constructor(
    private readonly maxSize: number,
    private readonly sizeOf: (thing: Thing) => number,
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
    this.size += this.sizeOf(thing);
    for (const oldest of this.kept.keys()) {
      if (this.size <= this.maxSize) break;
      this.forget(oldest);
    }
    this.kept.set(key, thing);
  }

  forget(key: string): void {
    const thing = this.kept.get(key);
    if (thing !== undefined) this.size -= this.sizeOf(thing);
    this.kept.delete(key);
  }

  private begin(key: string, make: () => Promise<Thing>): Promise<Thing> {
    const making = make().finally(() => this.underWay.delete(key));
    this.underWay.set(key, making);
    return making;
  }
}
