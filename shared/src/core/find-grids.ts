// Finds the numeric grids among the other brackets of a file.

import { findGroups, type Group, isGroup, MAX_GROUPS, MAX_PARTS, type Token, unquoted } from "./brackets.ts";
import { quote } from "./plain-text.ts";
import { MAX_SIDE } from "./state.ts";
import { MIN_SIDE } from "./tile-map.ts";

export interface FoundGrid {
  readonly grid: Group;
  /** The object that has it beside its settings, unless it is bare. */
  readonly holder?: Group;
}

interface Failure {
  readonly message: string;
  readonly offset: number;
}

/** It has two lists that start with a number, or it starts as JSON does. A comment of our text format counts for nothing. */
export function looksLikeGrid(text: string): boolean {
  const code = text.replace(/^[ \t]*#.*/gm, "");
  const rowStart = /\[\s*["']?-?\d[\d.]*["']?[\s,]+["']?-?\d/g;
  return (rowStart.test(code) && rowStart.test(code)) || /^\s*(\{\s*["'}]|\[\s*[[\]])/.test(code);
}

/** Gives at least one, or why not. */
export function findGrids(text: string): FoundGrid[] | Failure {
  const groups = findGroups(text, isOversized);
  if (groups.length > MAX_GROUPS)
    return { message: `too many lists and objects: the limit is ${MAX_GROUPS} a file`, offset: 0 };
  const tooBig = groups.findLast((group) => isOversized(group) || (group.parent && group.parts.length > MAX_PARTS));
  if (tooBig)
    return { message: `this is too big: the limit for a grid is ${MAX_SIDE}×${MAX_SIDE} cells`, offset: tooBig.offset };

  const keys = keysOf(groups);
  if (groups.some((group) => keys.get(group) === "inputs") && /"format"\s*:/.test(text)) {
    return { message: 'this is a replay, not a level; "cavemates verify" plays it', offset: 0 };
  }
  const grids = levelsAmong(groups.filter(isTable), keys);
  const isLevelPart = (group: Group): boolean => isTable(group) || (group.text === "{" && group.parts.some(isTable));
  const unclosed = groups.findLast((group) => !group.end && (grids.length === 0 || isLevelPart(group)));
  if (unclosed) {
    const message = `this ${quote(unclosed.text)} is never closed; is a bracket missing, or the file cut short?`;
    return { message, offset: unclosed.offset };
  }
  if (grids.length === 0) {
    return { message: "there is no grid of numbers here: a list of rows, like [[4,4,4], [4,6,5], [4,4,4]]", offset: 0 };
  }

  const counts = new Map<Group | undefined, number>();
  for (const { parent } of grids) counts.set(parent, (counts.get(parent) ?? 0) + 1);
  return grids.map((grid) => ({
    grid,
    holder: keys.has(grid) && counts.get(grid.parent) === 1 ? grid.parent : undefined,
  }));
}

/** The key, in lower case, of each group that is a value in an object. */
function keysOf(groups: readonly Group[]): Map<Token, string> {
  const keys = new Map<Token, string>();
  for (const { parts } of groups.filter(({ text }) => text === "{")) {
    parts.forEach((part, index) => {
      if (index >= 2 && isGroup(part) && parts[index - 1].text === ":")
        keys.set(part, unquoted(parts[index - 2]).toLowerCase());
    });
  }
  return keys;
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

/**
 * Source code has other tables of numbers: offsets, colours, the shapes of pieces. A `map` is a
 * level however wrong it is, and so is a level's fellow in a list; what stands beside a `map` is not.
 */
function levelsAmong(tables: readonly Group[], keys: ReadonlyMap<Token, string>): Group[] {
  const isMap = (table: Group): boolean => keys.get(table) === "map";
  const holders = new Set(tables.filter(isMap).map(({ parent }) => parent));
  const likely = new Set(
    tables.filter((table) => isMap(table) || (!holders.has(table.parent) && looksLikeLevel(table))),
  );
  const lists = new Set([...likely].map(({ parent }) => parent).filter((parent) => parent?.text === "["));
  const levels = tables.filter((table) => likely.has(table) || lists.has(table.parent));
  if (levels.length > 0 || tables.length === 0) return levels;
  // Reading the biggest will say what is wrong with it.
  const sizeOf = ({ offset, end = offset }: Group): number => end - offset;
  return [tables.reduce((biggest, table) => (sizeOf(table) > sizeOf(biggest) ? table : biggest))];
}

/** It is big enough, most of its numbers are single digits, and it holds more than one kind of thing. */
function looksLikeLevel(table: Group): boolean {
  const rows = table.parts.filter(isRow);
  const numbers = rows.flatMap(({ parts }) =>
    parts.filter(({ text }) => text !== ",").map((part) => Number(unquoted(part))),
  );
  const small = numbers.filter((number) => number >= 0 && number <= 9);
  const isBigEnough = rows.length >= MIN_SIDE && numbers.length >= MIN_SIDE * rows.length;
  return isBigEnough && 4 * small.length > 3 * numbers.length && new Set(small.filter(Boolean)).size > 1;
}
