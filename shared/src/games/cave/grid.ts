// Reading and writing cells the way every rule must: across the edges, and leaving marks.

import { isSideways, LEFT, UP } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { columnOf, MAX_SIDE, rowOf, type State } from "../../core/state.ts";
import { EMPTY, has, MARK, Trait } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { wake } from "./sleep.ts";
import { RING, RING_RECIPROCAL, SCANS_BORDER } from "./variables.ts";

export const NOWHERE = -1;

/** An explosion marks nine cells, and no turn marks more. The rest is for diggers, who may go out of turn. */
const MAX_MARKS_A_CELL = 10;

/** The cells marked in the step under way, so that clearing up need not search the grid. Empty between steps. */
const marked = new Uint16Array(MAX_MARKS_A_CELL * MAX_SIDE * MAX_SIDE);
let markedCount = 0;

/**
 * The grid has no outside. Going down leads back to the top, and going sideways leads round a ring
 * of cells: a row, or the whole grid in reading order if the cave shifts lines.
 */
export function joinEdges({ width, cells, vars }: State, shiftsLines: boolean): void {
  vars[RING] = shiftsLines ? cells.length : width;
  vars[RING_RECIPROCAL] = Math.ceil(2 ** 32 / vars[RING]);
}

export function above({ width, cells }: State, at: number): number {
  return at >= width ? at - width : at - width + cells.length;
}

export function under({ width, cells }: State, at: number): number {
  return at + width < cells.length ? at + width : at + width - cells.length;
}

export function leftOf({ vars }: State, at: number): number {
  return startsRing(vars, at) ? at - 1 + vars[RING] : at - 1;
}

export function rightOf({ vars }: State, at: number): number {
  return startsRing(vars, at + 1) ? at + 1 - vars[RING] : at + 1;
}

export function neighbour(state: State, at: number, direction: number): number {
  if (isSideways(direction)) return direction === LEFT ? leftOf(state, at) : rightOf(state, at);
  return direction === UP ? above(state, at) : under(state, at);
}

/** For the cells close by. */
export function offset(state: State, at: number, dx: number, dy: number): number {
  let to = at;
  for (let left = Math.abs(dx); left > 0; left--) to = dx < 0 ? leftOf(state, to) : rightOf(state, to);
  for (let left = Math.abs(dy); left > 0; left--) to = dy < 0 ? above(state, to) : under(state, to);
  return to;
}

/** As if nothing were in the way, and not across an edge. */
export function stepsBetween(state: State, from: number, to: number): number {
  return Math.abs(columnOf(state, from) - columnOf(state, to)) + Math.abs(rowOf(state, from) - rowOf(state, to));
}

export function isScanned({ width, cells, vars }: State, at: number): boolean {
  return vars[SCANS_BORDER] !== 0 || (at >= width && at < cells.length - width);
}

/** The mark keeps what is written from acting twice in a step. */
export function write(state: State, at: number, cell: number): void {
  put(state, at, cell);
  if (cell === EMPTY) return;
  state.cells[at] |= MARK;
  marked[markedCount++] = at;
}

/** Changes a cell without marking it, as is right outside the scan. */
export function put(state: State, at: number, cell: number): void {
  wake(state, at);
  state.cells[at] = cell;
  if (cell === EMPTY || has(cell, Trait.round)) wakeAround(state, at);
}

/** Unmarks a cell that was written in this step and gives its place, until none is left. A cell may come twice. */
export function unmarkNext(state: State): number {
  if (markedCount === 0) return NOWHERE;
  const at = marked[--markedCount];
  state.cells[at] &= ~MARK;
  // What rests on it may have had its turn while the mark hid that it is round.
  if (has(state.cells[at], Trait.round)) wakeAround(state, at);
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

/**
 * `at % ring === 0`, without the division that would take a fifth of a step's time. Times 2³² / ring, a multiple
 * of the ring wraps round to almost 0, and no other number up to 2¹⁶ does.
 */
function startsRing(vars: Int32Array, at: number): boolean {
  return Math.imul(at, vars[RING_RECIPROCAL]) >>> 0 < vars[RING_RECIPROCAL];
}

/** Wakes every resting thing that looks at this cell to fall or to roll. */
function wakeAround(state: State, at: number): void {
  const top = above(state, at);
  wakeIfLoose(state, top);
  wakeIfLoose(state, leftOf(state, top));
  wakeIfLoose(state, rightOf(state, top));
  wakeIfLoose(state, leftOf(state, at));
  wakeIfLoose(state, rightOf(state, at));
}

function wakeIfLoose(state: State, at: number): void {
  if (has(state.cells[at], Trait.loose)) wake(state, at);
}
