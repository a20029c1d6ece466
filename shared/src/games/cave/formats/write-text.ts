// Writes any cave in our text format, as nearly as that can hold it.

import { MAX_LABEL_LENGTH } from "../../../core/common-settings.ts";
import { hashText } from "../../../core/hash.ts";
import { ANY_TEAM } from "../../../core/level.ts";
import { spellValue } from "../../../core/level-text.ts";
import { toLabel, toOneLine } from "../../../core/plain-text.ts";
import { CERTAIN } from "../../../core/random.ts";
import { columnOf, rowOf, type State } from "../../../core/state.ts";
import { isOnBorder } from "../../../core/tile-map.ts";
import { ELEMENTS, Trait } from "../elements.ts";
import { quotaOf } from "../hatching.ts";
import type { CaveLevel } from "../level.ts";
import { OWN_RULES, type Rules } from "../rules.ts";
import { layOut } from "../start.ts";
import { rowsOf } from "../summary.ts";
import { differencesOf, firstStepJiffies } from "./differences.ts";
import { parseText } from "./formats.ts";
import { RULE_SETTINGS, settingFor } from "./rule-settings.ts";
import { START_TILES } from "./tiles.ts";

interface Conversion {
  readonly text: string;
  /** The text's two parts. */
  readonly head: string;
  readonly rows: readonly string[];
  readonly losses: readonly string[];
  /** Why `check` would refuse the text. What else it loses is then not known. */
  readonly obstacle?: string;
}

const BORDER_TILES = Object.values(ELEMENTS).flatMap(({ tile, traits = 0 }) => (traits & Trait.border ? tile : []));

/** The text is read back to see what became of it. */
export function writeText(level: CaveLevel, seed: number): Conversion {
  const state = layOut(level, seed);
  const rows = withoutMargin(tilesOf(state, level.starts));
  const head = [labelsOf(level), settingsOf(level, state, rows, seed)]
    .map((pairs) => `# ${pairs.join(" ")}\n`)
    .join("");
  const written = { text: `${head}${rows.join("\n")}\n`, head, rows, losses: [] };
  const size = { width: rows[0].length, height: rows.length };
  const gap = [...rows.join("")].findIndex((tile, at) => isOnBorder(size, at) && !BORDER_TILES.includes(tile));
  if (gap >= 0) {
    const place = `${columnOf(size, gap)},${rowOf(size, gap)}`;
    return { ...written, obstacle: `its border is open at ${place}; ours must be steel, brick or exits` };
  }

  const { level: read, errors } = parseText(written.text, level.name);
  return read
    ? { ...written, losses: differencesOf(level, read, seed) }
    : { ...written, obstacle: errors[0].message.split(";")[0] };
}

/** A small cave is often drawn in a corner of a full-size grid that is otherwise empty. */
function withoutMargin(rows: readonly string[]): string[] {
  const isUsed = (row: string): boolean => row.trim() !== "";
  const used = rows.filter(isUsed);
  if (used.length === 0) return [...rows];
  const left = Math.min(...used.map((row) => row.search(/\S/)));
  const right = Math.max(...used.map((row) => row.trimEnd().length));
  return rows.slice(rows.findIndex(isUsed), rows.findLastIndex(isUsed) + 1).map((row) => row.slice(left, right));
}

function tilesOf(state: State, starts: readonly number[]): string[] {
  const rows = rowsOf(state, "tile").map((row) => [...row]);
  starts.forEach((at, rank) => {
    rows[Math.floor(at / state.width)][at % state.width] = START_TILES[rank];
  });
  return rows.map((row) => row.join(""));
}

function labelsOf({ name, author, hint, chapter = "" }: CaveLevel): string[] {
  const labels = { name: toLabel(name, MAX_LABEL_LENGTH), author: toLabel(author, MAX_LABEL_LENGTH), chapter, hint };
  return Object.entries(labels).flatMap(([key, label]) => (label ? `${key}=${spellValue(toOneLine(label))}` : []));
}

function settingsOf(level: CaveLevel, state: State, rows: readonly string[], seed: number): string[] {
  const { quota, hatches, players } = level;
  const rules: Rules = { ...level, stepJiffies: firstStepJiffies(level, seed), slimeChance: slimeChanceOf(level) };
  const changed = RULE_SETTINGS.filter((setting) => settingFor(setting, rules) !== settingFor(setting, OWN_RULES));
  return [
    `diamonds=${hatches ? quotaOf(state) : quota}`,
    ...changed
      .filter(({ elements = [] }) => elements.every((element) => state.cells.includes(element)))
      .map((setting) => `${setting.key}=${settingFor(setting, rules)}`),
    ...(level.par ? [`par=${level.par}`] : []),
    ...(level.theme ? [`theme=${level.theme}`] : []),
    ...(level.winsAtQuota ? ["goal=quota"] : []),
    ...(players.min === ANY_TEAM.min && players.max === ANY_TEAM.max
      ? []
      : [`players=${[...new Set([players.min, players.max])].join("-")}`]),
    ...(seed === (hatches ? level.seed : hashText(rows.join(""))) ? [] : [`seed=${seed}`]),
  ];
}

/** Each bit of the mask halves the chance that a random byte has none of them. */
function slimeChanceOf({ isSlimePredictable, slimeMask, slimeChance }: Rules): number {
  return isSlimePredictable
    ? Math.max(CERTAIN / 100, CERTAIN >> (slimeMask & 0xff).toString(2).replaceAll("0", "").length)
    : slimeChance;
}
