// Reading and writing cells the way every rule must: across the edges, and leaving marks.

import { DX, DY } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { MAX_SIDE, type State } from "../../core/state.ts";
import { EMPTY, MARK } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { SCANS_BORDER, SHIFTS_LINES } from "./variables.ts";

export const NOWHERE = -1;

/** An explosion marks nine cells, and no turn marks more. The rest is for diggers, who may go out of turn. */
const MOST_MARKS_A_CELL = 10;

/** The cells marked in the step under way, so that clearing up need not search the grid. Empty between steps. */
const marked = new Uint16Array(MOST_MARKS_A_CELL * MAX_SIDE * MAX_SIDE);
let markedCount = 0;

/** The grid has no outside: its edges join. Each offset is at most one side long. */
export function offset({ width, cells, vars }: State, at: number, dx: number, dy: number): number {
  let to = at + dx + dy * width;
  if (dx !== 0 && !vars[SHIFTS_LINES]) {
    const x = (at % width) + dx;
    if (x < 0) to += width;
    else if (x >= width) to -= width;
  }
  if (to < 0) return to + cells.length;
  return to >= cells.length ? to - cells.length : to;
}

export function neighbour(state: State, at: number, direction: number): number {
  return offset(state, at, DX[direction], DY[direction]);
}

export function isScanned({ width, cells, vars }: State, at: number): boolean {
  return vars[SCANS_BORDER] !== 0 || (at >= width && at < cells.length - width);
}

/** The mark keeps what is written from acting twice in a step. */
export function write({ cells }: State, at: number, cell: number): void {
  cells[at] = cell === EMPTY ? EMPTY : cell | MARK;
  if (cell !== EMPTY) marked[markedCount++] = at;
}

/** Unmarks a cell that was written in this step and gives its place, until none is left. A cell may come twice. */
export function unmarkNext({ cells }: State): number {
  if (markedCount === 0) return NOWHERE;
  const at = marked[--markedCount];
  cells[at] &= ~MARK;
  return at;
}

/** Moves a thing one cell, where it becomes `cell`, and gives its new place. */
export function move(state: State, events: Events, from: number, direction: number, cell: number): number {
  const to = neighbour(state, from, direction);
  write(state, to, cell);
  write(state, from, EMPTY);
  events.add(CaveEvent.moved, to, direction);
  return to;
}

/** Copies a thing into a neighbouring cell. */
export function spread(state: State, events: Events, from: number, direction: number): void {
  const to = neighbour(state, from, direction);
  write(state, to, state.cells[from]);
  events.add(CaveEvent.grew, to, direction);
}
