// Finding levels in a list that may hold thousands.

import type { LevelListing } from "#shared/net/protocol.ts";
import type { Kit } from "../../../games/kit.ts";
import type { Progress } from "../../../progress.ts";
import { levelText } from "../../../text.ts";

export interface Filter {
  readonly query: string;
  /** Empty for all. */
  readonly setId: string;
  readonly isOnlyNew: boolean;
}

export const NO_FILTER: Filter = { query: "", setId: "", isOnlyNew: false };

type Finder = (query: string) => LevelListing[];

/** A level is found if each word of the query is in its name, chapter, set, author or id, in any case and without accents. */
export function finderFor(levels: readonly LevelListing[]): Finder {
  const entries = levels.map(({ id, name, chapter = "", author, set }) =>
    fold([id, name, levelText(name), chapter, levelText(chapter), author, set?.name].join(" ")),
  );
  return (query) => {
    const words = fold(query).split(/\s+/);
    return levels.filter((_, index) => words.every((word) => entries[index].includes(word)));
  };
}

/** All of the filter but its query. An endless level is never cleared. */
export function passes(level: LevelListing, { setId, isOnlyNew }: Filter, progress: Progress, kit: Kit): boolean {
  const isCleared = progress.get(level.id) && !kit.isEndless?.(level.quota);
  return (setId === "" || level.set?.id === setId) && !(isOnlyNew && isCleared);
}

/** In one set or chapter, or both in none. */
export function areTogether(level: LevelListing, other: LevelListing): boolean {
  return level.set?.id === other.set?.id && level.chapter === other.chapter;
}

/** Runs of levels that are together. */
export function groupsOf(levels: readonly LevelListing[]): LevelListing[][] {
  const groups: LevelListing[][] = [];
  levels.forEach((level, index) => {
    if (index === 0 || !areTogether(level, levels[index - 1])) groups.push([]);
    groups[groups.length - 1].push(level);
  });
  return groups;
}

function fold(words: string): string {
  return words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
