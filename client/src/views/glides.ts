import { DX, DY } from "#shared/core/direction.ts";
import type { Point } from "./camera.ts";

const AT_REST: Point = { x: 0, y: 0 };

/** The things that are drawn part-way into their cell, because they have only just moved there. */
export class Glides {
  private readonly byCell = new Map<number, { direction: number; startMs: number; durationMs: number }>();

  start(at: number, direction: number, startMs: number, durationMs: number): void {
    this.byCell.set(at, { direction, startMs, durationMs });
  }

  /** How far from its cell a thing is drawn, in cells. */
  offsetAt(at: number, nowMs: number): Point {
    const glide = this.byCell.get(at);
    if (!glide) return AT_REST;
    const remaining = 1 - (nowMs - glide.startMs) / glide.durationMs;
    if (remaining > 0) return { x: -DX[glide.direction] * remaining, y: -DY[glide.direction] * remaining };
    this.byCell.delete(at);
    return AT_REST;
  }
}
