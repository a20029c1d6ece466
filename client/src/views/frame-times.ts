/** Means since they were last taken. A gap runs from one frame's start to the next. */
interface Times {
  readonly gapMs: number;
  readonly worstGapMs: number;
  readonly workMs: number;
}

const NOTHING_YET = { count: 0, gapMs: 0, worstGapMs: 0, workMs: 0 };

export class FrameTimes {
  private sums = { ...NOTHING_YET };
  private startedAtMs = performance.now();

  measure(drawFrame: () => void): void {
    const { sums } = this;
    const nowMs = performance.now();
    drawFrame();
    sums.count++;
    sums.workMs += performance.now() - nowMs;
    sums.gapMs += nowMs - this.startedAtMs;
    sums.worstGapMs = Math.max(sums.worstGapMs, nowMs - this.startedAtMs);
    this.startedAtMs = nowMs;
  }

  take(): Times {
    const { count, gapMs, worstGapMs, workMs } = this.sums;
    this.sums = { ...NOTHING_YET };
    return { gapMs: gapMs / (count || 1), worstGapMs, workMs: workMs / (count || 1) };
  }
}
