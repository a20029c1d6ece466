// Finding levels in a list that may hold thousands.

import type { LevelListing } from "#shared/net/protocol.ts";
import { levelText } from "../../../text.ts";

export interface Filter {
  readonly query: string;
  /** Empty for all. */
  readonly setId: string;
  readonly isOnlyNew: boolean;
}

export type Scores = ReadonlyMap<string, number>;

type Finder = (query: string) => LevelListing[];

/** A level is found if each word of the query is in its name, set, author or id, in any case and without accents. */
export function finderFor(levels: readonly LevelListing[]): Finder {
  const entries = levels.map(({ id, name, author, set }) =>
    fold([id, name, levelText(name), author, set?.name].join(" ")),
  );
  return (query) => {
    const words = fold(query).split(/\s+/);
    return levels.filter((_, index) => words.every((word) => entries[index].includes(word)));
  };
}

/** All of the filter but its query. */
export function passes({ id, set }: LevelListing, { setId, isOnlyNew }: Filter, scores: Scores): boolean {
  return (setId === "" || set?.id === setId) && !(isOnlyNew && scores.has(id));
}

/** Runs of levels that are in one set, or in none. */
export function groupsOf(levels: readonly LevelListing[]): LevelListing[][] {
  const groups: LevelListing[][] = [];
  levels.forEach((level, index) => {
    if (index === 0 || level.set?.id !== levels[index - 1].set?.id) groups.push([]);
    groups[groups.length - 1].push(level);
  });
  return groups;
}

function fold(words: string): string {
  return words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
