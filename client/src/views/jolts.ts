import type { Point } from "./geometry.ts";

/** Explosions that come sooner after the last flare only smoulder, so a chain flashes 2.5 times a second at most. */
const FLARE_GAP_MS = 400;
const SHAKE_MS = 320;
const SHAKE_CELLS = 0.11;

/** What explosions in view do to the whole picture: a flare, and a shake. */
export class Jolts {
  private flaredAtMs = -Infinity;

  /** Says whether this explosion flares. Those of one step flare together. */
  take(nowMs: number): boolean {
    if (nowMs - this.flaredAtMs >= FLARE_GAP_MS) this.flaredAtMs = nowMs;
    return nowMs - this.flaredAtMs < 20;
  }

  /** In cells. */
  shakeAt(nowMs: number): Point {
    const ageMs = nowMs - this.flaredAtMs;
    if (ageMs >= SHAKE_MS) return { x: 0, y: 0 };
    const size = SHAKE_CELLS * (1 - ageMs / SHAKE_MS) ** 2;
    return { x: size * Math.sin(ageMs / 13), y: size * Math.cos(ageMs / 17) };
  }
}
