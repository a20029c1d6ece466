// Which generated cave someone means by an id, which may be a short form.

import { randomInt } from "node:crypto";
import { MAX_SEATS } from "#shared/core/input.ts";
import { MAX_DIFFICULTY } from "#shared/core/level.ts";
import {
  type CaveOrder,
  dailyDateOf,
  dailyOrder,
  endlessOrderOf,
  MAX_SEED,
  MIDDLE_DIFFICULTY,
} from "#shared/games/cave/generator/ids.ts";
import { UserError } from "../user-error.ts";

export interface WantedCave {
  /** The whole id. */
  readonly id: string;
  readonly order: CaveOrder;
  readonly isTodays?: boolean;
}

/** Gives nothing for an id that has nothing to do with generated caves, and says what is wrong with a bad one. */
export function wishOf(wanted: string, nowMs: number): WantedCave | undefined {
  const [kind, ...parts] = wanted.split("/");
  if (kind === "endless") return endlessWish(parts);
  if (kind === "daily") return dailyWish(parts.length === 0 ? `daily/${dateAt(nowMs)}` : wanted, dateAt(nowMs));
  return undefined;
}

function endlessWish(parts: readonly string[]): WantedCave {
  const defaults = [MIDDLE_DIFFICULTY, 1, randomInt(MAX_SEED + 1)];
  const id = ["endless", ...parts, ...defaults.slice(parts.length)].join("/");
  const order = endlessOrderOf(id);
  if (order) return { id, order };
  const ranges = `difficulty 1 to ${MAX_DIFFICULTY}, players 1 to ${MAX_SEATS} and seed 0 to ${MAX_SEED}`;
  throw new UserError(`An endless cave's id is endless/DIFFICULTY/PLAYERS/SEED, with ${ranges}.`);
}

function dailyWish(id: string, today: string): WantedCave {
  const date = dailyDateOf(id);
  // `Date.parse` takes the 30th of February for a day in March.
  if (!date || dateAt(Date.parse(date) || 0) !== date) {
    throw new UserError("A daily cave's id is daily/YYYY-MM-DD, with a date that exists.");
  }
  if (date > today) throw new UserError(`The daily cave of ${date} is not out yet: it is ${today} in UTC.`);
  return { id, order: dailyOrder(date), isTodays: date === today };
}

function dateAt(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}
