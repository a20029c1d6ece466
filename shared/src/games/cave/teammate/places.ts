// What a glance at a cell tells a digger.

import { LEFT, RIGHT } from "../../../core/direction.ts";
import { columnOf, rowOf, type State } from "../../../core/state.ts";
import { fixturesOf, linkOf } from "../doors.ts";
import { has, Trait } from "../elements.ts";
import { above, neighbour } from "../grid.ts";
import { hasRoomToPush } from "../surroundings.ts";

/** The cells of the cave that are at most `radius` steps from one. */
export function cellsAround(state: State, at: number, radius: number): number[] {
  const [column, row] = [columnOf(state, at), rowOf(state, at)];
  const cells = [];
  for (let y = Math.max(0, row - radius); y <= Math.min(state.height - 1, row + radius); y++) {
    const reach = radius - Math.abs(y - row);
    const last = Math.min(state.width - 1, column + reach);
    for (let x = Math.max(0, column - reach); x <= last; x++) cells.push(y * state.width + x);
  }
  return cells;
}

/** The direction in which a digger in the cell could push a heavy boulder, given help. */
export function heavyPushFrom(state: State, at: number): number | undefined {
  return [LEFT, RIGHT].find((direction) => {
    const beside = neighbour(state, at, direction);
    const cell = state.cells[beside];
    return has(cell, Trait.heavy) && has(cell, Trait.pushable) && hasRoomToPush(state, beside, direction);
  });
}

/** A link's doors, and the cells from which its plates are pressed. */
export interface Link {
  readonly index: number;
  readonly doors: number[];
  readonly stands: number[];
}

export function linksOf(state: State): Link[] {
  const links: Link[] = [];
  for (const { at, element } of fixturesOf(state)) {
    const index = linkOf(element);
    links[index] ??= { index, doors: [], stands: [] };
    if (has(element, Trait.door)) links[index].doors.push(at);
    else links[index].stands.push(above(state, at));
  }
  return links.filter(Boolean);
}
