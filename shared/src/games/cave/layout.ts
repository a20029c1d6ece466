// Turns a map of tiles into cells, and checks that they make a cave.

import { RIGHT } from "../../core/direction.ts";
import type { Problems } from "../../core/level.ts";
import type { TileMap } from "../../core/level-text.ts";
import { quote } from "../../core/plain-text.ts";
import { columnOf, rowOf } from "../../core/state.ts";
import { ELEMENTS, ENTRANCE, has, STEEL, Trait, WANDERER } from "./elements.ts";
import { wandererCell } from "./enemies.ts";
import { reachOf } from "./reach.ts";
import { isDoomed } from "./safety.ts";

/** The tile of each digger's start, from the first digger's on. */
const START_TILES = `${ELEMENTS[ENTRANCE].tile}2345678`;

const CELL_OF_TILE = new Map<string, number>([
  ...Object.entries(ELEMENTS)
    .filter(([, element]) => element.inLevels)
    .map(([code, element]): [string, number] => [element.tile, Number(code)]),
  ...[...START_TILES].map((tile): [string, number] => [tile, ENTRANCE]),
  [ELEMENTS[WANDERER].tile, wandererCell(RIGHT, 0)],
]);

export const TILES = [...CELL_OF_TILE.keys()].join("");

export interface Layout {
  readonly cells: Uint16Array;
  readonly starts: readonly number[];
  readonly reachableDiamonds: number;
  readonly walledOffDiamonds: number;
}

type Report = (at: number, message: string) => void;

/** Gives nothing when there is no entrance to judge the cave from. */
export function readLayout(map: TileMap, { errors, warnings }: Problems): Layout | undefined {
  const refuse: Report = (at, message) => errors.push({ message, ...map.placeOf(at) });
  const cells = Uint16Array.from(map.tiles, (tile) => CELL_OF_TILE.get(tile) ?? STEEL);
  checkBorder(map, cells, refuse);
  const firstExit = cells.findIndex((cell) => has(cell, Trait.exit));
  if (firstExit < 0) refuse(0, 'the cave has no exit; add an "X"');
  const starts = findStarts(map, refuse);
  if (starts.length === 0) return undefined;

  const reach = reachOf({ ...map, cells }, starts);
  if (firstExit >= 0 && !reach.hasExit) {
    refuse(firstExit, "the exit is walled off; open a way to it from the entrance");
  }
  const walledOffDiamonds = cells.filter((cell) => has(cell, Trait.treasure)).length - reach.diamonds;
  if (walledOffDiamonds > 0) {
    warnings.push({ message: `diamonds walled off from the entrance: ${walledOffDiamonds}` });
  }
  for (const at of starts.filter((start) => isDoomed({ ...map, cells }, start))) {
    warnings.push({ message: "something is set to fall on this start", ...map.placeOf(at) });
  }
  return { cells, starts, reachableDiamonds: reach.diamonds, walledOffDiamonds };
}

function checkBorder(map: TileMap, cells: Uint16Array, refuse: Report): void {
  cells.forEach((cell, at) => {
    const x = columnOf(map, at);
    const y = rowOf(map, at);
    const isBorder = x === 0 || y === 0 || x === map.width - 1 || y === map.height - 1;
    if (isBorder && !has(cell, Trait.wall | Trait.exit)) {
      refuse(at, `open border: found ${quote(map.tiles[at])} where only a wall "#" or the exit "X" may stand`);
    }
  });
}

function findStarts(map: TileMap, refuse: Report): number[] {
  const starts: number[] = [];
  [...START_TILES].forEach((tile, rank) => {
    const name = `${rank === 0 ? "entrance" : "start"} "${tile}"`;
    const at = map.tiles.indexOf(tile);
    if (at < 0) {
      if (rank === 0) refuse(0, `the cave has no entrance; add one "${tile}"`);
      return;
    }
    const again = map.tiles.indexOf(tile, at + 1);
    if (again >= 0) refuse(again, `a second ${name}; keep this one or the one on line ${map.placeOf(at).line}`);
    if (starts.length === rank) starts.push(at);
    else if (starts.length > 0)
      refuse(at, `${name} without a start "${START_TILES[starts.length]}"; number them in order`);
  });
  return starts;
}
