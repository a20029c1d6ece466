// Applies the settings of a set, and then of a cave, in the order that the format prescribes.

import type { Problem } from "../../../../core/level.ts";
import { AMOEBA_FATE, type Entry, oneOf, readWords, wordsOf } from "./entries.ts";
import { checkFixedEffect, checkFixedKey } from "./fixed-options.ts";
import { DEFAULT_OPTIONS, forEachDifficulty, type KeyName, keyNamed, model, type Options } from "./keys.ts";
import { PRESETS, type Preset } from "./presets.ts";

const ENGINE = oneOf(Object.keys(PRESETS));
/** In the order of the words of `AmoebaProperties`. */
const AMOEBA_EFFECTS = ["amoebabouldereffect", "amoebadiamondeffect"];
const ENCLOSED = 1;

/** Whether a line can make a cave that loads play differently. */
export function affectsPlay({ key, value }: Entry): boolean {
  return key === "engine" || keyNamed(key) !== undefined || (key === "effect" && /^amoeba[bd]/i.test(value));
}

export function readSetOptions(entries: readonly Entry[], errors: Problem[]): Options {
  const options = withEngineAndSize(DEFAULT_OPTIONS, entries, errors);
  for (const entry of entries) {
    // In a set alone, a preset overrules an enclosed element that stands above it.
    if (entry.key === "engine") applyEnclosedElement(options, presetOf(entry, []));
    else if (entry.key !== "size") apply(options, entry, errors);
  }
  return options;
}

export function readCaveOptions(inherited: Options, entries: readonly Entry[], errors: Problem[]): Options {
  const options = withEngineAndSize(inherited, entries, errors);
  const hasKey = (name: KeyName): boolean => entries.some(({ key, line }) => key === name && line.text.includes("="));
  if (hasKey("slimepermeability")) options.isSlimePredictable = false;
  if (hasKey("slimepermeabilityc64")) options.isSlimePredictable = true;
  if (hasKey("cavedelay") && options.cavescheduling[0] === model("ms")) options.cavescheduling = [model("plck")];
  if (hasKey("frametime")) options.cavescheduling = [model("ms")];
  for (const entry of entries) if (entry.key !== "engine" && entry.key !== "size") apply(options, entry, errors);
  return options;
}

function withEngineAndSize(earlier: Readonly<Options>, entries: readonly Entry[], errors: Problem[]): Options {
  const options = { ...earlier };
  for (const entry of entries) {
    if (entry.key === "size") apply(options, entry, errors);
    if (entry.key !== "engine") continue;
    const preset = presetOf(entry, errors);
    Object.assign(options, preset?.options);
    applyEnclosedElement(options, preset);
  }
  return options;
}

function presetOf(entry: Entry, errors: Problem[]): Preset | undefined {
  const [index] = readWords(entry, wordsOf(entry), [ENGINE], errors) ?? [];
  return Object.values(PRESETS)[index];
}

function applyEnclosedElement(options: Options, preset: Preset | undefined): void {
  if (preset?.enclosedElement === undefined) return;
  options.amoebaproperties = options.amoebaproperties.with(ENCLOSED, preset.enclosedElement);
}

/** A key that the format gives no part in play is passed over. */
function apply(options: Options, entry: Entry, errors: Problem[]): void {
  const words = wordsOf(entry);
  if (words.length === 0) return;
  const key = keyNamed(entry.key);
  if (!key) {
    if (entry.key === "effect") applyEffect(options, entry, words, errors);
    else checkFixedKey(entry, words, errors);
    return;
  }
  const name = entry.key as KeyName;
  let values = readWords(entry, words, key.words, errors);
  if (!values) return;
  if (name === "amoebathreshold")
    values = values.map((share) => Math.floor(share * (options.size[0] * options.size[1]) + 0.5));
  options[name] = key.isPerDifficulty ? forEachDifficulty(values) : [...values, ...options[name].slice(values.length)];
}

function applyEffect(options: Options, entry: Entry, words: readonly string[], errors: Problem[]): void {
  const fate = AMOEBA_EFFECTS.indexOf(words[0].toLowerCase());
  if (fate < 0) {
    checkFixedEffect(entry, words, errors);
    return;
  }
  const [element] = readWords(entry, words.slice(1), [AMOEBA_FATE], errors) ?? [];
  if (element !== undefined) options.amoebaproperties = options.amoebaproperties.with(fate, element);
}
