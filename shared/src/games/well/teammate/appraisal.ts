// How bad a stack is. A row is a number here, with a bit for each column, so that a look is cheap.

import type { State } from "../../../core/state.ts";
import type { Shape } from "../pieces.ts";
import { cellAt, EMPTY, WELL_HEIGHT, widthInUse } from "../stack.ts";

const Cost = {
  /** For each row that the piece lands above the floor. */
  height: 22,
  /** For each side of a block that faces a gap in its row, and each top or bottom that does in its column. */
  side: 9,
  ledge: 20,
  /** For an empty cell with a block somewhere above it, and for a row that has any. */
  hole: 13,
  spoiltRow: 100,
  /** For each block above the highest hole of its column. */
  cover: 8,
  /** For each cell of a shaft one cell wide, times its depth. */
  shaft: 10,
  /** For each row cleared, times the piece's own cells that go with them. */
  clear: -7,
} as const;

export function rowsOf(state: State): number[] {
  return Array.from({ length: WELL_HEIGHT }, (_, y) => {
    let row = 0;
    for (let x = 0; x < widthInUse(state); x++) if (state.cells[cellAt(x, y)] !== EMPTY) row |= 1 << x;
    return row;
  });
}

/** Of the stack as it would be with a shape locked there. Lower is better. */
export function costOfLanding(rows: readonly number[], width: number, shape: Shape, left: number, top: number): number {
  const full = (1 << width) - 1;
  const after = [...rows];
  for (const { x, y } of shape) after[top + y] |= 1 << (left + x);
  const kept = after.filter((row) => row !== full);
  const cellsCleared = shape.filter(({ y }) => after[top + y] === full).length;
  const height = WELL_HEIGHT - top - shape.reduce((sum, { y }) => sum + y, 0) / shape.length;
  const cleared = WELL_HEIGHT - kept.length;
  while (kept.length < WELL_HEIGHT) kept.unshift(0);
  return Cost.height * height + Cost.clear * cleared * cellsCleared + costOfSurface(kept, width) + costOfHoles(kept);
}

function costOfSurface(rows: readonly number[], width: number): number {
  const full = (1 << width) - 1;
  let cost = Cost.ledge * countBits(full & ~rows[WELL_HEIGHT - 1]);
  let shaftsByDepth: number[] = [];
  for (const [y, row] of rows.entries()) {
    const blockedOnLeft = (row << 1) | 1;
    const blockedOnRight = (row >> 1) | (1 << (width - 1));
    cost += Cost.side * countBits(blockedOnLeft ^ (row | (1 << width)));
    cost += Cost.ledge * countBits(row ^ (y > 0 ? rows[y - 1] : 0));
    const shafts = ~row & blockedOnLeft & blockedOnRight & full;
    shaftsByDepth = shafts === 0 ? [] : [shafts, ...shaftsByDepth.map((above) => above & shafts)];
    for (const columns of shaftsByDepth) cost += Cost.shaft * countBits(columns);
  }
  return cost;
}

function costOfHoles(rows: readonly number[]): number {
  let cost = 0;
  let roofed = 0;
  let holed = 0;
  for (const [y, row] of rows.entries()) {
    const holes = roofed & ~row;
    if (holes !== 0) {
      cost += Cost.spoiltRow + Cost.hole * countBits(holes);
      for (let above = 0; above < y; above++) cost += Cost.cover * countBits(rows[above] & holes & ~holed);
    }
    holed |= holes;
    roofed |= row;
  }
  return cost;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
