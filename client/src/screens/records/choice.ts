// Which table of records is shown. The page's address says it in the words of GET /api/records.

import type { Level } from "#shared/core/level.ts";
import { gameOf } from "#shared/games/games.ts";
import { RECORD_KINDS, type RecordKind, recordKindsOf } from "#shared/net/runs.ts";

export interface Choice {
  readonly level: string;
  readonly difficulty?: number;
  /** Missing for every size. */
  readonly players?: number;
  readonly by?: RecordKind;
  readonly peopleOnly?: boolean;
}

/** Its level may be empty. */
export function choiceIn(query: URLSearchParams): Choice {
  const countOf = (name: string): number | undefined => Number(/^[1-9]$/.exec(query.get(name) ?? "")?.[0]) || undefined;
  return {
    level: query.get("level") ?? "",
    difficulty: countOf("difficulty"),
    players: countOf("players"),
    by: RECORD_KINDS.find((kind) => kind === query.get("by")),
    peopleOnly: query.get("peopleOnly") === "true",
  };
}

/** Leaves out whatever the level has no table for, as may happen when the choice was made for another. */
export function fitted({ difficulty = 1, players = 0, by, ...rest }: Choice, level: Level): Choice {
  return {
    ...rest,
    difficulty: difficulty <= level.harder.length + 1 ? difficulty : undefined,
    players: players > 0 && players <= gameOf(level).maxSeats ? players : undefined,
    by: recordKindsOf(level).find((kind) => kind === by),
  };
}
