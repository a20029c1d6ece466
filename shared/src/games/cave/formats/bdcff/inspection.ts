// Draws each of a BDCFF cave's starting grids once, to find what only a drawing shows.

import type { Problem, Problems } from "../../../../core/level.ts";
import type { Line } from "../../../../core/lines.ts";
import { FIRST_GAME_VAR } from "../../../../core/random.ts";
import { createState } from "../../../../core/state.ts";
import { countElements, countOf } from "../../census.ts";
import { ENTRANCE, has, Trait } from "../../elements.ts";
import type { CaveLevel } from "../../level.ts";
import { drawPlan, type Plan } from "../../plan.ts";
import { workOf } from "../../shapes.ts";
import { VAR_COUNT } from "../../variables.ts";
import { problemOn } from "./entries.ts";
import type { Drawing } from "./objects.ts";

// A line of a few characters can ask for any amount of drawing. Both limits are in cells.
export const MAX_CAVE_WORK = 5_000_000;
export const MAX_FILE_WORK = 100_000_000;

/** One for each file, whose caves share its allowance. */
export class Inspector {
  private workDone = 0;

  /** `tag` is the cave's, which a fault without a line of its own is put down to. */
  inspect(levels: readonly CaveLevel[], drawings: readonly Drawing[], tag: Line, { errors, warnings }: Problems): void {
    const distinct = levels.filter((level, index) => index === 0 || !drawAlike(level.plan, levels[index - 1].plan));
    const tooMuch = this.spend(distinct.map(workOfLevel));
    if (tooMuch) errors.push(problemOn(tag, tooMuch));
    for (const level of distinct) {
      if (errors.length > 0) return;
      const error = inspectGrid(level, drawings, tag, warnings);
      if (error) errors.push(error);
    }
  }

  /** Says why not, if the work cannot be afforded. */
  private spend(works: readonly number[]): string | undefined {
    if (Math.max(...works) > MAX_CAVE_WORK)
      return `its objects are too big: the limit is ${MAX_CAVE_WORK / 1e6} million cells drawn`;
    this.workDone += works.reduce((sum, work) => sum + work);
    if (this.workDone <= MAX_FILE_WORK) return undefined;
    return `the file's caves pass the limit of ${MAX_FILE_WORK / 1e6} million cells drawn here; split the file`;
  }
}

export function drawAlike(a: Plan, b: Plan): boolean {
  const isSameGround =
    "rows" in a.ground || "rows" in b.ground ? a.ground === b.ground : a.ground.seed === b.ground.seed;
  return isSameGround && a.shapes.length === b.shapes.length && a.shapes.every((shape, i) => shape === b.shapes[i]);
}

function workOfLevel({ width, height, plan }: CaveLevel): number {
  return plan.shapes.reduce((sum, shape) => sum + workOf(shape, width * height), FIRST_GAME_VAR + width * height);
}

function inspectGrid(
  level: CaveLevel,
  drawings: readonly Drawing[],
  tag: Line,
  warnings: Problem[],
): Problem | undefined {
  const state = createState(level.width, level.height, VAR_COUNT);
  const stray = drawPlan(state, level.plan, level.seed);
  const culprit = stray && drawings.find(({ shapes }) => shapes.includes(stray));
  if (culprit) return problemOn(culprit.line, "this object reaches a whole side or more above or left of the cave");

  const entrances = countElements(state, ENTRANCE);
  if (entrances !== 1) {
    return problemOn(
      tag,
      `it has ${entrances || "no"} entrances on difficulty ${level.difficulty}, and needs exactly one`,
    );
  }
  const mayGrowExit = has(level.enclosedElement, Trait.exit) || has(level.overgrownElement, Trait.exit);
  if (level.difficulty === 1 && !mayGrowExit && countOf(state, Trait.exit) === 0) {
    warnings.push(problemOn(tag, "it has no exit, so it cannot be won"));
  }
  return undefined;
}
