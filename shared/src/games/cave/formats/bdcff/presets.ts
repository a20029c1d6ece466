// `Engine=` sets many options at once, to play as one of the old games did.

import { DIAMOND_BLAST } from "../../elements.ts";
import { forEachDifficulty, KEYS, model, type Options } from "./keys.ts";

export interface Preset {
  readonly options: Partial<Options>;
  readonly enclosedElement?: number;
}

const [OFF, ON] = [[0], [1]];

const EVERY_ENGINE: Partial<Options> = {
  paltiming: ON,
  "borderproperties.lineshift": ON,
  "borderproperties.objectwraparound": ON,
  "dummyproperties.destructable": ON,
  hatchingtime: forEachDifficulty([2]),
  pushingboulderprob: KEYS.pushingboulderprob.defaults,
  amoebagrowthprob: KEYS.amoebagrowthprob.defaults,
  "amoebaproperties.immediately": OFF,
  "magicwallproperties.zeroisinfinite": ON,
};

/** What the later engines turned on, and the earlier ones have off. */
const laterFeatures = (value: number[]): Partial<Options> => ({
  "amoebaproperties.waitforhatching": value,
  "magicwallproperties.waitforhatching": value,
  "dummyproperties.diamondcollector": value,
  "dummyproperties.penalty": value,
});

const EARLY: Partial<Options> = {
  ...EVERY_ENGINE,
  ...laterFeatures(OFF),
  "magicwallproperties.convertamoeba": OFF,
  shortexplosions: ON,
};
const FIRST_GAMES: Partial<Options> = {
  ...EARLY,
  amoebathreshold: KEYS.amoebathreshold.defaults,
  isSlimePredictable: true,
};
const LATE: Partial<Options> = {
  ...EVERY_ENGINE,
  ...laterFeatures(ON),
  cavescheduling: [model("plck")],
  shortexplosions: OFF,
  isSlimePredictable: true,
};

export const PRESETS: Readonly<Record<string, Preset>> = {
  BD1: {
    options: {
      ...FIRST_GAMES,
      cavescheduling: [model("bd1")],
      cavedelay: [12, 6, 3, 1, 0],
      "amoebaproperties.immediately": ON,
      "magicwallproperties.breakscan": ON,
    },
  },
  BD2: { options: { ...FIRST_GAMES, cavescheduling: [model("bd2")], cavedelay: [9, 8, 7, 6, 6] } },
  PLCK: { options: { ...EARLY, cavescheduling: [model("plck")], "borderproperties.scan": OFF } },
  "1stB": { options: LATE, enclosedElement: DIAMOND_BLAST },
  CrLi: { options: { ...LATE, "magicwallproperties.zeroisinfinite": OFF }, enclosedElement: DIAMOND_BLAST },
};
