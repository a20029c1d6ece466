// Options that Cavemates plays at one value only. A cave that sets another is refused.

import type { Problem } from "../../../../core/level.ts";
import { quote } from "../../../../core/plain-text.ts";
import { type Entry, FLAG, NUMBER, refuse } from "./entries.ts";

// A `*` after an element's name lets it have the prefix `SCANN_`.
const FIXED_KEYS: ReadonlyMap<string, string> = new Map([
  ["diagonalmovement", "false"],
  ["snapexplosions", "false"],
  ["bd1scheduling", "false"],
  ["dummyproperties.alwayskillsplayer", "false"],
  ["expandingwalldirection.changed", "false"],
  ["enemydirectionproperties.startbackwards", "false"],
  ["enemydirectionproperties.time", "0"],
  ["gravitation", "down"],
  ["snapeffect", "SPACE"],
  ["fireflyexplodeto", "EXPLOSION1"],
  ["butterflyexplodeto", "DIAMONDBIRTH1"],
  ["magicwallproperties", "BOULDERf* DIAMONDf*"],
  ["slimeproperties", "DIAMOND DIAMONDf* BOULDER BOULDERf* NUT NUTf*"],
]);

const FIXED_EFFECTS: ReadonlyMap<string, string> = new Map([
  ["boulderfallingeffect", "BOULDERf*"],
  ["boulderbouncingeffect", "BOULDER*"],
  ["diamondfallingeffect", "DIAMONDf*"],
  ["diamondbouncingeffect", "DIAMOND*"],
  ["diamondbirtheffect", "DIAMOND*"],
  ["explosioneffect", "SPACE"],
]);

/** They change only looks, or elements that no cave of ours can hold. */
const HARMLESS_EFFECT = /^((dirtlookslike|expandingwalllookslike|acid|bombexplosion|nitroexplosion)effect$|amoeba2)/;

/** Passes any key that is not one of these. */
export function checkFixedKey(entry: Entry, words: readonly string[], errors: Problem[]): void {
  const only = FIXED_KEYS.get(entry.key);
  if (only) checkWords(entry, entry.name, words, only, errors);
}

export function checkFixedEffect(entry: Entry, [effect, ...words]: readonly string[], errors: Problem[]): void {
  const only = FIXED_EFFECTS.get(effect.toLowerCase());
  if (only) checkWords(entry, effect, words, only, errors);
  else if (!HARMLESS_EFFECT.test(effect.toLowerCase()))
    refuse(entry, `Cavemates does not have the effect ${quote(effect)}`, errors);
}

function checkWords(entry: Entry, name: string, words: readonly string[], only: string, errors: Problem[]): void {
  if (only.split(" ").every((expected, index) => index >= words.length || means(words[index], expected))) return;
  refuse(entry, `${name} is ${quote(words.join(" "))}, but Cavemates plays only ${only.replaceAll("*", "")}`, errors);
}

function means(word: string, expected: string): boolean {
  if (expected === "false") return FLAG.read(word) === 0;
  if (expected === "0") return NUMBER.read(word) === 0;
  const plain = expected.endsWith("*") ? word.replace(/^scann_/i, "") : word;
  return plain.toLowerCase() === expected.replace("*", "").toLowerCase();
}
