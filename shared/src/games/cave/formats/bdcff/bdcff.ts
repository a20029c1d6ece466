// BDCFF, the community's format for sets of classic caves. docs/formats.md says what we make of it.

import { MAX_LEVELS_A_FILE, type Parsed, type Problem, refusal } from "../../../../core/level.ts";
import type { CaveLevel } from "../../level.ts";
import { type CaveDraft, type CaveSet, draftCave, finishCave, labelIn } from "./cave.ts";
import { entryOf, problemOn } from "./entries.ts";
import { workOfInspecting } from "./inspection.ts";
import { readMapCodes } from "./map.ts";
import { affectsPlay, readSetOptions } from "./options.ts";
import { readSections, type SetSection } from "./sections.ts";
import { slipsIn } from "./slips.ts";

/** Also the version of a file that names none. */
const OLD_VERSION = 0.32;

// How many cells a file may have drawn to check it, so that the time that takes stays in line with its size.
const FREE_WORK = 30_000_000;
const WORK_A_CHARACTER = 50;

export function looksLikeBdcff(text: string): boolean {
  const hasTag = (names: string): boolean => new RegExp(`^[ \\t\\ufeff]*\\[ *(${names}) *\\]`, "im").test(text);
  return hasTag("bdcff") || (hasTag("cave|game") && hasTag("map|objects|/cave|/game"));
}

export function parseBdcff(text: string, untitled: string): Parsed<CaveLevel>[] {
  const sections = readSections(text);
  const caves = sections.flatMap((section) => section.caves);
  if (caves.length === 0) return [refusal(untitled, { message: "this BDCFF file has no [cave]", line: 1, column: 1 })];
  if (caves.length > MAX_LEVELS_A_FILE) {
    return [
      refusal(
        untitled,
        problemOn(caves[MAX_LEVELS_A_FILE].tag, `too many caves: the limit is ${MAX_LEVELS_A_FILE} a file`),
      ),
    ];
  }
  const allowance = FREE_WORK + WORK_A_CHARACTER * text.length;
  const drafts = draftCaves(sections, untitled, allowance);
  if (drafts) return drafts.map(finishCave);
  const limit = `${Math.floor(allowance / 1e6)} million cells for a file of this size`;
  return [refusal(untitled, { message: `its caves take too much drawing: the limit is ${limit}; split the file` })];
}

/** Gives nothing, as soon as it is plain that drawing them would be more work than is allowed. */
function draftCaves(sections: readonly SetSection[], untitled: string, allowance: number): CaveDraft[] | undefined {
  const drafts: CaveDraft[] = [];
  let work = 0;
  for (const section of sections) {
    const set = readSet(section, untitled);
    for (const [index, cave] of section.caves.entries()) {
      // The set's warnings are given once, with its first cave.
      const draft = draftCave(cave, index === 0 ? set : { ...set, warnings: [] }, `Cave ${index + 1}`);
      work += workOfInspecting(draft);
      if (work > allowance) return undefined;
      drafts.push(draft);
    }
  }
  return drafts;
}

function readSet(section: SetSection, untitled: string): CaveSet {
  const header = section.header.map(entryOf);
  const settings = [...header.filter(({ key }) => key === "engine"), ...section.settings.map(entryOf)];
  const version = header.findLast(({ key }) => key === "version")?.value;
  const isOld = version === undefined || Number.parseFloat(version) === OLD_VERSION;
  const astray = header.find((entry) => entry.key !== "engine" && affectsPlay(entry));
  const errors: Problem[] = [];
  const mapErrors: Problem[] = [];
  const warnings = slipsIn(settings);
  if (astray) warnings.push(problemOn(astray.line, `${astray.name} is ignored here; it belongs in [game] or [cave]`));
  if (section.strayTag) warnings.push(problemOn(section.strayTag, "this is ignored, since no [cave] comes before it"));
  return {
    labels: {
      name: labelIn([...header, ...settings], "name") || untitled,
      author: labelIn([...header, ...settings], "author"),
      size: section.caves.length,
    },
    isOld,
    options: readSetOptions(settings, errors),
    sizeLine: settings.findLast(({ key }) => key === "size")?.line,
    mapCodes: readMapCodes(section.mapCodes, mapErrors),
    errors,
    mapErrors,
    warnings,
    preamble: [
      "[BDCFF]",
      `Version=${isOld ? OLD_VERSION : 0.5}`,
      "[mapcodes]",
      ...section.mapCodes.map(({ text }) => text),
      "[/mapcodes]",
      "[game]",
      ...settings
        .filter((entry) => affectsPlay(entry) || /^(name|author)$/.test(entry.key))
        .map(({ line }) => line.text),
    ].join("\n"),
  };
}
