// A level's map, once it has been read from our text format or from a numeric grid.

import type { Place, Problem } from "./level.ts";
import { MAX_SIDE } from "./state.ts";

export const MIN_SIDE = 3;

/** A rectangle of known tiles. */
export interface TileMap {
  readonly width: number;
  readonly height: number;
  /** One character of our text format a cell, in reading order. */
  readonly tiles: string;
  placeOf(at: number): Place;
  /** A tile as this file's author would write it, for a message. */
  spell(tile: string): string;
}

export function sizeError(width: number, height: number, place: Place): Problem | undefined {
  if (Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE) return undefined;
  return { message: `the map is ${width}×${height}; each side must be ${MIN_SIDE} to ${MAX_SIDE} cells`, ...place };
}

export function unevenRowError(length: number, width: number, place: Place): Problem {
  return { message: `uneven rows: this row is ${length} tiles wide, but the map is ${width}`, ...place };
}

/** The first of the values that occur most often, or 0 if there are none. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

export function isOnBorder({ width, height }: Pick<TileMap, "width" | "height">, at: number): boolean {
  return at < width || at >= width * (height - 1) || at % width === 0 || at % width === width - 1;
}
