// One cave of a BDCFF set, at all five difficulties.

import {
  ANY_TEAM,
  type LevelSet,
  MAX_DIFFICULTY,
  type Parsed,
  type Problem,
  type Problems,
  verdictOn,
} from "../../../../core/level.ts";
import type { Line } from "../../../../core/lines.ts";
import { toLabel } from "../../../../core/plain-text.ts";
import { sizeError } from "../../../../core/tile-map.ts";
import type { CaveLevel } from "../../level.ts";
import { drawAlike, type Plan } from "../../plan.ts";
import { OWN_RULES, type Rules } from "../../rules.ts";
import { boxOf, mixOf, type Shape } from "../../shapes.ts";
import { rulesOf } from "./classic-rules.ts";
import { readDemo } from "./demos.ts";
import { type Entry, entryOf, problemOn } from "./entries.ts";
import { type Draft, inspect } from "./inspection.ts";
import type { Options } from "./keys.ts";
import { type CaveMap, type MapCodes, readMap } from "./map.ts";
import { type Drawing, readDrawings } from "./objects.ts";
import { affectsPlay, readCaveOptions } from "./options.ts";
import type { CaveSection } from "./sections.ts";
import { slipsIn } from "./slips.ts";

/** Longer than in our own formats, whose authors can be asked to shorten a name. */
const MAX_IMPORTED_LABEL_LENGTH = 100;
/** Every cave of the set repeats them. */
const MAX_INHERITED_ERRORS = 3;
const NO_PLAY_SEED = -1;
const RULE_NAMES = Object.keys(OWN_RULES) as (keyof Rules)[];

/** An old file's intermission is the top left of a full-size cave, whose other parts are border. */
const OLD_INTERMISSION = { size: [40, 22], margins: [boxOf(0, 11, 39, 21), boxOf(19, 0, 39, 21)] };

/** What the caves of a set inherit from it, its problems included. */
export interface CaveSet extends Problems {
  readonly labels: LevelSet;
  readonly isOld: boolean;
  readonly options: Options;
  readonly sizeLine?: Line;
  readonly mapCodes: MapCodes;
  /** These refuse only the caves that have a map. */
  readonly mapErrors: readonly Problem[];
  /** The start of a file that holds one of its caves alone. */
  readonly preamble: string;
}

interface Contents {
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly drawings: readonly Drawing[];
}

export interface CaveDraft extends Draft, Pick<Parsed, "name" | "demos"> {}

export function draftCave(section: CaveSection, set: CaveSet, untitled: string): CaveDraft {
  const problems: Problems = { errors: set.errors.slice(0, MAX_INHERITED_ERRORS), warnings: [...set.warnings] };
  const entries = section.settings.map(entryOf);
  const name = labelIn(entries, "name") || untitled;
  problems.warnings.push(...slipsIn(entries));
  if (section.isLeftOpen)
    problems.warnings.push(problemOn(section.tag, "the file ends before its [/cave]; is it cut short?"));
  const drawings = readDrawings(section.objects, problems.errors);
  const levels = readLevels(section, set, { name, entries, drawings }, problems);
  const demos = [...section.replays, ...section.demos].map((lines) => () => readDemo(lines));
  return { name, tag: section.tag, drawings, levels, demos, ...problems };
}

export function finishCave(draft: CaveDraft): Parsed<CaveLevel> {
  inspect(draft);
  const { name, levels, demos, errors, warnings } = draft;
  const isAlike = levels.every((level) => playAlike(level, levels[0]));
  const level = levels.at(0) && { ...levels[0], harder: isAlike ? [] : levels.slice(1) };
  return verdictOn({ game: "cave", name, level, demos, errors, warnings });
}

export function labelIn(entries: readonly Entry[], labelKey: string): string {
  return toLabel(entries.findLast(({ key }) => key === labelKey)?.value ?? "", MAX_IMPORTED_LABEL_LENGTH);
}

/** Gives none if the cave is refused before it can be drawn. */
function readLevels(
  section: CaveSection,
  set: CaveSet,
  { name, entries, drawings }: Contents,
  problems: Problems,
): CaveLevel[] {
  const { errors } = problems;
  if (section.unfinished)
    errors.push(problemOn(section.unfinished, "the file ends inside this section; is it cut short?"));
  const options = readCaveOptions(set.options, entries, errors);
  const hasMap = section.map.length > 0;
  const isOldIntermission = set.isOld && options.intermission[0] === 1 && !hasMap;
  const [width, height] = isOldIntermission ? OLD_INTERMISSION.size : options.size;
  const sizeLine = entries.findLast(({ key }) => key === "size")?.line ?? set.sizeLine ?? section.tag;
  const wrongSize = sizeError(width, height, { line: sizeLine.number, column: 1 });
  if (wrongSize) errors.push(wrongSize);
  if (hasMap) errors.push(...set.mapErrors);
  const map = hasMap && !wrongSize ? readMap(section, { width, height }, set.mapCodes, problems) : undefined;
  if (errors.length > 0) return [];

  const shared = {
    game: "cave",
    name,
    author: labelIn(entries, "author") || set.labels.author,
    set: set.labels,
    hint: "",
    width,
    height,
    // The one seed with which the cave is known to have its entrance.
    seed: 0,
    players: ANY_TEAM,
    text: `${set.preamble}\n${textOf(section, entries, name, map)}`,
    starts: [],
    harder: [],
  };
  const plans = plansOf(options, map, drawings, isOldIntermission);
  return plans.map((plan, index) => Object.assign(rulesOf(options, index), shared, { plan, difficulty: index + 1 }));
}

function plansOf(
  options: Options,
  map: CaveMap | undefined,
  drawings: readonly Drawing[],
  isOldIntermission: boolean,
): Plan[] {
  const [border] = options.initialborder;
  const mix = mixOf(options.initialfill[0], options.randomfill);
  const mapped = map && { rows: map.rows };
  const margins = isOldIntermission ? OLD_INTERMISSION.margins : [];
  const lastShapes = margins.map((box): Shape => ({ kind: "rectangle", box, outline: border, inside: border }));
  const wrapKind = options["borderproperties.lineshift"][0] ? "lines" : "torus";
  return Array.from({ length: MAX_DIFFICULTY }, (_, index) => {
    const playSeed = options["slimepredictablec64.seed"][index];
    return {
      border,
      ground: mapped ?? { mix, seed: options.randseed[index] },
      shapes: [...drawings.flatMap(({ shapes }) => shapes[index] ?? []), ...lastShapes],
      wrap: options["borderproperties.objectwraparound"][0] ? wrapKind : "none",
      playSeed: playSeed === NO_PLAY_SEED ? undefined : playSeed,
    };
  });
}

function playAlike(a: CaveLevel, b: CaveLevel): boolean {
  return (
    RULE_NAMES.every((rule) => a[rule] === b[rule]) && drawAlike(a.plan, b.plan) && a.plan.playSeed === b.plan.playSeed
  );
}

/** The cave without its stories, colours and recordings. */
function textOf(section: CaveSection, entries: readonly Entry[], name: string, map: CaveMap | undefined): string {
  return [
    "[cave]",
    `Name=${name}`,
    ...entries.filter((entry) => affectsPlay(entry) || entry.key === "author").map(({ line }) => line.text),
    ...(map ? ["[map]", ...map.texts, "[/map]"] : []),
    "[objects]",
    ...section.objects.map(({ text }) => text),
    "[/objects]\n[/cave]\n[/game]\n[/BDCFF]\n",
  ].join("\n");
}
