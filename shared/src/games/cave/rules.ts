// Everything that a level can set about how it plays. The defaults are those of our own formats;
// an imported cave sets its own.

import { CERTAIN } from "../../core/random.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { JIFFIES_PER_TICK } from "./clock.ts";
import { DIAMOND, ROCK } from "./elements.ts";

/** Times are in the cave's seconds, and chances in millionths, unless the name says otherwise. */
export interface Rules {
  /** With `hatches`, 0 or less is added to the number of diamonds at the start. */
  readonly quota: number;
  readonly time: number;
  readonly secondMs: number;
  readonly lives: number;
  readonly diamondPoints: number;
  readonly extraDiamondPoints: number;
  readonly secondPoints: number;
  /** For a cave with no exit. */
  readonly winsAtQuota: boolean;

  /** A step's length in an idle cave. */
  readonly stepJiffies: number;
  readonly shortestStepJiffies: number;
  /** Each turn's cost is added to the step's length, as on an old computer. */
  readonly slowsWhenBusy: boolean;
  /** So is a fixed cost for each kind of living thing in the starting grid. */
  readonly slowsForLife: boolean;

  /** The first digger hatches out of the entrance after a wait, rather than standing there at step 0. */
  readonly hatches: boolean;
  /** The wait, as steps or as time. With neither, the cave never starts. */
  readonly hatchSteps: number;
  readonly hatchTime: number;
  /** How long the cave runs on after the last digger's last turn. */
  readonly lingerSteps: number;

  readonly stepsPerFall: number;
  readonly stepsPerEnemyMove: number;
  readonly chaseChance: number;
  readonly pushChance: number;
  /** Blasts skip their first stage. */
  readonly hasShortBlasts: boolean;
  /** The top and bottom rows take turns too. */
  readonly scansBorder: boolean;
  /** The right edge leads to the start of the next row, not of the same one. */
  readonly shiftsLines: boolean;

  /** How long amoeba grows slowly. */
  readonly amoebaTime: number;
  /** In cells. */
  readonly amoebaLimit: number;
  readonly slowGrowthChance: number;
  readonly fastGrowthChance: number;
  readonly amoebaAgesDormant: boolean;
  readonly amoebaWaitsForStart: boolean;
  readonly overgrownElement: number;
  readonly enclosedElement: number;

  /** May be Infinity. */
  readonly magicTime: number;
  readonly magicWaitsForStart: boolean;
  readonly magicEnclosesAmoeba: boolean;
  /** The older form of that, which depends on the order of the scan. */
  readonly magicBreaksScan: boolean;

  /** Slime goes by the byte generator and `slimeMask`, not by `slimeChance`. */
  readonly isSlimePredictable: boolean;
  readonly slimeMask: number;
  readonly slimeChance: number;

  readonly voodooCollects: boolean;
  readonly isVoodooCrushable: boolean;
  readonly voodooLeavesGrave: boolean;
  readonly penaltyTime: number;

  /** How long timed doors stay open. */
  readonly doorTicks: number;
}

export const OWN_RULES: Rules = {
  quota: 5,
  time: 60,
  secondMs: 1000,
  lives: 3,
  diamondPoints: 10,
  extraDiamondPoints: 25,
  secondPoints: 1,
  winsAtQuota: false,

  stepJiffies: 4 * JIFFIES_PER_TICK,
  shortestStepJiffies: 0,
  slowsWhenBusy: false,
  slowsForLife: false,

  hatches: false,
  hatchSteps: 0,
  hatchTime: 0,
  lingerSteps: 0,

  stepsPerFall: 1,
  stepsPerEnemyMove: 2,
  chaseChance: 0.35 * CERTAIN,
  pushChance: CERTAIN,
  hasShortBlasts: false,
  scansBorder: true,
  shiftsLines: false,

  amoebaTime: 30,
  amoebaLimit: 200,
  slowGrowthChance: CERTAIN / 32,
  fastGrowthChance: CERTAIN / 4,
  amoebaAgesDormant: true,
  amoebaWaitsForStart: false,
  overgrownElement: ROCK,
  enclosedElement: DIAMOND,

  magicTime: 20,
  magicWaitsForStart: false,
  magicEnclosesAmoeba: false,
  magicBreaksScan: false,

  isSlimePredictable: false,
  slimeMask: 0,
  slimeChance: CERTAIN / 4,

  voodooCollects: false,
  isVoodooCrushable: false,
  voodooLeavesGrave: false,
  penaltyTime: 30,

  doorTicks: 5 * TICKS_PER_SECOND,
};
