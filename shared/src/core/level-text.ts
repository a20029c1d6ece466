// Our text format, as far as all games share it: which lines are settings, and which are the map.

import { MAX_LEVEL_BYTES, type Place, type Problem, type Problems } from "./level.ts";
import { quote } from "./plain-text.ts";
import { MAX_SIDE } from "./state.ts";

const MIN_SIDE = 3;
const MAX_LINES = 2000;
const MAX_LINE_LENGTH = 2000;

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** A rectangle of known tiles. */
export interface TileMap {
  readonly width: number;
  readonly height: number;
  /** One character a cell, in reading order. */
  readonly tiles: string;
  placeOf(at: number): Place;
}

export interface LevelText {
  readonly settingLines: readonly Line[];
  /** Titles and comments. */
  readonly proseLines: readonly Line[];
  /** Missing when the map has an error. */
  readonly map?: TileMap;
}

/** `tiles` holds every character that the game allows in a map. */
export function readLevelText(text: string, tiles: string, { errors }: Problems): LevelText {
  const lines = splitLines(text, errors);
  if (!lines) return { settingLines: [], proseLines: [] };
  const rest = lines.filter((line) => !isSettingLine(line) && line.text.trim() !== "");
  const rows = new Set(withoutProseAround(rest, tiles));
  return {
    settingLines: lines.filter(isSettingLine),
    proseLines: rest.filter((line) => !rows.has(line)),
    map: readMap([...rows], tiles, errors),
  };
}

function splitLines(text: string, errors: Problem[]): Line[] | undefined {
  const lines = text.replace(/^\ufeff/, "").split(/\r{0,2}\n|\r/, MAX_LINES + 1);
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (text.length > MAX_LEVEL_BYTES || lines.length > MAX_LINES) {
    errors.push({ message: `the level is too long: the limit is ${MAX_LINES} lines` });
  } else if (long >= 0) {
    const message = `this line is too long: the limit is ${MAX_LINE_LENGTH} characters`;
    errors.push({ message, line: long + 1, column: MAX_LINE_LENGTH + 1 });
  } else {
    // Word processors and web pages put no-break spaces where blanks were typed.
    return lines.map((line, index) => ({ number: index + 1, text: line.replaceAll("\u00a0", " ") }));
  }
  return undefined;
}

/** The `#` may be forgotten: no tile is written `=`, so such a line cannot be a row. */
function isSettingLine({ text }: Line): boolean {
  return /^\s*(#.*[a-z_]|[a-z_]+)\s*=/i.test(text);
}

/** Drops a title or comment above or below the map. Inside the map, such a line is an error. */
function withoutProseAround(lines: readonly Line[], tiles: string): readonly Line[] {
  const isForeign = (character: string): boolean => !tiles.includes(character);
  const isRow = ({ text }: Line): boolean => {
    const trimmed = text.trim();
    const foreignCount = [...trimmed].filter(isForeign).length;
    // A row with a slip or two of the finger is still a row, so that the slip gets reported.
    const isWalled = /^#\S.*#$/.test(trimmed) && !/[a-z]{3}/.test(trimmed);
    return isWalled || (foreignCount < 2 && trimmed.length >= MIN_SIDE && 3 * foreignCount < trimmed.length);
  };
  return lines.slice(Math.max(0, lines.findIndex(isRow)), lines.findLastIndex(isRow) + 1);
}

function readMap(lines: readonly Line[], tiles: string, errors: Problem[]): TileMap | undefined {
  if (lines.length === 0) {
    errors.push({ message: "there is no map here; docs/levels.md shows what one looks like", line: 1, column: 1 });
    return undefined;
  }
  const indent = Math.min(...lines.map(({ text }) => text.length - text.trimStart().length));
  const rows = lines.map(({ text }) => [...text.slice(indent).trimEnd()]);
  const width = commonest(rows.map((row) => row.length));
  const height = rows.length;
  const placeAt = (x: number, y: number): Place => ({ line: lines[y].number, column: indent + x + 1 });

  if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
    const message = `the map is ${width}×${height}; each side must be ${MIN_SIDE} to ${MAX_SIDE} cells`;
    errors.push({ message, ...placeAt(0, 0) });
    return undefined;
  }

  const errorCount = errors.length;
  rows.forEach((row, y) => {
    // Blanks that reach the full width were meant as cells.
    while (row.length < width && lines[y].text[indent + row.length] === " ") row.push(" ");
    if (row.length !== width) {
      const message = `uneven rows: this row is ${row.length} tiles wide, but the map is ${width}`;
      errors.push({ message, ...placeAt(Math.min(row.length, width), y) });
    }
    const x = row.findIndex((tile) => !tiles.includes(tile));
    if (x >= 0) {
      errors.push({
        message: `unknown tile ${quote(row[x])}; the tiles are listed in docs/levels.md`,
        ...placeAt(x, y),
      });
    }
  });
  if (errors.length > errorCount) return undefined;
  return { width, height, tiles: rows.flat().join(""), placeOf: (at) => placeAt(at % width, Math.floor(at / width)) };
}

/** The first of the values that occur most often. */
function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
