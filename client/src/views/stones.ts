// Stones that fit together with no pattern: each takes the space that is nearest to its seed.

import type { Point } from "./geometry.ts";
import { fill, line, type Pen, through } from "./pen.ts";
import { pick, randomFrom } from "./scatter.ts";
import { TEXTURE_UNITS, wrapped } from "./textures.ts";

export interface Stonework {
  /** `rows` is even. */
  readonly columns: number;
  readonly rows: number;
  /** 0 gives a honeycomb, and 1 rubble. */
  readonly disorder: number;
  readonly gap: number;
  readonly rounding: number;
  readonly faces: readonly string[];
  /** How far in the bevel reaches, from 0 to 1, where it makes facets that meet in the middle. */
  readonly bevel: number;
  /** How strongly the bevel is lit, from 0 to 1. */
  readonly relief: number;
}

export function drawStones(pen: Pen, work: Stonework): void {
  const { columns, rows, rounding, faces } = work;
  const [width, height] = [TEXTURE_UNITS / columns, TEXTURE_UNITS / rows];
  for (let i = 0; i < columns * rows; i++) {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const seed = seedOf(work, column, row);
    const corners = cornersOf(work, column, row).map(({ x, y }) => ({ x: x * width, y: y * height }));
    const path = `${through(corners)}z`;
    const face = pick(faces, randomFrom(i));
    wrapped(pen, seed.x * width, seed.y * height, 1.2 * Math.max(width, height), () => {
      fill(pen, face, path);
      if (rounding > 0) line(pen, face, 2 * rounding, path);
      drawBevel(pen, corners, work);
    });
  }
}

function drawBevel(pen: Pen, corners: readonly Point[], { bevel, relief }: Stonework): void {
  const inner = ({ x, y }: Point): Point => ({ x: x * (1 - bevel) - 2 * bevel, y: y * (1 - bevel) - 3 * bevel });
  for (const [index, from] of corners.entries()) {
    const to = corners[(index + 1) % corners.length];
    const light = Math.cos(Math.atan2(to.y - from.y, to.x - from.x) + 0.5);
    pen.globalAlpha = relief * Math.abs(light) * (light > 0 ? 0.6 : 1);
    fill(pen, light > 0 ? "#eef2ff" : "#070314", through([from, to, inner(to), inner(from)]));
  }
  pen.globalAlpha = 1;
}

/** In stones, not units. */
function seedOf({ columns, rows, disorder }: Stonework, column: number, row: number): Point {
  const random = randomFrom(((row + rows) % rows) * 97 + ((column + columns) % columns));
  return { x: column + (row & 1) / 2 + disorder * (random() - 0.5), y: row + disorder * (random() - 0.5) };
}

/** Clockwise round the stone's seed. */
function cornersOf(work: Stonework, column: number, row: number): Point[] {
  const seed = seedOf(work, column, row);
  const margin = ((work.gap / 2 + work.rounding) * work.rows) / TEXTURE_UNITS;
  // biome-ignore format: a square
  let corners: Point[] = [{ x: -2, y: -2 }, { x: 2, y: -2 }, { x: 2, y: 2 }, { x: -2, y: 2 }];
  for (let near = 0; near < 25; near++) {
    const other = seedOf(work, column + (near % 5) - 2, row + Math.floor(near / 5) - 2);
    const [dx, dy] = [other.x - seed.x, other.y - seed.y];
    const apart = Math.hypot(dx, dy);
    if (apart > 0) corners = cutOff(corners, ({ x, y }) => (x * dx + y * dy) / apart - apart / 2 + margin);
  }
  return corners;
}

/** The part of a polygon where `excess` is not above 0. */
function cutOff(corners: readonly Point[], excess: (point: Point) => number): Point[] {
  const kept: Point[] = [];
  for (const [index, from] of corners.entries()) {
    const to = corners[(index + 1) % corners.length];
    const share = excess(from) / (excess(from) - excess(to));
    if (excess(from) <= 0) kept.push(from);
    if (share > 0 && share < 1) kept.push({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
  return kept;
}
