// A plate works every door of its own link, and a link is just which tiles they are.

import { TIMED_LINK } from "#shared/games/cave/elements.ts";
import { codeOf, type Grid, tileAt } from "../../draft/grid.ts";
import { DOOR_TILES, PLATE_TILES } from "../kinds.ts";

/** Nothing for a cell that is neither plate nor door. */
export function linkAt(grid: Grid, at: number): number | undefined {
  const link = Math.max(PLATE_TILES.indexOf(tileAt(grid, at)), DOOR_TILES.indexOf(tileAt(grid, at)));
  return link < 0 ? undefined : link;
}

export function cellsOfLink({ tiles }: Grid, link: number): { plates: number[]; doors: number[] } {
  const cellsOf = (tile: string): number[] => {
    const cells: number[] = [];
    for (let at = tiles.indexOf(codeOf(tile)); at >= 0; at = tiles.indexOf(codeOf(tile), at + 1)) cells.push(at);
    return cells;
  };
  return { plates: cellsOf(PLATE_TILES[link]), doors: cellsOf(DOOR_TILES[link]) };
}

/** The second joins the first's link. Two that share theirs with others already get one to themselves, if one is free. */
export function linked(grid: Grid, first: number, second: number): Grid | "noFreeLink" {
  const own = linkAt(grid, first) ?? 0;
  const countOn = (link: number): number => Object.values(cellsOfLink(grid, link)).flat().length;
  const wantsOwnLink = linkAt(grid, second) === own && countOn(own) > 2;
  const link = wantsOwnLink ? [...Array(TIMED_LINK).keys()].find((other) => countOn(other) === 0) : own;
  if (link === undefined) return "noFreeLink";
  const tiles = grid.tiles.slice();
  for (const at of [first, second]) {
    tiles[at] = codeOf((PLATE_TILES.includes(tileAt(grid, at)) ? PLATE_TILES : DOOR_TILES)[link]);
  }
  return { ...grid, tiles };
}
