// Finding levels in a list that may hold thousands.

import type { LevelListing } from "#shared/net/protocol.ts";
import { levelText } from "../../../text.ts";

export type Finder = (query: string) => LevelListing[];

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
