// From a file's text to its levels. The content decides the format and the game, never the file's name.

import { looksLikeGrid } from "./find-grids.ts";
import { type Level, MAX_LEVEL_BYTES, type Parsed, type Problem, type Problems, refusal, verdictOn } from "./level.ts";
import { type LevelGrid, readLevelGrids } from "./level-grid.ts";
import { type MapFormat, readLevelText } from "./level-text.ts";
import { Settings } from "./settings.ts";
import type { TileMap } from "./tile-map.ts";

/** One level of a file, as far as all games read it alike. A game adds its own problems to the lists. */
export interface LevelSource extends Problems {
  /** The part of the file that is this level. */
  readonly text: string;
  readonly isGrid: boolean;
  /** Once the game has read its own, the rest are warned of. */
  readonly settings: Settings;
  /** Missing when it has an error, or is optional and left out. */
  readonly map?: TileMap;
}

/** How a game's levels are written. */
export interface LevelReader<L extends Level = Level> extends MapFormat {
  readonly game: string;
  /** The tile of each number in a numeric grid, from 0. Empty for a game that has no such grids. */
  readonly gridTiles: string;
  /** A grid that is walled with 0 is this game's, unless it names another. */
  readonly hasZeroForWall?: boolean;
  /** `untitled` names a level that does not name itself. The level is dropped if the source has errors. */
  read(source: LevelSource, untitled: string): Parsed<L>;
  /** The levels of a file in a format of the game's own, or nothing if it is not in one. */
  readOtherFormat?(text: string, untitled: string): Parsed<L>[] | undefined;
}

/** Every level in the text, and never none. One that names no game goes to the first reader. */
export function readLevels<L extends Level>(
  text: string,
  untitled: string,
  readers: readonly LevelReader<L>[],
): Parsed<L>[] {
  if (text.length > MAX_LEVEL_BYTES) {
    return [refusal(untitled, { message: `the file is too big: the limit is ${MAX_LEVEL_BYTES / 2 ** 20} MB` })];
  }
  for (const reader of readers) {
    const levels = reader.readOtherFormat?.(text, untitled);
    if (levels) return levels;
  }
  if (!looksLikeGrid(text)) return [readText(text, untitled, readers)];
  const grids = readLevelGrids(text);
  if ("message" in grids) return [refusal(untitled, grids)];
  return grids.map((grid, index) => readGrid(grid, grids.length > 1 ? `${untitled} ${index + 1}` : untitled, readers));
}

/** A level in our text format. */
export function readText<L extends Level>(
  text: string,
  untitled: string,
  readers: readonly LevelReader<L>[],
): Parsed<L> {
  const problems: Problems = { errors: [], warnings: [] };
  const levelText = readLevelText(text, problems);
  const settings = new Settings(levelText.settings, problems);
  const reader = readerNamedIn(settings, readers) ?? readers[0];
  const { map, proseLines } = levelText.readMap(reader);
  const parsed = reader.read({ ...problems, text, isGrid: false, settings, map }, untitled);
  settings.warnOfIgnored(proseLines, reader.manual);
  if (parsed.errors.length > 0 && !settings.placeOf("game")) parsed.warnings.push(...otherReadings(text, readers));
  return verdictOn(parsed);
}

/** For a text that names no game and fails as the first one's. */
function otherReadings(text: string, readers: readonly LevelReader[]): Problem[] {
  return readers
    .slice(1)
    .filter((reader) => !reader.isMapOptional && readText(text, "", [reader]).level)
    .map(({ game }) => ({ message: `this would be a good ${game}; if it is one, add the line "# game=${game}"` }));
}

function readGrid<L extends Level>(grid: LevelGrid, untitled: string, readers: readonly LevelReader<L>[]): Parsed<L> {
  const { text, errors, warnings } = grid;
  const settings = new Settings(grid.settings, grid);
  const implied = readers.find(({ hasZeroForWall, gridTiles }) => hasZeroForWall && grid.isWalledWithZeros(gridTiles));
  const reader = readerNamedIn(settings, readers) ?? implied ?? readers[0];
  if (reader.gridTiles === "") {
    const message = `a ${reader.game} cannot be a grid of numbers; ${reader.manual} shows how to write one`;
    return refusal(untitled, { message, ...settings.placeOf("game") }, reader.game);
  }
  const map = grid.readMap(reader.gridTiles);
  const parsed = reader.read({ errors, warnings, text, isGrid: true, settings, map }, untitled);
  settings.warnOfIgnored([], reader.manual);
  return verdictOn(parsed);
}

function readerNamedIn<R extends LevelReader>(settings: Settings, readers: readonly R[]): R | undefined {
  const games = readers.map(({ game }) => game);
  const named = settings.word("game", games);
  return readers.find(({ game }) => game === named);
}
