import type { Point } from "../../views/geometry.ts";

/** A map as the editor holds it. It is never changed once it is part of a draft. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** For each cell in reading order, the character code of its tile. Typed text may bring in one that is no tile. */
  readonly tiles: Uint16Array;
}

export function codeOf(tile: string): number {
  return tile.charCodeAt(0);
}

export function tileAt({ tiles }: Grid, at: number): string {
  return String.fromCharCode(tiles[at]);
}

export function cellAt({ width }: Grid, { x, y }: Point): number {
  return y * width + x;
}

export function rowsOf({ width, height, tiles }: Grid): string[] {
  return Array.from({ length: height }, (_, y) => String.fromCharCode(...tiles.subarray(y * width, (y + 1) * width)));
}

/** Short rows are filled up with blanks. */
export function gridOf(rows: readonly string[], width = rows[0].length): Grid {
  const tiles = new Uint16Array(width * rows.length).fill(codeOf(" "));
  rows.forEach((row, y) => {
    for (let x = 0; x < Math.min(width, row.length); x++) tiles[y * width + x] = row.charCodeAt(x);
  });
  return { width, height: rows.length, tiles };
}

export function isSameGrid(a: Grid, b: Grid): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  for (let at = 0; at < a.tiles.length && a !== b; at++) if (a.tiles[at] !== b.tiles[at]) return false;
  return true;
}
