// The three ways to write a cave: our text format, a numeric grid, and BDCFF.

import type { Parsed } from "../../../core/level.ts";
import { type LevelReader, readText } from "../../../core/level-reader.ts";
import type { CaveLevel } from "../level.ts";
import { looksLikeBdcff, parseBdcff } from "./bdcff/bdcff.ts";
import { readOwnCave } from "./own-cave.ts";
import { TILES } from "./tiles.ts";

export const caveReader: LevelReader<CaveLevel> = {
  game: "cave",
  manual: "docs/levels.md",
  tiles: TILES,
  gridTiles: " .OD#XPC",
  read: readOwnCave,
  readOtherFormat: (text, untitled) => (looksLikeBdcff(text) ? parseBdcff(text, untitled) : undefined),
};

export function parseText(text: string, untitled: string): Parsed<CaveLevel> {
  return readText(text, untitled, [caveReader]);
}
