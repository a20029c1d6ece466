// From a level to its state at tick 0.

import { DIRECTION_COUNT } from "../../core/direction.ts";
import { Events } from "../../core/events.ts";
import { NO_HOUSE_RULES } from "../../core/game.ts";
import { createState, type State } from "../../core/state.ts";
import { countElements } from "./census.ts";
import { JIFFIES_PER_MS, startPace } from "./clock.ts";
import { hasFixtures, isFixture, listFixtures, workDoors } from "./doors.ts";
import { AMOEBA, BUTTERFLY, EMPTY, ENTRANCE, FIREFLY, has, otherForm, Trait } from "./elements.ts";
import { joinEdges } from "./grid.ts";
import type { CaveLevel } from "./level.ts";
import { drawPlan } from "./plan.ts";
import type { Rules } from "./rules.ts";
import { seatTeam } from "./seats.ts";
import { memoSizeFor } from "./sleep.ts";
import { THEMES, themeOf } from "./themes.ts";
import { runTimer, setTimer } from "./timers.ts";
import * as Var from "./variables.ts";

const SPECIES_LOAD = 2600;
const AMOEBA_LOAD = 5200;

/** The rules that a state keeps just as they are. */
const PLAIN_RULES = Object.entries({
  quota: Var.QUOTA,
  lives: Var.LIVES,
  diamondPoints: Var.DIAMOND_POINTS,
  extraDiamondPoints: Var.EXTRA_DIAMOND_POINTS,
  secondPoints: Var.SECOND_POINTS,
  winsAtQuota: Var.WINS_AT_QUOTA,
  stepJiffies: Var.IDLE_STEP,
  shortestStepJiffies: Var.SHORTEST_STEP,
  slowsWhenBusy: Var.SLOWS_WHEN_BUSY,
  hatches: Var.HATCHES,
  hatchSteps: Var.HATCH_STEPS,
  lingerSteps: Var.LINGER_STEPS,
  stepsPerFall: Var.STEPS_PER_FALL,
  stepsPerEnemyMove: Var.STEPS_PER_ENEMY_MOVE,
  chaseChance: Var.CHASE_CHANCE,
  pushChance: Var.PUSH_CHANCE,
  hasShortBlasts: Var.HAS_SHORT_BLASTS,
  scansBorder: Var.SCANS_BORDER,
  amoebaLimit: Var.AMOEBA_LIMIT,
  slowGrowthChance: Var.SLOW_GROWTH_CHANCE,
  fastGrowthChance: Var.FAST_GROWTH_CHANCE,
  amoebaAgesDormant: Var.AMOEBA_AGES_DORMANT,
  amoebaWaitsForStart: Var.AMOEBA_WAITS_FOR_START,
  overgrownElement: Var.OVERGROWN_ELEMENT,
  enclosedElement: Var.ENCLOSED_ELEMENT,
  magicWaitsForStart: Var.MAGIC_WAITS_FOR_START,
  magicEnclosesAmoeba: Var.MAGIC_ENCLOSES_AMOEBA,
  magicBreaksScan: Var.MAGIC_BREAKS_SCAN,
  isSlimePredictable: Var.IS_SLIME_PREDICTABLE,
  slimeMask: Var.SLIME_MASK,
  slimeChance: Var.SLIME_CHANCE,
  voodooCollects: Var.VOODOO_COLLECTS,
  isVoodooCrushable: Var.IS_VOODOO_CRUSHABLE,
  voodooLeavesGrave: Var.VOODOO_LEAVES_GRAVE,
  doorTicks: Var.DOOR_TICKS,
} satisfies Partial<Record<keyof Rules, number>>) as [keyof Rules, number][];

export function start(level: CaveLevel, inputs: Int32Array, seed: number, houseRules = NO_HOUSE_RULES): State {
  const state = layOut(level, seed);
  state.vars[Var.FRIENDLY_STUN] = Number(houseRules.friendlyStun);
  seatTeam(state, inputs, level.hatches ? [keepOneEntrance(state)] : startAtOnce(state, level));
  if (hasFixtures(state)) workDoors(state, new Events(state));
  return state;
}

/** The starting grid under its rules, with nobody in it. */
export function layOut(level: CaveLevel, seed: number): State {
  const { width, height, plan } = level;
  const mapped = "rows" in plan.ground ? plan.ground.rows : [];
  const fixtureCount = mapped.reduce((count, row) => count + row.filter(isFixture).length, 0);
  const state = createState(width, height, Var.VAR_COUNT + fixtureCount, memoSizeFor(width * height));
  drawPlan(state, plan, seed);
  listFixtures(state);
  return applyRules(state, level);
}

/** Sets the variables of a state whose grid has been drawn. */
export function applyRules(state: State, level: CaveLevel): State {
  const { vars } = state;
  for (const [rule, variable] of PLAIN_RULES) vars[variable] = Number(level[rule]);
  vars[Var.THEME] = THEMES.indexOf(themeOf(level));

  const second = level.secondMs * JIFFIES_PER_MS;
  vars[Var.SECOND] = second;
  vars[Var.HATCH_TIME] = level.hatchTime * second;
  vars[Var.PENALTY] = level.penaltyTime * second;
  setTimer(vars, Var.CLOCK, level.time * second);
  setTimer(vars, Var.AMOEBA_TIMER, level.amoebaTime * second);
  setTimer(vars, Var.MAGIC_TIMER, level.magicTime * second);
  vars[Var.LIFE_LOAD] = level.slowsForLife ? lifeLoadOf(state) : 0;
  joinEdges(state, level.shiftsLines);
  startPace(vars);
  return state;
}

function lifeLoadOf(state: State): number {
  const species = [FIREFLY, BUTTERFLY].filter((first) => countElements(state, first, DIRECTION_COUNT) > 0);
  return species.length * SPECIES_LOAD + (countElements(state, AMOEBA) > 0 ? AMOEBA_LOAD : 0);
}

/** A cave is checked for its one entrance with one seed. Another may draw none, or several. */
function keepOneEntrance({ cells }: State): number {
  const entrance = cells.indexOf(ENTRANCE);
  for (let at = entrance + 1; at < cells.length; at++) if (cells[at] === ENTRANCE) cells[at] = EMPTY;
  return Math.max(0, entrance);
}

/** Our own caves have no wait and no hatching. Gives the starts. */
function startAtOnce({ cells, vars }: State, { starts, quota }: CaveLevel): readonly number[] {
  vars[Var.STARTED] = 1;
  vars[Var.HATCHED] = 1;
  vars[Var.QUOTA_MET] = quota === 0 ? 1 : 0;
  runTimer(vars, Var.CLOCK, 0);
  cells.forEach((cell, at) => {
    if (cell === ENTRANCE) cells[at] = EMPTY;
    else if (quota === 0 && has(cell, Trait.exit)) cells[at] = otherForm(cell);
  });
  return starts;
}
