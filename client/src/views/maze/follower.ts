import type { Point, Size } from "../geometry.ts";

/** The gap that a wrong prediction leaves shrinks to about a third in this time. */
const BLEND_MS = 60;
/** Whatever is further off than this has not walked there. */
const LEAP_CELLS = 6;

/** Where one player or ghost is drawn. It keeps up exactly with ordinary motion, and blends any jump away. */
export class Follower {
  place: Point | undefined;
  /** How fast it went in the last frame, in cells a millisecond. */
  speed = 0;

  constructor(private readonly maze: Size) {}

  /** The place is never more than half a cell outside the maze: after that it is at the opposite edge. */
  follow(target: Point, cellsPerMs: number, elapsedMs: number): Point {
    const { width, height } = this.maze;
    const from = this.place ?? target;
    const [dx, dy] = [wrap(target.x - from.x, -width / 2, width), wrap(target.y - from.y, -height / 2, height)];
    const gap = Math.hypot(dx, dy);
    const excess = gap - cellsPerMs * elapsedMs;
    const behind = excess <= 0 || excess > LEAP_CELLS ? 0 : (excess / gap) * Math.exp(-elapsedMs / BLEND_MS);
    this.place = { x: wrap(target.x - behind * dx, -0.5, width), y: wrap(target.y - behind * dy, -0.5, height) };
    if (elapsedMs > 0) this.speed = (gap * (1 - behind)) / elapsedMs;
    return this.place;
  }
}

/** In a tunnel, a thing fades out at one edge as it fades in at the other. */
export function sightingsOf({ x, y }: Point, { width, height }: Size): { place: Point; opacity: number }[] {
  const [outX, outY] = [Math.min(0, x) || Math.max(0, x - width + 1), Math.min(0, y) || Math.max(0, y - height + 1)];
  const out = Math.max(Math.abs(outX), Math.abs(outY));
  const here = { place: { x, y }, opacity: 1 - out };
  const there = { place: { x: x - Math.sign(outX) * width, y: y - Math.sign(outY) * height }, opacity: out };
  return out > 0 ? [here, there] : [here];
}

function wrap(value: number, least: number, span: number): number {
  return value - span * Math.floor((value - least) / span);
}
