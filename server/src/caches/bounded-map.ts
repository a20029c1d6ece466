/** Of one table that is keyed by what callers send. */
const MAX_REMEMBERED = 100_000;

/** When full, it forgets the half that was written longest ago. */
export class BoundedMap<Value> {
  private newer = new Map<string, Value>();
  private older = new Map<string, Value>();

  constructor(private readonly capacity = MAX_REMEMBERED) {}

  get(key: string): Value | undefined {
    return this.newer.get(key) ?? this.older.get(key);
  }

  set(key: string, value: Value): void {
    if (this.newer.set(key, value).size >= this.capacity / 2) [this.older, this.newer] = [this.newer, new Map()];
  }
}
