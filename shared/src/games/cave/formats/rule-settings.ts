// The settings of our own formats that each set one rule. Reading and writing both go by this table.

import { MAX_SECONDS } from "../../../core/common-settings.ts";
import { CERTAIN } from "../../../core/random.ts";
import type { Settings } from "../../../core/settings.ts";
import { MAX_SIDE } from "../../../core/state.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { JIFFIES_PER_TICK } from "../clock.ts";
import { AMOEBA, DOOR, MAGIC_WALL, SLIME, TIMED_LINK, VOODOO } from "../elements.ts";
import { OWN_RULES, type Rules } from "../rules.ts";

interface RuleSetting {
  readonly key: string;
  readonly rule: keyof Rules;
  /** Missing for a yes or no. */
  readonly range?: readonly [min: number, max: number];
  /** What 1 in the setting is in the rule. */
  readonly unit?: number;
  /** It means nothing to a cave that lacks one of these. */
  readonly elements?: readonly number[];
}

const PERCENT = CERTAIN / 100;

export const RULE_SETTINGS: readonly RuleSetting[] = [
  { key: "time", rule: "time", range: [1, MAX_SECONDS] },
  { key: "second_ms", rule: "secondMs", range: [100, 10_000] },
  { key: "lives", rule: "lives", range: [0, 999] },
  { key: "speed", rule: "stepJiffies", range: [1, 60], unit: JIFFIES_PER_TICK },
  { key: "gravity", rule: "stepsPerFall", range: [1, 100] },
  { key: "enemy_speed", rule: "stepsPerEnemyMove", range: [1, 100] },
  { key: "chase", rule: "chaseChance", range: [0, 100], unit: PERCENT },
  { key: "points", rule: "diamondPoints", range: [0, 9999] },
  { key: "extra_points", rule: "extraDiamondPoints", range: [0, 9999] },
  { key: "time_points", rule: "secondPoints", range: [0, 9999] },
  { key: "amoeba_time", rule: "amoebaTime", range: [0, MAX_SECONDS], elements: [AMOEBA] },
  { key: "amoeba_limit", rule: "amoebaLimit", range: [0, MAX_SIDE * MAX_SIDE], elements: [AMOEBA] },
  { key: "magic_time", rule: "magicTime", range: [0, MAX_SECONDS], elements: [MAGIC_WALL] },
  { key: "magic_stops_amoeba", rule: "magicEnclosesAmoeba", elements: [MAGIC_WALL, AMOEBA] },
  { key: "slime", rule: "slimeChance", range: [0, 100], unit: PERCENT, elements: [SLIME] },
  { key: "voodoo_collects", rule: "voodooCollects", elements: [VOODOO] },
  { key: "voodoo_crushable", rule: "isVoodooCrushable", elements: [VOODOO] },
  { key: "voodoo_graves", rule: "voodooLeavesGrave", elements: [VOODOO] },
  { key: "penalty", rule: "penaltyTime", range: [0, MAX_SECONDS], elements: [VOODOO] },
  { key: "door_time", rule: "doorTicks", range: [1, 999], unit: TICKS_PER_SECOND, elements: [DOOR + TIMED_LINK] },
];

export function readRules(settings: Settings): Rules {
  const given = RULE_SETTINGS.flatMap(({ key, rule, range, unit = 1 }) => {
    const value = range ? settings.integer(key, ...range) : settings.flag(key);
    return value === undefined ? [] : [[rule, typeof value === "number" ? value * unit : value]];
  });
  return { ...OWN_RULES, ...Object.fromEntries(given) };
}

/** The nearest that a setting can come to a rule. */
export function settingFor({ rule, range, unit = 1 }: RuleSetting, rules: Rules): string {
  if (!range) return rules[rule] ? "yes" : "no";
  return String(Math.min(Math.max(Math.round(Number(rules[rule]) / unit), range[0]), range[1]));
}
