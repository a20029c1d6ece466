import type { Point } from "./geometry.ts";

const AT_REST: Point = { x: 0, y: 0 };

/** The things that are drawn on their way into their cell. `at` is that cell, or a seat for what is in none. */
export class Glides {
  private readonly byCell = new Map<number, { offset: Point; startMs: number; durationMs: number }>();

  /** `offset` is where the thing starts, in cells from its own. */
  start(at: number, offset: Point, startMs: number, durationMs: number): void {
    this.byCell.set(at, { offset, startMs, durationMs });
  }

  stop(at: number): void {
    this.byCell.delete(at);
  }

  forgetEnded(nowMs: number): void {
    for (const [at, { startMs, durationMs }] of this.byCell) if (startMs + durationMs < nowMs) this.stop(at);
  }

  /** How far from its cell a thing is drawn, in cells. */
  offsetAt(at: number, nowMs: number): Point {
    const glide = this.byCell.get(at);
    if (!glide) return AT_REST;
    const remaining = Math.min(1, 1 - (nowMs - glide.startMs) / glide.durationMs);
    return remaining > 0 ? { x: glide.offset.x * remaining, y: glide.offset.y * remaining } : AT_REST;
  }
}
