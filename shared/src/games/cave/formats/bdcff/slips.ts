// The format has a reader pass over what it does not know. These are the lines of that kind that
// look like slips of the finger, and so earn a warning.

import type { Problem } from "../../../../core/level.ts";
import { quote } from "../../../../core/plain-text.ts";
import { type Entry, problemOn } from "./entries.ts";
import { KEYS } from "./keys.ts";

const KEY_NAMES = ["engine", ...Object.keys(KEYS)];
const OBJECT = /^(point|line|rectangle|fillrect|raster|add|addbackward|join|randomfillc64)$/;
/** Each key with one letter left out, and the names that our own format has for two of them. */
const NEAR_MISSES = new Map([
  ...KEY_NAMES.flatMap((key) => shortenings(key).map((short): [string, string] => [short, key])),
  ["time", "cavetime"],
  ["diamonds", "diamondsrequired"],
]);
const LONGEST_KEY = Math.max(...KEY_NAMES.map(({ length }) => length));
const MAX_SLIPS = 5;

export function slipsIn(entries: readonly Entry[]): Problem[] {
  const slips: Problem[] = [];
  for (const entry of entries) {
    const advice = slips.length < MAX_SLIPS ? adviceOn(entry) : undefined;
    if (advice) slips.push(problemOn(entry.line, `${quote(entry.name)} is ignored; ${advice}`));
  }
  return slips;
}

function adviceOn({ key, line }: Entry): string | undefined {
  if (!line.text.includes("=")) {
    return KEY_NAMES.includes(key.split(/[\s:]/, 1)[0]) ? "a setting is written key=value" : undefined;
  }
  if (OBJECT.test(key)) return "it belongs between [objects] and [/objects]";
  if (KEY_NAMES.includes(key) || key.length > LONGEST_KEY + 1) return undefined;
  const meant = NEAR_MISSES.get(key) ?? shortenings(key).find((short) => KEY_NAMES.includes(short));
  return meant && `is it meant to be ${meant}?`;
}

/** Not by a digit, since `Amoeba2Time` is a key in its own right. */
function shortenings(key: string): string[] {
  return [...key].flatMap((letter, at) => (/\d/.test(letter) ? [] : key.slice(0, at) + key.slice(at + 1)));
}
