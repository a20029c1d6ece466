// The cells that a tool covers. Every point is within the grid.

import type { Box, Point } from "../../../views/geometry.ts";
import { cellAt, type Grid } from "../../draft/grid.ts";

export function boxBetween(a: Point, b: Point): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function lineCells(grid: Grid, from: Point, to: Point): number[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = (start: number, end: number): number => Math.round(start + ((end - start) * step) / (steps || 1));
    return cellAt(grid, { x: along(from.x, to.x), y: along(from.y, to.y) });
  });
}

export function boxCells(grid: Grid, { x, y, width, height }: Box, isFilled = true): number[] {
  const cells: number[] = [];
  for (let row = 0; row < height; row++) {
    const stride = isFilled || row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1);
    for (let column = 0; column < width; column += stride) cells.push((y + row) * grid.width + x + column);
  }
  return cells;
}

/** All that can be reached from a cell, side by side, over tiles like its own. It goes a row's stretch at a time. */
export function floodCells({ width, tiles }: Grid, start: number): Int32Array {
  const cells = new Int32Array(tiles.length);
  const left = tiles.slice();
  const tile = tiles[start];
  const seeds = [start];
  let count = 0;
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (left[seed] !== tile) continue;
    const rowStart = seed - (seed % width);
    let first = seed;
    while (first > rowStart && left[first - 1] === tile) first--;
    for (let at = first; at < rowStart + width && left[at] === tile; at++) {
      // Any other code marks it as done.
      left[at] = tile ^ 1;
      cells[count++] = at;
      for (let near = at - width; near <= at + width; near += 2 * width) {
        const beginsStretch = near >= 0 && near < left.length && left[near] === tile;
        if (beginsStretch && (at === first || left[near - 1] !== tile)) seeds.push(near);
      }
    }
  }
  return cells.subarray(0, count);
}
