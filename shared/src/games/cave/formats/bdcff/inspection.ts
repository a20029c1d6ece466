// Draws a BDCFF cave's starting grids, to find what only a drawing shows.

import type { Problems } from "../../../../core/level.ts";
import type { Line } from "../../../../core/lines.ts";
import { FIRST_GAME_VAR } from "../../../../core/random.ts";
import { createState, type State } from "../../../../core/state.ts";
import { countElements } from "../../census.ts";
import { ENTRANCE } from "../../elements.ts";
import { quotaOf } from "../../hatching.ts";
import type { CaveLevel } from "../../level.ts";
import { drawAlike, drawPlan, type Plan } from "../../plan.ts";
import { reachOf } from "../../reach.ts";
import { workOf } from "../../shapes.ts";
import { applyRules } from "../../start.ts";
import { VAR_COUNT } from "../../variables.ts";
import { problemOn } from "./entries.ts";
import type { Drawing } from "./objects.ts";

/** A cave that has been read, but not yet drawn. */
export interface Draft extends Problems {
  /** A fault without a line of its own is put down to this one. */
  readonly tag: Line;
  readonly drawings: readonly Drawing[];
  /** One for each difficulty, or none if it is refused already. */
  readonly levels: readonly CaveLevel[];
}

/** In cells. A line of a few characters can ask for any amount of drawing. */
const MAX_CAVE_WORK = 5_000_000;

/** How many cells `inspect` would draw. */
export function workOfInspecting({ levels }: Draft): number {
  const works = distinct(levels).map(workOfLevel);
  return works.some((work) => work > MAX_CAVE_WORK) ? 0 : works.reduce((sum, work) => sum + work, 0);
}

/** Adds what it finds to the draft's problems. */
export function inspect(draft: Draft): void {
  const { tag, errors, warnings } = draft;
  const levels = distinct(draft.levels);
  if (levels.some((level) => workOfLevel(level) > MAX_CAVE_WORK)) {
    errors.push(problemOn(tag, `its objects are too big: the limit is ${MAX_CAVE_WORK / 1e6} million cells drawn`));
  }
  for (const level of levels) if (errors.length === 0) inspectGrid(level, draft);
  if (draft.levels.some(({ stepJiffies }) => stepJiffies === 0)) {
    warnings.push(problemOn(tag, "its FrameTime is 0, so its clock never runs"));
  }
  const stuck = draft.levels.find(({ hatchSteps, hatchTime }) => hatchSteps <= 0 && hatchTime <= 0);
  if (stuck) {
    warnings.push(
      problemOn(tag, `on difficulty ${stuck.difficulty} its wait for hatching is not above 0, so it never starts`),
    );
  }
}

/** Leaves out a difficulty that cannot have other entrances than the one before it. */
function distinct(levels: readonly CaveLevel[]): CaveLevel[] {
  return levels.filter(({ plan }, index) => {
    const earlier = levels[index - 1]?.plan;
    return !earlier || !drawAlike(mayGroundMatter(plan) ? plan : { ...plan, ground: earlier.ground }, earlier);
  });
}

function mayGroundMatter({ ground, shapes }: Plan): boolean {
  if ("rows" in ground) return true;
  const { base, shares } = ground.mix;
  // A scatter may read the ground, or take its seed from where the ground left the generator.
  const isIndependent = shapes.every(({ kind }) => kind !== "echo" && kind !== "scatter");
  return !isIndependent || base === ENTRANCE || shares.some(({ element }) => element === ENTRANCE);
}

function workOfLevel({ width, height, plan }: CaveLevel): number {
  return plan.shapes.reduce((sum, shape) => sum + workOf(shape, width * height), FIRST_GAME_VAR + width * height);
}

function inspectGrid(level: CaveLevel, { tag, drawings, errors, warnings }: Draft): void {
  const state = createState(level.width, level.height, VAR_COUNT);
  const stray = drawPlan(state, level.plan, level.seed);
  const culprit = stray && drawings.find(({ shapes }) => shapes.includes(stray));
  const entrances = countElements(state, ENTRANCE);
  if (culprit) {
    errors.push(problemOn(culprit.line, "this object reaches a whole side or more above or left of the cave"));
  } else if (entrances !== 1) {
    errors.push(
      problemOn(tag, `it has ${entrances || "no"} entrances on difficulty ${level.difficulty}, and needs exactly one`),
    );
  } else if (level.difficulty === 1) {
    const hopeless = whyHopeless(applyRules(state, level));
    if (hopeless) warnings.push(problemOn(tag, `${hopeless}, so it cannot be won`));
  }
}

function whyHopeless(state: State): string | undefined {
  const { diamonds, hasExit, hasOpenExit } = reachOf(state, [state.cells.indexOf(ENTRANCE)]);
  const quota = quotaOf(state);
  if (!hasExit) return "no exit is within reach";
  return quota > diamonds && !hasOpenExit ? `the quota is ${quota}, but it can give only ${diamonds}` : undefined;
}
