/** The time between a server's being told to stop and its stopping, in which rounds may finish. */
export class Closing {
  private endsAtMs: number | undefined;

  get hasBegun(): boolean {
    return this.endsAtMs !== undefined;
  }

  /** At least 1 once it has begun, and 0 before. */
  get secondsLeft(): number {
    return this.endsAtMs === undefined ? 0 : Math.max(1, Math.ceil((this.endsAtMs - performance.now()) / 1000));
  }

  begin(graceMs: number): void {
    this.endsAtMs ??= performance.now() + graceMs;
  }
}
