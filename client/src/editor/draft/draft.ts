// A level while it is edited: its map, and the text around the map word for word, so that comments last.

import type { Parsed } from "#shared/core/level.ts";
import { outlineOf } from "#shared/core/level-outline.ts";
import { MAX_SIDE } from "#shared/core/state.ts";
import { commonest, MIN_SIDE } from "#shared/core/tile-map.ts";
import { caveReader } from "#shared/games/cave/formats/formats.ts";
import { parseLevels } from "#shared/games/games.ts";
import { mazeReader } from "#shared/games/maze/reader/reader.ts";
import { UNTITLED } from "#shared/net/caves.ts";
import { type Grid, gridOf, rowsOf } from "./grid.ts";
import { settingIn, withSettingIn } from "./setting-lines.ts";

export const READERS = { cave: caveReader, maze: mazeReader } as const;
export type EditedGame = keyof typeof READERS;

/** Never changed: an edit makes another. */
export interface Draft {
  readonly game: EditedGame;
  readonly grid: Grid;
  /** The settings and comments above the map, and those below it. Each line has its end. */
  readonly head: string;
  readonly foot: string;
  /** The text as it was typed, where the parts above do not give it back. An edit of one of them ends it. */
  readonly typed?: string;
}

export function textOf({ head, grid, foot, typed }: Draft): string {
  return typed ?? `${head}${rowsOf(grid).join("\n")}\n${foot}`;
}

/** What `check` makes of the draft's text. */
export function readDraft(draft: Draft): Parsed {
  return parseLevels(textOf(draft), UNTITLED)[0];
}

/** Takes any text as our text format. While it has no map of a size that can be drawn, `lastGrid` stands in. */
export function draftFrom(text: string, lastGrid: Grid): Draft {
  const game = settingIn(text, "game")?.toLowerCase() === "maze" ? "maze" : "cave";
  const { head, rows, foot } = outlineOf(text, READERS[game]);
  const width = commonest(rows.map((row) => row.trimEnd().length));
  const fits = [width, rows.length].every((side) => side >= MIN_SIDE && side <= MAX_SIDE);
  const draft = { game, head, foot, grid: fits ? gridOf(rows, width) : lastGrid } as const;
  return textOf(draft) === text ? draft : { ...draft, typed: text };
}

export function withGrid({ game, head, foot }: Draft, grid: Grid): Draft {
  return { game, head, foot, grid };
}

/** As it is written, whether or not that is a good value. */
export function settingOf({ head, foot }: Draft, key: string): string | undefined {
  return settingIn(head, key) ?? settingIn(foot, key);
}

/** An empty value takes the setting out. The rest of the text stays as it is. */
export function withSetting({ game, grid, head, foot }: Draft, key: string, value: string): Draft {
  if (settingIn(head, key) === undefined && settingIn(foot, key) !== undefined)
    return { game, grid, head, foot: withSettingIn(foot, key, value) };
  return { game, grid, head: withSettingIn(head, key, value), foot: withSettingIn(foot, key, "") };
}
