import { has, Trait } from "./elements.ts";
import { findNearest } from "./flood.ts";
import type { Grid } from "./grid.ts";

export interface Reach {
  readonly diamonds: number;
  readonly hasExit: boolean;
}

/** The most that diggers from `starts` could ever get to, if they blew up everything that can be. */
export function reachOf(grid: Grid, starts: readonly number[]): Reach {
  const isReached = new Uint8Array(grid.cells.length);
  let diamonds = 0;
  let hasExit = false;
  const visit = (_: Grid, at: number): boolean => {
    if (!isReached[at] && has(grid.cells[at], Trait.treasure)) diamonds++;
    if (has(grid.cells[at], Trait.exit)) hasExit = true;
    isReached[at] = 1;
    return false;
  };
  // Blowing up an exit opens a way too, but that helps only if there is another.
  const hasSpareExit = grid.cells.filter((cell) => has(cell, Trait.exit)).length > 1;
  const canOpen = (cell: number): boolean => !has(cell, Trait.blastproof | (hasSpareExit ? 0 : Trait.exit));
  for (const start of starts) {
    if (!isReached[start]) findNearest(grid, start, canOpen, visit);
  }
  return { diamonds, hasExit };
}
