// A well's map: its lowest rows for one player, between the walls and above the floor.

import type { Problem } from "../../core/level.ts";
import type { LevelSource } from "../../core/level-reader.ts";
import type { TileMap } from "../../core/tile-map.ts";
import { Piece } from "./pieces.ts";
import { EMPTY, RUBBLE, SOLO_WIDTH, WELL_HEIGHT } from "./stack.ts";
import { Tile } from "./tiles.ts";

/** Leaves room for a piece to enter and turn. */
export const MAX_STACK_ROWS = 16;

const MAP_WIDTH = SOLO_WIDTH + 2;

/** The cells of each row, from the top. None if there is no map, or it has an error. */
export function readDrawing({ map, errors }: LevelSource): number[][] {
  if (!map) return [];
  const rows = Array.from({ length: map.height - 1 }, (_, y) =>
    map.tiles.slice(y * map.width + 1, (y + 1) * map.width - 1),
  );
  const wrongFrame = frameError(map);
  const problems = wrongFrame ? [wrongFrame] : rows.flatMap((row, y) => rowError(map, row, y) ?? []);
  errors.push(...problems);
  return problems.length > 0 ? [] : rows.map((row) => [...row].map(cellOf));
}

function frameError({ width, height, tiles, placeOf }: TileMap): Problem | undefined {
  if (width !== MAP_WIDTH || height > WELL_HEIGHT + 1) {
    const limits = `${MAP_WIDTH} wide with its walls, and at most ${WELL_HEIGHT + 1} high with its floor`;
    return { message: `the map is ${width}×${height}; a well's is ${limits}`, ...placeOf(0) };
  }
  const isFrame = (at: number): boolean => at % width === 0 || at % width === width - 1 || at >= width * (height - 1);
  const at = [...tiles].findIndex((tile, index) => (tile === Tile.wall) !== isFrame(index));
  if (at < 0) return undefined;
  return { message: 'a well has "#" down both sides and along its floor, and nowhere else', ...placeOf(at) };
}

function rowError({ width, height, placeOf }: TileMap, row: string, y: number): Problem | undefined {
  const place = placeOf(y * width + 1);
  if (!row.includes(Tile.empty))
    return { message: "this row is already full; leave a gap, which is a space", ...place };
  if (row.trim() === "" || height - 1 - y <= MAX_STACK_ROWS) return undefined;
  return { message: `the stack is too high: the limit is ${MAX_STACK_ROWS} rows`, ...place };
}

function cellOf(tile: string): number {
  if (tile === Tile.empty) return EMPTY;
  return tile === Tile.rubble ? RUBBLE : Piece.square;
}
