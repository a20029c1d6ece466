// Tells a tap that was meant from a thumb that strayed off the controls, brushed the screen or rested on it.

import type { Point, Size } from "../views/geometry.ts";

/** In CSS pixels. */
const RIM = 14;
const SLOP = 14;
const LONGEST_TAP_MS = 900;

export interface Contact extends Point {
  readonly atMs: number;
}

export function isTap(down: Contact, up: Contact, { width, height }: Size): boolean {
  const fromRim = Math.min(down.x, width - down.x, down.y, height - down.y);
  return fromRim >= RIM && isSameSpot(down, up) && up.atMs - down.atMs <= LONGEST_TAP_MS;
}

export function isSameSpot(a: Point, b: Point): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) <= SLOP;
}
