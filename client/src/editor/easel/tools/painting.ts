import { START_TILES } from "#shared/games/cave/formats/tiles.ts";
import { scatter } from "../../../views/scatter.ts";
import type { EditedGame } from "../../draft/draft.ts";
import { codeOf, type Grid } from "../../draft/grid.ts";

export const WALL = codeOf("#");
/** Dirt in a cave, and a coin in a maze. */
export const GROUND = codeOf(".");
const BLANK = codeOf(" ");

export function isStart(tile: string): boolean {
  return START_TILES.includes(tile);
}

/** A map has each start once, so painting one moves it to the stroke's last cell. */
export function painted(game: EditedGame, grid: Grid, cells: ArrayLike<number>, tile: string): Grid {
  const code = codeOf(tile);
  const tiles = grid.tiles.slice();
  if (isStart(tile) && cells.length > 0) {
    for (let at = tiles.indexOf(code); at >= 0; at = tiles.indexOf(code, at))
      tiles[at] = game === "cave" ? GROUND : BLANK;
    tiles[cells[cells.length - 1]] = code;
  } else {
    for (let index = 0; index < cells.length; index++) tiles[cells[index]] = code;
  }
  return { ...grid, tiles };
}

/** About `percent` of those cells that are bare. With the same `luck`, a box that grows keeps what it had. */
export function scattered({ tiles }: Grid, cells: readonly number[], percent: number, luck: number): number[] {
  return cells.filter((at) => (tiles[at] === GROUND || tiles[at] === BLANK) && scatter(at, luck) % 100 < percent);
}
