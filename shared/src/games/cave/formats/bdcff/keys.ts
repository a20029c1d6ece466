// The settings of a BDCFF cave that affect play: their words and their defaults.

import { MAX_DIFFICULTY } from "../../../../core/level.ts";
import { DIAMOND, DIRT, ROCK, STEEL } from "../../elements.ts";
import { AMOEBA_FATE, CHANCE, ELEMENT, FLAG, integer, NUMBER, oneOf, SEED, SHARE, type Word } from "./entries.ts";

export const TIMING_MODELS = ["ms", "bd1", "bd2", "plck", "bd1atari", "bd2ckatari"] as const;

interface Key {
  readonly words: readonly Word[];
  readonly defaults: readonly number[];
  /** It has a word for each difficulty, and the last one given fills the rest. */
  readonly isPerDifficulty?: true;
}

const SECONDS = integer(-99_999, 99_999);
const POINTS = integer(-999_999, 999_999);

const flag = (isOn: boolean): Key => ({ words: [FLAG], defaults: [Number(isOn)] });
const five = (word: Word, ...defaults: number[]): Key => ({
  words: Array(MAX_DIFFICULTY).fill(word),
  defaults: forEachDifficulty(defaults),
  isPerDifficulty: true,
});

export const KEYS = {
  size: { words: [NUMBER, NUMBER], defaults: [40, 22] },
  intermission: flag(false),
  diamondsrequired: five(NUMBER, 10),
  diamondvalue: { words: [POINTS, POINTS], defaults: [0, 0] },
  cavetime: five(SECONDS, 999),
  timevalue: five(POINTS, 1, 2, 3, 4, 5),
  paltiming: flag(false),
  cavescheduling: { words: [oneOf(TIMING_MODELS)], defaults: [model("ms")] },
  frametime: five(integer(0, 10_000), 180, 160, 140, 120),
  hatchingdelay: five(NUMBER, 21),
  cavedelay: five(integer(0, 500), 0),
  hatchingtime: five(SECONDS, 2),
  randseed: five(SEED, 0, 1, 2, 3, 4),
  initialborder: { words: [ELEMENT], defaults: [STEEL] },
  initialfill: { words: [ELEMENT], defaults: [DIRT] },
  randomfill: { words: Array(4).fill([ELEMENT, NUMBER]).flat(), defaults: Array(4).fill([DIRT, 0]).flat() },
  pushingboulderprob: { words: [CHANCE], defaults: [250_000] },
  amoebatime: five(NUMBER, 999),
  amoebagrowthprob: { words: [CHANCE, CHANCE], defaults: [31_250, 250_000] },
  /** Written as a share of the cave, and kept in cells. */
  amoebathreshold: five(SHARE, 200),
  "amoebaproperties.immediately": flag(true),
  "amoebaproperties.waitforhatching": flag(false),
  /** What it becomes when overgrown, and when enclosed. */
  amoebaproperties: { words: [AMOEBA_FATE, AMOEBA_FATE], defaults: [ROCK, DIAMOND] },
  magicwalltime: five(NUMBER, 999),
  "magicwallproperties.zeroisinfinite": flag(true),
  "magicwallproperties.waitforhatching": flag(false),
  "magicwallproperties.convertamoeba": flag(true),
  "magicwallproperties.breakscan": flag(false),
  slimepermeabilityc64: five(NUMBER, 0),
  slimepermeability: five(CHANCE, 1_000_000),
  "slimepredictablec64.seed": five(SEED, -1),
  "dummyproperties.diamondcollector": flag(false),
  "dummyproperties.penalty": flag(false),
  "dummyproperties.destructable": flag(true),
  penaltytime: five(SECONDS, 30),
  shortexplosions: flag(true),
  "borderproperties.scan": flag(true),
  "borderproperties.lineshift": flag(false),
  "borderproperties.objectwraparound": flag(false),
} satisfies Record<string, Key>;

export type KeyName = keyof typeof KEYS;

/** The words of every key, as numbers. No key sets the kind of slime: which other keys are there does. */
export type Options = Record<KeyName, readonly number[]> & { isSlimePredictable: boolean };

export const DEFAULT_OPTIONS = {
  ...Object.fromEntries(Object.entries(KEYS).map(([name, { defaults }]) => [name, defaults])),
  isSlimePredictable: true,
} as Readonly<Options>;

export function keyNamed(name: string): Key | undefined {
  return Object.hasOwn(KEYS, name) ? KEYS[name as KeyName] : undefined;
}

export function forEachDifficulty(values: readonly number[]): number[] {
  return Array.from({ length: MAX_DIFFICULTY }, (_, index) => values[Math.min(index, values.length - 1)]);
}

export function model(name: (typeof TIMING_MODELS)[number]): number {
  return TIMING_MODELS.indexOf(name);
}
