// Where a signal's badge sits: beside its cell, on a side where it covers nothing that matters.

import type { State } from "#shared/core/state.ts";
import type { Geography } from "../game-view.ts";
import { type Box, contains, type Point, wholeOf } from "../geometry.ts";

export type Sight = (x: number, y: number) => ReturnType<Geography["sightAt"]>;

/** Best first. */
// biome-ignore format: the four sides, then the four corners
export const SIDES: readonly Point[] = [
  { x: 0, y: -1 }, { x: 1, y: 0 }, { x: -1, y: 0 }, { x: 0, y: 1 },
  { x: 1, y: -1 }, { x: -1, y: -1 }, { x: 1, y: 1 }, { x: -1, y: 1 },
];

/** It keeps the side that it `had` while it can, so as not to hop about. A crowd leaves none. */
export function clearSide(
  sightAt: Sight,
  visible: Box,
  cell: Point,
  taken: readonly Point[],
  had = SIDES[0],
): Point | undefined {
  return [had, ...SIDES].find((side) => {
    const [x, y] = [cell.x + side.x, cell.y + side.y];
    if (taken.some((other) => Math.abs(other.x - x) < 0.5 && Math.abs(other.y - y) < 0.5)) return false;
    return contains(visible, { x: x + 0.5, y: y + 0.5 }) && sightAt(x, y) === "bare";
  });
}

/** Whether a badge at `place`, which may lie between cells, is over anything that can kill as it is. */
export function coversDanger(sightAt: Sight, { x, y }: Point): boolean {
  const ends = (value: number): number[] => [Math.floor(value), Math.ceil(value)];
  return ends(y).some((row) => ends(x).some((column) => sightAt(column, row) === "danger"));
}

export function sightOf(geography: Geography, state: State): Sight {
  const grid = wholeOf(state);
  return (x, y) => (contains(grid, { x, y }) ? geography.sightAt(state, y * state.width + x) : "bare");
}
