// A maze in our text format or as a numeric grid, from its map and settings on.

import { MAX_SECONDS, readLabels, readSeed } from "../../../core/common-settings.ts";
import { hashText } from "../../../core/hash.ts";
import type { Parsed } from "../../../core/level.ts";
import type { LevelReader, LevelSource } from "../../../core/level-reader.ts";
import { isCoin, PATH } from "../cells.ts";
import type { MazeLevel } from "../level.ts";
import { THEMES } from "../themes.ts";
import { MAZE_SEATS } from "../variables.ts";
import { readGhostCounts, readGhosts } from "./ghost-starts.ts";
import { errorsOf, warningsOf } from "./inspection.ts";
import { readRules } from "./rule-settings.ts";
import { readStarts } from "./starts.ts";
import { floorOf, GRID_TILES, TILES } from "./tiles.ts";

export const mazeReader: LevelReader<MazeLevel> = {
  game: "maze",
  manual: "docs/maze.md",
  tiles: TILES,
  gridTiles: GRID_TILES,
  hasZeroForWall: true,
  read,
};

function read(source: LevelSource, untitled: string): Parsed<MazeLevel> {
  const { map, text, settings, errors, warnings } = source;
  const labels = readLabels(settings, untitled, MAZE_SEATS);
  const rules = readRules(settings);
  const counts = readGhostCounts(settings);
  const theme = settings.word("theme", THEMES) ?? THEMES[hashText(labels.name) % THEMES.length];
  const time = settings.integer("time", 1, MAX_SECONDS);
  const seed = readSeed(settings);
  const parsed = { game: "maze", name: labels.name, errors, warnings };
  if (!map) return parsed;

  const floor = floorOf(map);
  const starts = readStarts(map, floor, source);
  if (starts.length === 0) return parsed;
  // A start that we chose may have been a coin.
  floor.cells[starts[0]] = PATH;
  const level: MazeLevel = {
    ...labels,
    ...rules,
    ...floor,
    game: parsed.game,
    theme,
    time,
    starts,
    ghosts: readGhosts(map, floor, starts, counts, source),
    quota: floor.cells.filter(isCoin).length,
    seed: seed ?? hashText(map.tiles),
    text,
    difficulty: 1,
    harder: [],
  };
  errors.push(...errorsOf(level, map));
  warnings.push(...warningsOf(level, map));
  return { ...parsed, level };
}
