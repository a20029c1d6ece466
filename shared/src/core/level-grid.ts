// Numeric grids, as far as all games share them: a JSON array of rows, an object with `map` beside
// its settings, or either of those in the middle of pasted source code.

import { findGroups, type Group, isGroup, itemsOf, MAX_GROUPS, type Token, unquoted } from "./brackets.ts";
import { MAX_PROBLEMS, type Place, type Problem, type Problems } from "./level.ts";
import { placesIn, withoutMark } from "./lines.ts";
import { quote } from "./plain-text.ts";
import type { Setting } from "./settings.ts";
import { MAX_SIDE } from "./state.ts";
import { commonest, MIN_SIDE, sizeError, type TileMap, unevenRowError } from "./tile-map.ts";

export interface LevelGrid extends Problems {
  /** The part of the file that is this level. */
  readonly text: string;
  readonly isBare: boolean;
  readonly settings: readonly Setting[];
  /** Missing when the grid has an error. */
  readonly map?: TileMap;
}

interface Source {
  readonly text: string;
  /** The tile that each number stands for, from 0. */
  readonly tiles: string;
  placeOf(offset: number): Place;
}

const SETTING_NAME = /^(required\w*|\w*required|diamonds|time)$/i;

/** It has two lists that start with a number, or it starts as JSON does. A comment of our text format counts for nothing. */
export function looksLikeGrid(text: string): boolean {
  const code = text.replace(/^[ \t]*#.*/gm, "");
  const rowStart = /\[\s*["']?-?\d[\d.]*["']?[\s,]+["']?-?\d/g;
  return (rowStart.test(code) && rowStart.test(code)) || /^\s*(\{\s*["'}]|\[\s*[[\]])/.test(code);
}

/** Every level in the text, or why none can be made out. `tiles` has the tile of each number, from 0. */
export function readLevelGrids(fileText: string, tiles: string): LevelGrid[] | Problem {
  const text = withoutMark(fileText);
  const source: Source = { text, tiles, placeOf: placesIn(text) };
  const groups = findGroups(text, isOversized);
  if (groups.length > MAX_GROUPS) return { message: `too many lists and objects: the limit is ${MAX_GROUPS} a file` };
  const oversized = groups.findLast(isOversized);
  if (oversized) {
    const message = `this grid is too big: the limit is ${MAX_SIDE}×${MAX_SIDE} cells`;
    return { message, ...source.placeOf(oversized.offset) };
  }

  const grids = withoutOtherTables(groups.filter(isTable), tiles.length);
  const isLevelPart = (group: Group): boolean => isTable(group) || (group.text === "{" && group.parts.some(isTable));
  const unclosed = groups.findLast((group) => !group.end && (grids.length === 0 || isLevelPart(group)));
  if (unclosed) {
    const message = `this ${quote(unclosed.text)} is never closed; is a bracket missing, or the file cut short?`;
    return { message, ...source.placeOf(unclosed.offset) };
  }
  if (grids.length === 0) {
    return {
      message: "there is no grid of numbers here; docs/formats.md shows what one looks like",
      line: 1,
      column: 1,
    };
  }

  const holders = holdersOf(grids);
  const levels = grids.map((grid) => readLevel(source, grid, holders.get(grid)));
  const holding = new Set(holders.values());
  levels[0].warnings.push(
    ...strayWarnings(
      source,
      groups.filter((group) => !holding.has(group)),
    ),
  );
  return levels;
}

function isRow(part: Token | undefined): part is Group {
  return part?.text === "[" && isGroup(part) && part.parts.some(({ text }) => /^["']?[-+]?\d/.test(text));
}

function isTable(part: Token): boolean {
  return part.text === "[" && isGroup(part) && part.parts.some(isRow);
}

/** Asked as each row ends, so that a huge grid is refused without being read to its end. */
function isOversized({ text, parts }: Group): boolean {
  const row = parts.at(-1);
  if (text !== "[" || parts.length <= 2 * (MIN_SIDE - 1) || !isRow(row)) return false;
  // Each number but the last has a comma after it, and so has each row.
  const isLong = row.parts.length > 2 * (MAX_SIDE + 1) || parts.length > 2 * (MAX_SIDE + 1);
  return isLong && row.parts.length >= 2 * MIN_SIDE - 1 && row.parts.every(({ text: cell }) => cell.length <= 2);
}

/** Source code has other tables of numbers: offsets, colours, the shapes of pieces. */
function withoutOtherTables(tables: readonly Group[], tileCount: number): Group[] {
  const isLevel = (table: Group): boolean => {
    const rows = table.parts.filter(isRow);
    const numbers = rows.flatMap(({ parts }) =>
      parts.filter(({ text }) => text !== ",").map((part) => Number(unquoted(part))),
    );
    const tiles = numbers.filter((number) => number >= 0 && number < tileCount);
    const isBigEnough = rows.length >= MIN_SIDE && numbers.length >= MIN_SIDE * rows.length;
    return isBigEnough && 4 * tiles.length > 3 * numbers.length && new Set(tiles.filter(Boolean)).size > 1;
  };
  const levels = tables.length > 1 ? tables.filter(isLevel) : [];
  if (levels.length > 0 || tables.length === 0) return levels;
  // Reading the biggest will say what is wrong with it.
  const sizeOf = ({ offset, end = offset }: Group): number => end - offset;
  return [tables.reduce((biggest, table) => (sizeOf(table) > sizeOf(biggest) ? table : biggest))];
}

/** The object that holds a grid's settings: the one around it, if that holds no other grid. */
function holdersOf(grids: readonly Group[]): Map<Group, Group> {
  const counts = new Map<Group | undefined, number>();
  for (const { parent } of grids) counts.set(parent, (counts.get(parent) ?? 0) + 1);
  const isHolder = (group: Group): boolean => group.text === "{" && counts.get(group) === 1;
  const isValue = ({ parts }: Group, grid: Group): boolean => parts[parts.indexOf(grid) - 1]?.text === ":";
  return new Map(
    grids.flatMap((grid) =>
      grid.parent && isHolder(grid.parent) && isValue(grid.parent, grid) ? [[grid, grid.parent]] : [],
    ),
  );
}

function readLevel(source: Source, grid: Group, holder: Group | undefined): LevelGrid {
  const errors: Problem[] = [];
  const { offset, end } = holder ?? grid;
  const settings = holder ? readSettings(source, holder, grid, errors) : [];
  const map = readMap(source, grid, errors);
  return { text: source.text.slice(offset, end), isBare: !holder, settings, map, errors, warnings: [] };
}

function readSettings({ placeOf }: Source, holder: Group, grid: Group, errors: Problem[]): Setting[] {
  return itemsOf(holder).flatMap(([key, colon, ...value]) => {
    if (colon?.text !== ":") return [];
    const place = placeOf(key.offset);
    const second = value.findIndex(({ text }) => text === ":");
    if (second > 0) errors.push({ message: "a comma is missing before this", ...placeOf(value[second - 1].offset) });
    if (second > 0 || value.includes(grid) || value[0]?.text === "null") return [];
    const words = value.map((part) => (isGroup(part) ? `${part.text}…` : unquoted(part)));
    return { key: unquoted(key), value: words.join(" "), place };
  });
}

function readMap({ tiles, placeOf }: Source, grid: Group, errors: Problem[]): TileMap | undefined {
  const errorCount = errors.length;
  const refuse = ({ offset }: Token, message: string): [] => {
    if (errors.length < MAX_PROBLEMS) errors.push({ message, ...placeOf(offset) });
    return [];
  };
  const entriesOf = (group: Group): Token[] =>
    itemsOf(group).flatMap((item) => {
      if (item.length === 0) return refuse(group, "there are two commas in a row here");
      return item.length > 1 ? refuse(item[1], "a comma is missing before this") : item;
    });

  const rows = entriesOf(grid).flatMap((row) =>
    row.text === "[" && isGroup(row) ? { row, cells: entriesOf(row) } : refuse(row, "a row must be a list in [ and ]"),
  );
  if (errors.length > errorCount) return undefined;
  const width = commonest(rows.map(({ cells }) => cells.length));
  const wrongSize = sizeError(width, rows.length, placeOf(grid.offset));
  if (wrongSize) errors.push(wrongSize);
  const tileOf = (cell: Token): string | undefined =>
    /^\d(\.0+)?$/.test(unquoted(cell)) ? tiles[Number(unquoted(cell))] : undefined;
  for (const { row, cells } of wrongSize ? [] : rows) {
    if (cells.length !== width) errors.push(unevenRowError(cells.length, width, placeOf(row.offset)));
    const unknown = cells.find((cell) => !tileOf(cell));
    if (unknown)
      refuse(unknown, `unknown tile ${quote(unquoted(unknown))}; a tile is a number from 0 to ${tiles.length - 1}`);
  }
  if (errors.length > errorCount) return undefined;

  const cells = rows.flatMap((row) => row.cells);
  return {
    width,
    height: rows.length,
    tiles: cells.map(tileOf).join(""),
    placeOf: (at) => placeOf(cells[at].offset),
    spell: (tile) => String(tiles.indexOf(tile)),
  };
}

/** `const required = 5` beside a grid looks like a setting, and is not one. */
function strayWarnings({ placeOf }: Source, groups: readonly Group[]): Problem[] {
  const isStray = (part: Token, index: number, parts: readonly Token[]): boolean =>
    /^[:=]$/.test(parts[index + 1]?.text) &&
    /^[1-9]/.test(parts[index + 2]?.text) &&
    part.text.length < 40 &&
    SETTING_NAME.test(unquoted(part));
  return groups
    .flatMap(({ parts }) => parts.filter(isStray))
    .slice(0, MAX_PROBLEMS)
    .map((name) => ({
      message: `${quote(unquoted(name))} is not read here; a setting goes in an object beside the grid: { map: […], required: 5 }`,
      ...placeOf(name.offset),
    }));
}
