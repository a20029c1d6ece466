// Turns a map of tiles into a plan, and checks its border and its starts.

import { RIGHT } from "../../../core/direction.ts";
import { MAX_PROBLEMS, type Problems } from "../../../core/level.ts";
import { isOnBorder, type TileMap } from "../../../core/tile-map.ts";
import { ELEMENTS, ENTRANCE, has, STEEL, Trait, WANDERER } from "../elements.ts";
import { wandererCell } from "../enemies.ts";
import type { CaveLevel } from "../level.ts";

/** The tile of each digger's start, from the first digger's on. */
export const START_TILES = `${ELEMENTS[ENTRANCE].tile}2345678`;

const CELL_OF_TILE = new Map<string, number>([
  ...Object.entries(ELEMENTS)
    .filter(([, element]) => element.inLevels)
    .map(([code, element]): [string, number] => [element.tile, Number(code)]),
  ...[...START_TILES].map((tile): [string, number] => [tile, ENTRANCE]),
  [ELEMENTS[WANDERER].tile, wandererCell(RIGHT, 0)],
]);

export const TILES = [...CELL_OF_TILE.keys()].join("");

export function cellOfTile(tile: string): number {
  return CELL_OF_TILE.get(tile) ?? STEEL;
}

type Report = (at: number, message: string) => void;

/** Gives nothing when there is no entrance to judge the cave from. */
export function readTiles(map: TileMap, { errors }: Problems): Pick<CaveLevel, "plan" | "starts"> | undefined {
  const refuse: Report = (at, message) => errors.length < MAX_PROBLEMS && errors.push({ message, ...map.placeOf(at) });
  const cells = Uint16Array.from(map.tiles, cellOfTile);
  const starts = findStarts(map, refuse);
  checkBorder(map, cells, refuse);
  if (starts.length === 0) return undefined;
  const rows = Array.from({ length: map.height }, (_, y) => cells.subarray(y * map.width, (y + 1) * map.width));
  return { plan: { border: STEEL, ground: { rows }, shapes: [], wrap: "none" }, starts };
}

function checkBorder(map: TileMap, cells: Uint16Array, refuse: Report): void {
  const allowed = `a wall ${map.spell("#")} or the exit ${map.spell("X")}`;
  cells.forEach((cell, at) => {
    if (!isOnBorder(map, at) || has(cell, Trait.border)) return;
    refuse(at, `open border: found ${map.spell(map.tiles[at])} where only ${allowed} may stand`);
  });
}

function findStarts(map: TileMap, refuse: Report): number[] {
  const starts: number[] = [];
  [...START_TILES].forEach((tile, rank) => {
    const name = `${rank === 0 ? "entrance" : "start"} ${map.spell(tile)}`;
    const at = map.tiles.indexOf(tile);
    if (at < 0) {
      if (rank === 0) refuse(0, `the cave has no entrance; add one ${map.spell(tile)}`);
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
