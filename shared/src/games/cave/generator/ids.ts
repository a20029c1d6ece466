// A generated cave's id says all that it takes to make it again.

import { hashText } from "../../../core/hash.ts";
import { MAX_SEATS } from "../../../core/input.ts";
import { MAX_DIFFICULTY } from "../../../core/level.ts";

export const MIDDLE_DIFFICULTY = 3;
export const MAX_SEED = 2 ** 32 - 1;
/** Like every generated cave, it is won by one digger too. */
const DAILY_PLAYERS = 2;

export interface CaveOrder {
  /** From 1 to 5. */
  readonly difficulty: number;
  /** From 1 to 8. */
  readonly players: number;
  /** 32 bits. */
  readonly seed: number;
}

/** Gives nothing for any id but an endless cave's whole one. */
export function endlessOrderOf(id: string): CaveOrder | undefined {
  const [difficulty, players, seed] = /^endless\/([1-9])\/([1-9])\/(0|[1-9]\d*)$/.exec(id)?.slice(1).map(Number) ?? [];
  const isInRange = difficulty <= MAX_DIFFICULTY && players <= MAX_SEATS && seed <= MAX_SEED;
  return isInRange ? { difficulty, players, seed } : undefined;
}

/** The YYYY-MM-DD of a daily cave's id, whether or not there is such a day. */
export function dailyDateOf(id: string): string | undefined {
  return /^daily\/(\d{4}-\d\d-\d\d)$/.exec(id)?.[1];
}

export function dailyOrder(date: string): CaveOrder {
  return { difficulty: MIDDLE_DIFFICULTY, players: DAILY_PLAYERS, seed: hashText(date) };
}

export function generatedKindOf(id: string): "endless" | "daily" | undefined {
  if (endlessOrderOf(id)) return "endless";
  return dailyDateOf(id) ? "daily" : undefined;
}
