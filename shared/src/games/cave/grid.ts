// Reading and writing cells the way every rule must: across the edges, and leaving marks.

import { DX, DY } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { EMPTY, MARK } from "./elements.ts";
import { CaveEvent } from "./events.ts";

export type Grid = Pick<State, "width" | "height" | "cells">;

/** The grid has no outside: columns and rows wrap. Each offset is at most one side long. */
export function offset({ width, cells }: Grid, at: number, dx: number, dy: number): number {
  let to = at + dx + dy * width;
  if (dx !== 0) {
    const x = (at % width) + dx;
    if (x < 0) to += width;
    else if (x >= width) to -= width;
  }
  if (to < 0) return to + cells.length;
  return to >= cells.length ? to - cells.length : to;
}

export function neighbour(grid: Grid, at: number, direction: number): number {
  return offset(grid, at, DX[direction], DY[direction]);
}

/** The mark keeps what is written from acting twice in a step. */
export function write(grid: Grid, at: number, cell: number): void {
  grid.cells[at] = cell === EMPTY ? EMPTY : cell | MARK;
}

/** Moves a thing one cell, where it becomes `cell`, and gives its new place. */
export function move(grid: Grid, events: Events, from: number, direction: number, cell: number): number {
  const to = neighbour(grid, from, direction);
  write(grid, to, cell);
  write(grid, from, EMPTY);
  events.add(CaveEvent.moved, to, direction);
  return to;
}
