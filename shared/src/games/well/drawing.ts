// A well's map: its lowest rows for one player, between the walls and above the floor.

import type { Problem } from "../../core/level.ts";
import type { LevelSource } from "../../core/level-reader.ts";
import { type Line, splitLines } from "../../core/lines.ts";
import type { TileMap } from "../../core/tile-map.ts";
import { Piece } from "./pieces.ts";
import { EMPTY, RUBBLE, SOLO_WIDTH, WELL_HEIGHT } from "./stack.ts";
import { Tile } from "./tiles.ts";

/** Leaves room for a piece to enter and turn. */
export const MAX_STACK_ROWS = 16;

const MAP_WIDTH = SOLO_WIDTH + 2;
const SHORTEST_STRAY_ROW = 6;
/** A line with more kinds of character than this is taken for words. */
const MAX_ROW_VARIETY = 4;

/** The cells of each row, from the top. None if there is no map, or it has an error. */
export function readDrawing({ map, text, errors, warnings }: LevelSource): number[][] {
  if (map || errors.length === 0) warnings.push(...strayRowWarnings(text, map));
  if (!map) return [];
  const rows = Array.from({ length: map.height - 1 }, (_, y) =>
    map.tiles.slice(y * map.width + 1, (y + 1) * map.width - 1),
  );
  const wrongFrame = frameError(map);
  const problems = wrongFrame ? [wrongFrame] : rows.flatMap((row, y) => rowError(map, row, y) ?? []);
  errors.push(...problems);
  return problems.length > 0 ? [] : rows.map((row) => [...row].map(cellOf));
}

/** A well needs no map, so one in the wrong tiles would otherwise pass for a comment, unremarked. */
function strayRowWarnings(text: string, map: TileMap | undefined): Problem[] {
  const [first, last] = map ? [0, map.tiles.length - 1].map((at) => map.placeOf(at).line) : [0, 0];
  const stray = splitLines(text).find((line) => (line.number < first || line.number > last) && looksLikeRow(line));
  const message = `this line is read as a comment; a row is ${SOLO_WIDTH} of ".", "O" and space, with "#" at each end`;
  return stray ? [{ message, line: stray.number, column: 1 }] : [];
}

function looksLikeRow(line: Line): boolean {
  const text = line.text.trim();
  if (text.length < SHORTEST_STRAY_ROW || text.includes("=")) return false;
  if (/^(#|\/\/) /.test(text) && !text.endsWith("#")) return false;
  const variety = new Set(text).size;
  return variety > 1 && (variety <= MAX_ROW_VARIETY || /^[#|][^a-z]+[#|]$/.test(text));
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
