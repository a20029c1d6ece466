// A well in our text format: settings, and perhaps a drawing of its lowest rows.

import { MAX_SECONDS, readLabels, readSeed } from "../../core/common-settings.ts";
import { hashText } from "../../core/hash.ts";
import type { Parsed } from "../../core/level.ts";
import type { LevelReader, LevelSource } from "../../core/level-reader.ts";
import { MAX_STACK_ROWS, readDrawing } from "./drawing.ts";
import type { WellLevel } from "./level.ts";
import { MAX_PACE } from "./pace.ts";
import { RUBBLE, SOLO_WIDTH, WELL_HEIGHT } from "./stack.ts";
import { Tile } from "./tiles.ts";
import { WELL_SEATS } from "./variables.ts";

const MAX_QUOTA = 9999;

export const wellReader: LevelReader<WellLevel> = {
  game: "well",
  manual: "docs/well.md",
  tiles: Tile.wall + Tile.empty + Tile.rubble + Tile.block,
  gridTiles: "",
  isMapOptional: true,
  read: readWell,
};

function readWell(source: LevelSource, untitled: string): Parsed<WellLevel> {
  const { text, settings, errors, warnings } = source;
  const drawn = readDrawing(source);
  const labels = readLabels(settings, untitled, WELL_SEATS);
  const rows = settings.integer("rows", 0, MAX_QUOTA);
  const rubbleRows = settings.integer("rubble", 0, MAX_STACK_ROWS) ?? 0;
  const seed = readSeed(settings);
  if (source.map && rubbleRows > 0) {
    errors.push({ message: 'the well has both a map and "rubble"; keep one', ...settings.placeOf("rubble") });
  }
  const quota = rows ?? rubbleRows + drawn.filter((row) => row.includes(RUBBLE)).length;
  const level: WellLevel = {
    ...labels,
    game: "well",
    width: SOLO_WIDTH,
    height: WELL_HEIGHT,
    quota,
    isDig: rows === undefined && quota > 0,
    pace: settings.integer("pace", 1, MAX_PACE) ?? 1,
    time: settings.integer("time", 1, MAX_SECONDS),
    drawn,
    rubbleRows,
    seed: seed ?? hashText([quota, rubbleRows, drawn].join()),
    isEndless: quota === 0,
    drawsSeed: quota === 0 && seed === undefined,
    text,
    difficulty: 1,
    harder: [],
  };
  return { game: level.game, name: level.name, level, errors, warnings };
}
