// Numeric grids, as far as all games share them: a JSON array of rows, an object with `map` beside
// its settings, or either of those in the middle of pasted source code.

import { type Group, isGroup, itemsOf, type Token, unquoted } from "./brackets.ts";
import { type FoundGrid, findGrids } from "./find-grids.ts";
import { MAX_PROBLEMS, type Place, type Problem, type Problems } from "./level.ts";
import { placesIn, withoutByteOrderMark } from "./lines.ts";
import { quote } from "./plain-text.ts";
import type { Setting } from "./settings.ts";
import { commonest, sizeError, type TileMap, unevenRowError } from "./tile-map.ts";

export interface LevelGrid extends Problems {
  /** The part of the file that is this level. */
  readonly text: string;
  readonly settings: readonly Setting[];
  /** Whether it looks meant for a game with these `tiles`, of which 0 is the wall. */
  isWalledWithZeros(tiles: string): boolean;
  /** `tiles` has the tile of each number, from 0. Gives nothing when the grid has an error. */
  readMap(tiles: string): TileMap | undefined;
}

interface Source {
  readonly text: string;
  placeOf(offset: number): Place;
}

/** A variable with a setting's name, or a line of settings as our text format has them. */
const STRAY_SETTING =
  /(?<!\w)(required\w{0,20}|\w{0,20}required|diamonds|time)["'”]?[ \t]{0,9}[:=][ \t]{0,9}[1-9]|(?<=^#[ \t]{0,9})(\w{1,30})=/gim;

/** Every level in the text, or why none can be made out. */
export function readLevelGrids(fileText: string): LevelGrid[] | Problem {
  const text = withoutByteOrderMark(fileText);
  const source: Source = { text, placeOf: placesIn(text) };
  const found = findGrids(text);
  if ("message" in found) return { message: found.message, ...source.placeOf(found.offset) };
  const levels = found.map(({ grid, holder }) => readLevel(source, grid, holder));
  levels[0].warnings.push(...strayWarnings(source, found));
  return levels;
}

function readLevel(source: Source, grid: Group, holder: Group | undefined): LevelGrid {
  const errors: Problem[] = [];
  const { offset, end } = holder ?? grid;
  const settings = holder ? readSettings(source, holder, grid, errors) : [];
  return {
    text: source.text.slice(offset, end),
    isWalledWithZeros: (tiles) => isWalledWithZeros(grid, !holder, tiles),
    settings,
    readMap: (tiles) => readMap(source, grid, tiles, errors),
    errors,
    warnings: [],
  };
}

/**
 * A bare grid whose border is all 0 is, whatever else is in it. Any other must have no number that is not a tile,
 * and may then have tunnels.
 */
function isWalledWithZeros(grid: Group, isBare: boolean, tiles: string): boolean {
  const rows = grid.parts
    .filter(isGroup)
    .map(({ parts }) => parts.filter(({ text }) => text !== ",").map((cell) => Number(unquoted(cell))));
  const border = rows.flatMap((row, y) => (y === 0 || y === rows.length - 1 ? row : [row.at(0), row.at(-1)]));
  const walls = border.filter((cell) => cell === 0).length;
  if (isBare && walls === border.length) return true;
  return 2 * walls > border.length && rows.every((row) => row.every((cell) => cell < tiles.length));
}

function readSettings({ placeOf }: Source, holder: Group, grid: Group, errors: Problem[]): Setting[] {
  return itemsOf(holder).flatMap(([key, colon, ...value]) => {
    if (colon?.text !== ":" && colon?.text !== "=") return [];
    const place = placeOf(key.offset);
    const second = value.findIndex(({ text }) => text === ":");
    if (second > 0) errors.push({ message: "a comma is missing before this", ...placeOf(value[second - 1].offset) });
    if (second > 0 || value.includes(grid) || value[0]?.text === "null") return [];
    const words = value.map((part) => (isGroup(part) ? `${part.text}…` : unquoted(part)));
    return { key: unquoted(key), value: words.join(" "), place };
  });
}

function readMap({ placeOf }: Source, grid: Group, tiles: string, errors: Problem[]): TileMap | undefined {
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
function strayWarnings({ text, placeOf }: Source, found: readonly FoundGrid[]): Problem[] {
  const spans = found.map(({ grid, holder }) => holder ?? grid).sort((a, b) => a.offset - b.offset);
  const warnings: Problem[] = [];
  let next = 0;
  for (const { 1: variable, 2: name = variable, index } of text.matchAll(STRAY_SETTING)) {
    while (next < spans.length && (spans[next].end ?? 0) <= index) next++;
    if (spans[next]?.offset < index) continue;
    const message = `${quote(name)} is not read here; a setting goes in an object beside the grid: { map: […], required: 5 }`;
    if (warnings.push({ message, ...placeOf(index) }) === MAX_PROBLEMS) break;
  }
  return warnings;
}
