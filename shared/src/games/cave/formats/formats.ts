// The content of a file decides its format, never its name.

import { looksLikeGrid } from "../../../core/find-grids.ts";
import { MAX_LEVEL_BYTES, type Parsed, type Problems, refusal } from "../../../core/level.ts";
import { type LevelGrid, readLevelGrids } from "../../../core/level-grid.ts";
import { readLevelText } from "../../../core/level-text.ts";
import { isOnBorder, type TileMap } from "../../../core/tile-map.ts";
import type { CaveLevel } from "../level.ts";
import { looksLikeBdcff, parseBdcff } from "./bdcff/bdcff.ts";
import { parseOwnCave } from "./own-cave.ts";
import { TILES } from "./tiles.ts";

/** The tile that each number of a numeric grid stands for, from 0. */
const GRID_TILES = " .OD#XPC";

export function parseCaves(text: string, untitled: string): Parsed<CaveLevel>[] {
  if (text.length > MAX_LEVEL_BYTES) {
    return [refusal(untitled, { message: `the file is too big: the limit is ${MAX_LEVEL_BYTES / 2 ** 20} MB` })];
  }
  if (looksLikeBdcff(text)) return parseBdcff(text, untitled);
  return looksLikeGrid(text) ? parseGrids(text, untitled) : [parseText(text, untitled)];
}

export function parseText(text: string, untitled: string): Parsed<CaveLevel> {
  const problems: Problems = { errors: [], warnings: [] };
  return parseOwnCave({ ...readLevelText(text, TILES, problems), ...problems, text, mayLackExit: false }, untitled);
}

function parseGrids(text: string, untitled: string): Parsed<CaveLevel>[] {
  const grids = readLevelGrids(text, GRID_TILES);
  if ("message" in grids) return [refusal(untitled, grids)];
  return grids.map((grid, index) => parseGrid(grid, grids.length > 1 ? `${untitled} ${index + 1}` : untitled));
}

function parseGrid(grid: LevelGrid, untitled: string): Parsed<CaveLevel> {
  if (grid.isBare && grid.map && isFramedIn(GRID_TILES[0], grid.map)) {
    const message = "a grid whose border is all 0 is a maze, and this version plays only caves; a cave's wall is 4";
    return refusal(untitled, { message, ...grid.map.placeOf(0) }, "maze");
  }
  return parseOwnCave({ ...grid, proseLines: [], mayLackExit: true }, untitled);
}

function isFramedIn(tile: string, map: TileMap): boolean {
  return [...map.tiles].every((each, at) => each === tile || !isOnBorder(map, at));
}
