// How a cave plays differently once it is written in our text format, in words for its author.

import { Events } from "../../../core/events.ts";
import { MAX_SEATS } from "../../../core/input.ts";
import { quote, toOneLine } from "../../../core/plain-text.ts";
import { CERTAIN } from "../../../core/random.ts";
import type { State } from "../../../core/state.ts";
import { isOnBorder } from "../../../core/tile-map.ts";
import { cave } from "../cave.ts";
import { JIFFIES_PER_MS } from "../clock.ts";
import { AMOEBA, ELEMENTS, elementOf, has, MAGIC_WALL, SLIME, STEEL, Trait } from "../elements.ts";
import type { CaveLevel } from "../level.ts";
import type { Rules } from "../rules.ts";
import { FRESH_SEED } from "../shapes.ts";
import { layOut } from "../start.ts";
import { STEP_LENGTH } from "../variables.ts";
import { RULE_SETTINGS, settingFor } from "./rule-settings.ts";

interface Difference {
  readonly rules: readonly (keyof Rules)[];
  /** It matters only to a cave that holds these. */
  readonly elements?: readonly number[];
  describe(original: CaveLevel, written: CaveLevel): string;
}

const percent = (chance: number): string => `${(100 * chance) / CERTAIN}%`;

const DIFFERENCES: readonly Difference[] = [
  {
    rules: ["hatches", "lingerSteps"],
    describe: () => "the wait and the hatching: play starts at once, and ends at the last death",
  },
  {
    rules: ["pushChance"],
    describe: ({ pushChance }) => `the ${percent(pushChance)} chance of a push: every push will work`,
  },
  { rules: ["hasShortBlasts"], describe: () => "short explosions: they will last a step longer" },
  ...(["time", "diamondPoints", "extraDiamondPoints", "secondPoints"] as const).map(outOfRange),
  ...(["amoebaTime", "magicTime", "penaltyTime"] as const).map(outOfRange),
  {
    rules: ["slowGrowthChance", "fastGrowthChance"],
    elements: [AMOEBA],
    describe: (original) =>
      `amoeba's chances of growth, ${percent(original.slowGrowthChance)} and then ${percent(original.fastGrowthChance)}`,
  },
  {
    rules: ["amoebaAgesDormant"],
    elements: [AMOEBA],
    describe: () => "amoeba's wait for room: its time will run from the start",
  },
  {
    rules: ["overgrownElement", "enclosedElement"],
    elements: [AMOEBA],
    describe: ({ overgrownElement, enclosedElement }) =>
      `what amoeba becomes (${ELEMENTS[overgrownElement].name} when too big, ${ELEMENTS[enclosedElement].name} when shut in): it will be rock and diamond`,
  },
  {
    rules: ["magicBreaksScan"],
    elements: [MAGIC_WALL, AMOEBA],
    describe: () => "the way that a fall into a magic wall turns part of the amoeba",
  },
  {
    rules: ["isSlimePredictable", "slimeChance"],
    elements: [SLIME],
    describe: (_, written) =>
      `slime's exact timing: it will let things through at random, with a chance of ${percent(written.slimeChance)}`,
  },
];

export function differencesOf(original: CaveLevel, written: CaveLevel, seed: number): string[] {
  const state = layOut(original, seed);
  const differences = DIFFERENCES.filter(
    ({ rules, elements = [] }) =>
      rules.some((rule) => original[rule] !== written[rule]) &&
      elements.every((element) => state.cells.includes(element)),
  );
  const labels = (["name", "author", "hint"] as const).filter((label) => toOneLine(original[label]) !== written[label]);
  return [
    ...paceDifferences(original, written, seed),
    ...differences.map(({ describe }) => describe(original, written)),
    ...gridDifferences(original, state, layOut(written, seed), seed),
    ...(original.hatches && written.quota === 0
      ? ["a quota of 0 that never opens the exit: it will be open at once"]
      : []),
    ...labels.map((label) => `part of the ${label}: it will be ${quote(written[label])}`),
    ...(original.set ? ["its place in a set, and any colours, sounds and story"] : []),
  ];
}

/** Found by playing it, because on the old computers it depends on what is in the cave. */
export function firstStepJiffies(level: CaveLevel, seed: number): number {
  const nobody = new Int32Array(MAX_SEATS);
  const state = cave.start(level, nobody, seed);
  const events = new Events(state);
  while (cave.steps(state) === 0) cave.advance(state, nobody, events);
  return state.vars[STEP_LENGTH];
}

function outOfRange(rule: keyof Rules): Difference {
  const [setting] = RULE_SETTINGS.filter((each) => each.rule === rule);
  const describe = (original: CaveLevel): string => {
    const value = original[rule] === Number.POSITIVE_INFINITY ? "without end" : `of ${original[rule]}`;
    return `its ${setting.key} ${value}: it will be ${settingFor(setting, original)}`;
  };
  return { rules: [rule], elements: setting.elements, describe };
}

function paceDifferences(original: CaveLevel, written: CaveLevel, seed: number): string[] {
  const jiffies = firstStepJiffies(original, seed);
  if (jiffies === written.stepJiffies && !original.slowsWhenBusy) return [];
  const [before, after] = [jiffies, written.stepJiffies].map((each) => Math.round(each / JIFFIES_PER_MS));
  const varies = original.slowsWhenBusy ? ", or more when the cave is busy" : "";
  return [`the step of ${before} ms${varies}: it will always take ${after} ms`];
}

function gridDifferences(
  { plan, scansBorder, shiftsLines }: CaveLevel,
  before: State,
  after: State,
  seed: number,
): string[] {
  const changed = new Set([...before.cells].map(elementOf).filter((element) => !ELEMENTS[element].inLevels));
  const changes = [...changed].map((element) =>
    has(element, Trait.fleeting)
      ? `the stage of each ${ELEMENTS[element].name}: it will start from the first`
      : `each ${ELEMENTS[element].name}: it will start ${has(element, Trait.falling) ? "at rest" : "closed"}`,
  );
  const isSealed = after.cells.every((cell, at) => cell === STEEL || !isOnBorder(after, at));
  const isRandom =
    ("seed" in plan.ground && plan.ground.seed < 0) ||
    plan.shapes.some((shape) => shape.kind === "scatter" && shape.seed === FRESH_SEED);
  return [
    ...new Set(changes),
    ...(after.cells.length < before.cells.length ? ["the empty margin around it"] : []),
    ...(!isSealed && (shiftsLines || !scansBorder)
      ? ["how the edges join and take turns, should anything get past the border"]
      : []),
    ...(isRandom ? [`a new random fill for each seed: this is the one for ${seed}`] : []),
  ];
}
