/** Numbers that come out smallest first. */
export class Heap {
  private readonly items: number[] = [];

  get least(): number {
    return this.items.length > 0 ? this.items[0] : Infinity;
  }

  clear(): void {
    this.items.length = 0;
  }

  add(item: number): void {
    const { items } = this;
    let hole = items.length;
    for (; hole > 0 && items[(hole - 1) >> 1] > item; hole = (hole - 1) >> 1) items[hole] = items[(hole - 1) >> 1];
    items[hole] = item;
  }

  dropLeast(): void {
    const { items } = this;
    const last = items.pop();
    if (last === undefined || items.length === 0) return;
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && items[child + 1] < items[child]) child++;
      if (items[child] >= last) break;
      items[hole] = items[child];
      hole = child;
    }
    items[hole] = last;
  }
}
