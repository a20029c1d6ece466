// From a BDCFF cave's options to our rules, at one difficulty.

import { JIFFIES_PER_MS } from "../../clock.ts";
import { OWN_RULES, type Rules } from "../../rules.ts";
import { type KeyName, type Options, TIMING_MODELS } from "./keys.ts";

const LINGER_STEPS = 16;
const PAL_SECOND_MS = 1200;

interface Timing {
  readonly idleMs: number;
  readonly shortestMs?: number;
  readonly slowsForLife?: true;
}

/** `index` is the difficulty, from 0. */
export function rulesOf(options: Options, index: number): Rules {
  const isOn = (key: KeyName): boolean => options[key][0] === 1;
  const model = TIMING_MODELS[options.cavescheduling[0]];
  const { idleMs, shortestMs = 0, slowsForLife = false } = timingOf(options, index);
  const magicTime = options.magicwalltime[index];
  return {
    quota: options.diamondsrequired[index],
    time: options.cavetime[index],
    secondMs: isOn("paltiming") ? PAL_SECOND_MS : 1000,
    lives: 0,
    diamondPoints: options.diamondvalue[0],
    extraDiamondPoints: options.diamondvalue[1],
    secondPoints: options.timevalue[index],
    winsAtQuota: false,

    stepJiffies: idleMs * JIFFIES_PER_MS,
    shortestStepJiffies: shortestMs * JIFFIES_PER_MS,
    slowsWhenBusy: model !== "ms",
    slowsForLife,

    hatches: true,
    hatchSteps: model === "ms" ? options.hatchingdelay[index] : 0,
    hatchTime: model === "ms" ? 0 : options.hatchingtime[index],
    lingerSteps: LINGER_STEPS,

    stepsPerFall: 1,
    stepsPerEnemyMove: OWN_RULES.stepsPerEnemyMove,
    chaseChance: OWN_RULES.chaseChance,
    pushChance: options.pushingboulderprob[0],
    hasShortBlasts: isOn("shortexplosions"),
    scansBorder: isOn("borderproperties.scan"),
    shiftsLines: isOn("borderproperties.lineshift"),

    amoebaTime: options.amoebatime[index],
    amoebaLimit: options.amoebathreshold[index],
    slowGrowthChance: options.amoebagrowthprob[0],
    fastGrowthChance: options.amoebagrowthprob[1],
    amoebaAgesDormant: isOn("amoebaproperties.immediately"),
    amoebaWaitsForStart: isOn("amoebaproperties.waitforhatching"),
    overgrownElement: options.amoebaproperties[0],
    enclosedElement: options.amoebaproperties[1],

    magicTime: magicTime === 0 && isOn("magicwallproperties.zeroisinfinite") ? Number.POSITIVE_INFINITY : magicTime,
    magicWaitsForStart: isOn("magicwallproperties.waitforhatching"),
    magicEnclosesAmoeba: isOn("magicwallproperties.convertamoeba"),
    magicBreaksScan: isOn("magicwallproperties.breakscan"),

    isSlimePredictable: options.isSlimePredictable,
    slimeMask: options.slimepermeabilityc64[index],
    slimeChance: options.slimepermeability[index],

    voodooCollects: isOn("dummyproperties.diamondcollector"),
    isVoodooCrushable: isOn("dummyproperties.penalty"),
    voodooLeavesGrave: !isOn("dummyproperties.destructable"),
    penaltyTime: options.penaltytime[index],
    doorTicks: OWN_RULES.doorTicks,
  };
}

/** Every model but `ms` imitates one old game on one old computer. */
function timingOf(options: Options, index: number): Timing {
  const delay = options.cavedelay[index];
  const isIntermission = options.intermission[0] === 1;
  const delayMs = (hundredths: number): number => Math.floor((hundredths * delay) / 100);
  switch (TIMING_MODELS[options.cavescheduling[0]]) {
    case "ms":
      return { idleMs: options.frametime[index] };
    case "bd1":
      return { idleMs: (isIntermission ? 60 : 88) + delayMs(366), slowsForLife: true };
    case "bd1atari":
      return { idleMs: isIntermission ? 65 + delayMs(288) : 74 + delayMs(320) };
    case "bd2":
      return { idleMs: 60, shortestMs: 20 * delay, slowsForLife: true };
    case "plck":
      return { idleMs: 65, shortestMs: 20 * delay };
    case "bd2ckatari":
      return { idleMs: 40, shortestMs: 20 * delay };
  }
}
