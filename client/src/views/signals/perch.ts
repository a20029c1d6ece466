// Where a signal's badge sits: beside its cell, on a side where it covers nothing that matters.

import { MAX_SEATS } from "#shared/core/input.ts";
import { columnOf, rowOf, type State } from "#shared/core/state.ts";
import { DIGGER, EMPTY, is } from "#shared/games/cave/elements.ts";
import { awaitsRescue } from "#shared/games/cave/rescue.ts";
import { GHOST, POSITION } from "#shared/games/cave/variables.ts";
import { LOOKS } from "../cave/looks.ts";
import { seen } from "../cave/seen.ts";
import { type Box, contains, type Point } from "../geometry.ts";

/** Best first. */
// biome-ignore format: the four sides, then the four corners
export const SIDES: readonly Point[] = [
  { x: 0, y: -1 }, { x: 1, y: 0 }, { x: -1, y: 0 }, { x: 0, y: 1 },
  { x: 1, y: -1 }, { x: -1, y: -1 }, { x: 1, y: 1 }, { x: -1, y: 1 },
];

/** It keeps the side that it `had` while it can, so as not to hop about. A crowd leaves none. */
export function clearSide(
  state: State,
  visible: Box,
  cell: Point,
  taken: readonly Point[],
  had = SIDES[0],
): Point | undefined {
  return [had, ...SIDES].find((side) => {
    const [x, y] = [cell.x + side.x, cell.y + side.y];
    if (taken.some((other) => Math.abs(other.x - x) < 0.5 && Math.abs(other.y - y) < 0.5)) return false;
    return contains(visible, { x: x + 0.5, y: y + 0.5 }) && isBare(cellIn(state, x, y));
  });
}

/** Lanterns and ghosts are in no cell, but are not to be covered either. A ghost hovers above its own lantern. */
export function rescuePlaces(state: State): Point[] {
  const { vars, width } = state;
  const places: Point[] = [];
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!awaitsRescue(state, seat)) continue;
    const [lantern, ghost] = [vars[POSITION + seat], vars[GHOST + seat]];
    for (const at of [lantern, ghost === lantern ? ghost - width : ghost])
      places.push({ x: columnOf(state, at), y: rowOf(state, at) });
  }
  return places;
}

/** Whether a badge at `place`, which may lie between cells, is over anything that can kill as it is. */
export function coversDanger(state: State, { x, y }: Point): boolean {
  const ends = (value: number): number[] => [Math.floor(value), Math.ceil(value)];
  return ends(y).some((row) => ends(x).some((column) => LOOKS[seen(cellIn(state, column, row))]?.layer === "danger"));
}

/** Soil, air or a plain wall. */
function isBare(cell: number): boolean {
  return !LOOKS[seen(cell)] && !is(cell, DIGGER);
}

function cellIn({ cells, width, height }: State, x: number, y: number): number {
  return x < 0 || x >= width || y < 0 || y >= height ? EMPTY : cells[y * width + x];
}
