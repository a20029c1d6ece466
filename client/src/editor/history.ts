/** So many copies of the largest map take 26 MB. */
export const MAX_UNDO_STEPS = 200;

/** A value, what it was, and what it was undone from. */
export class History<Value> {
  private readonly past: Value[] = [];
  private future: Value[] = [];
  private lastGroup: string | undefined;

  constructor(public present: Value) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row that have the same `group` are undone as one. */
  change(value: Value, group?: string): void {
    if (group === undefined || group !== this.lastGroup) this.past.push(this.present);
    if (this.past.length > MAX_UNDO_STEPS) this.past.shift();
    [this.present, this.future, this.lastGroup] = [value, [], group];
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: Value[], to: Value[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.present);
    [this.present, this.lastGroup] = [value, undefined];
  }
}
