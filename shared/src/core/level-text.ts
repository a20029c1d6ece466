// Our text format, as far as all games share it: which lines are settings, and which are the map.

import type { Place, Problem, Problems } from "./level.ts";
import { blanksBefore, hasMoreLines, type Line, splitLines } from "./lines.ts";
import { extentOfMap } from "./map-extent.ts";
import { quote } from "./plain-text.ts";
import type { Setting } from "./settings.ts";
import { commonest, sizeError, type TileMap, unevenRowError } from "./tile-map.ts";

const MAX_LINES = 200_000;
const MAX_SETTING_LINES = 200;
const MAX_SETTING_LINE_LENGTH = 2000;

/** A value is quoted, or else runs to the next key or to a comment. */
export const PAIR =
  /(?<![^\s#,;"”'])([a-z_][\w-]*)\s*=\s*(?:["“]([^"“”]*)["”]|'([^']*)'|(.*?)(?=[\s,;][a-z_][\w-]*\s*=|\s(?:#\s|\/\/)|$))/gi;

interface LevelText {
  readonly settings: readonly Setting[];
  /** The settings say which game it is, and so how its map is written. */
  readMap(format: MapFormat): MapAndProse;
}

export interface MapFormat {
  /** Every character that a map may hold. */
  readonly tiles: string;
  /** Settings alone make a level. */
  readonly isMapOptional?: boolean;
  /** The page that lists the game's tiles and settings, for messages. */
  readonly manual: string;
}

interface MapAndProse {
  /** Missing when it has an error, or is optional and left out. */
  readonly map?: TileMap;
  /** Titles and comments. */
  readonly proseLines: readonly Line[];
}

export function readLevelText(text: string, { errors }: Problems): LevelText {
  if (hasMoreLines(text, MAX_LINES)) {
    errors.push({ message: `the level is too long: the limit is ${MAX_LINES} lines` });
    return { settings: [], readMap: () => ({ proseLines: [] }) };
  }
  const lines = splitLines(text).filter((line) => line.text.trim() !== "");
  const rest = lines.filter((line) => !isSettingLine(line));
  const settingLines = lines.filter(isSettingLine);
  return {
    settings: readSettings(settingLines, errors),
    readMap(format: MapFormat): MapAndProse {
      const [first, end] = extentOfMap(rest, format.tiles);
      return {
        map: format.isMapOptional && first === end ? undefined : readMap(rest.slice(first, end), format, errors),
        proseLines: [...rest.toSpliced(first, end - first), ...settingLines.map(beforeFirstPair)],
      };
    },
  };
}

export function valueOfPair({ 2: doubleQuoted, 3: singleQuoted, 4: bare }: RegExpMatchArray): string {
  return doubleQuoted ?? singleQuoted ?? bare.trim().replace(/[,;]$/, "");
}

/** A value as it is written after `=`. It cannot hold both kinds of quote, so then an apostrophe is curled. */
export function spellValue(value: string): string {
  if (/^(-?\d[\d-]*|[a-z]+)$/.test(value)) return value;
  return /["“”]/.test(value) ? `'${value.replaceAll("'", "’")}'` : `"${value}"`;
}

/** The `#` may be forgotten: no tile is written `=`, so such a line cannot be a row. */
export function isSettingLine({ text }: Pick<Line, "text">): boolean {
  return /^\s*(#.*[a-z_]|[a-z_]+)\s*=/i.test(text);
}

function beforeFirstPair({ number, text }: Line): Line {
  return { number, text: text.slice(0, text.indexOf("=")).trimEnd().split(/\s/).slice(0, -1).join(" ") };
}

function readSettings(lines: readonly Line[], errors: Problem[]): Setting[] {
  const long = lines.find(({ text }) => text.length > MAX_SETTING_LINE_LENGTH);
  const culprit = long ?? lines.at(MAX_SETTING_LINES);
  if (culprit) {
    const limit = long ? `${MAX_SETTING_LINE_LENGTH} characters a line` : `${MAX_SETTING_LINES} lines`;
    errors.push({ message: `the settings are too long: the limit is ${limit}`, line: culprit.number, column: 1 });
    return [];
  }
  return lines.flatMap(({ text, number }) =>
    [...text.matchAll(PAIR)].flatMap((pair) => {
      const { 1: key, 4: bare, index } = pair;
      const place = { line: number, column: index + 1 };
      if (!/^["“]/.test(bare ?? "")) return { key, value: valueOfPair(pair), place };
      errors.push({ message: `the value of ${quote(key)} has no closing quote`, ...place });
      return [];
    }),
  );
}

export function indentOf(lines: readonly Line[]): number {
  return lines.reduce((least, { text }) => Math.min(least, blanksBefore(text)), Infinity);
}

function readMap(lines: readonly Line[], { tiles, manual }: MapFormat, errors: Problem[]): TileMap | undefined {
  if (lines.length === 0) {
    errors.push({ message: `there is no map here; ${manual} shows what one looks like`, line: 1, column: 1 });
    return undefined;
  }
  const indent = indentOf(lines);
  const placeAt = (x: number, y: number): Place => ({ line: lines[y].number, column: indent + x + 1 });
  const texts = lines.map(({ text }) => text.slice(indent).trimEnd());
  const width = commonest(texts.map(({ length }) => length));
  const height = lines.length;
  const wrongSize = sizeError(width, height, placeAt(0, 0));
  if (wrongSize) {
    errors.push(wrongSize);
    return undefined;
  }

  const errorCount = errors.length;
  const rows = texts.map((text, y) => {
    const row = [...text];
    // Blanks that reach the full width were meant as cells.
    while (row.length < width && lines[y].text[indent + row.length] === " ") row.push(" ");
    // An editor has trimmed the far end of a tunnel.
    if (row[0] === " " && width - row.length <= text.search(/\S/)) while (row.length < width) row.push(" ");
    if (row.length !== width) errors.push(unevenRowError(row.length, width, placeAt(Math.min(row.length, width), y)));
    const x = row.findIndex((tile) => !tiles.includes(tile));
    if (x >= 0) {
      const message = `unknown tile ${quote(row[x])}; the tiles are listed in ${manual}`;
      errors.push({ message, ...placeAt(x, y) });
    }
    return row.join("");
  });
  if (errors.length > errorCount) return undefined;
  const placeOf = (at: number): Place => placeAt(at % width, Math.floor(at / width));
  return { width, height, tiles: rows.join(""), placeOf, spell: quote };
}
