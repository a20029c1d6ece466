export const BEAT_MS = 1000;
const GROUPS = 10;

/** Calls every listener once a second, a group at a time: a timer for each room would wake the process for each. */
export class Beats {
  private readonly groups = Array.from({ length: GROUPS }, () => new Set<() => void>());
  private timer: NodeJS.Timeout | undefined;
  private turn = 0;

  add(listener: () => void): void {
    const smallest = this.groups.reduce((best, group) => (group.size < best.size ? group : best));
    smallest.add(listener);
    this.timer ??= setInterval(() => this.beat(), BEAT_MS / GROUPS);
  }

  remove(listener: () => void): void {
    for (const group of this.groups) group.delete(listener);
    if (this.groups.some(({ size }) => size > 0)) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private beat(): void {
    for (const listener of this.groups[this.turn]) listener();
    this.turn = (this.turn + 1) % GROUPS;
  }
}
