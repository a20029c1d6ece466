// The cave's effects. A phone's speaker gives little below 400 Hz, so each thump has a knock or a crunch above it.

import { CHIME, HORN } from "../../audio/cues.ts";
import { Priority, type Sound } from "../../audio/mixer.ts";
import { notes } from "../../audio/scale.ts";

const { scenery, action, news } = Priority;

/** Up the pentatonic scale, as far as it goes without being shrill. */
const DIAMOND_RUN = [0, 2, 4, 7, 9, 12, 14, 16];

// biome-ignore format: a table reads best with one layer a line
export const SOUNDS = {
  dig: { priority: action, gapSeconds: 0.07, stray: 2.5, tones: [
    { hz: 1300, toHz: 600, gain: 1.1, seconds: 0.16, attackSeconds: 0.012, noise: 1.4 },
    { hz: 2600, toHz: 1700, gain: 0.42, seconds: 0.08, delaySeconds: 0.035, noise: 2 },
    { hz: 210, toHz: 130, gain: 0.08, seconds: 0.08 },
  ] },
  push: { priority: action, gapSeconds: 0.12, stray: 1, tones: [
    { hz: 480, toHz: 760, gain: 2.1, seconds: 0.34, attackSeconds: 0.07, noise: 4 },
    { hz: 430, toHz: 500, gain: 0.1, seconds: 0.3, attackSeconds: 0.05, colour: [0.09, 5] },
  ] },
  heavyPush: { priority: action, gapSeconds: 0.12, stray: 0.7, tones: [
    { hz: 400, toHz: 560, gain: 2.6, seconds: 0.55, attackSeconds: 0.1, noise: 3 },
    { hz: 220, toHz: 250, gain: 0.17, seconds: 0.5, attackSeconds: 0.08, colour: [0.13, 9] },
  ] },
  /** A grunt that rises and gets nowhere. */
  strain: { priority: action, gapSeconds: 0.55, stray: 1, tones: [
    { hz: 250, toHz: 330, gain: 0.24, seconds: 0.42, attackSeconds: 0.14, colour: [2, 2.5] },
    { hz: 700, toHz: 850, gain: 0.7, seconds: 0.35, attackSeconds: 0.12, noise: 6 },
  ] },
  heavyLands: { priority: action, gapSeconds: 0.15, stray: 1, tones: [
    { hz: 110, toHz: 40, gain: 0.4, seconds: 0.45 },
    { hz: 420, toHz: 340, gain: 0.32, seconds: 0.4, colour: [1.41, 2] },
    { hz: 800, toHz: 300, gain: 1.6, seconds: 0.4, noise: 1 },
  ] },
  rockLands: { priority: scenery, gapSeconds: 0.09, stray: 2, tones: [
    { hz: 170, toHz: 60, gain: 0.32, seconds: 0.22 },
    { hz: 520, toHz: 380, gain: 0.26, seconds: 0.11, colour: [1.4, 1.2] },
    { hz: 950, toHz: 420, gain: 1.2, seconds: 0.18, noise: 1.2 },
  ] },
  diamondLands: { priority: scenery, gapSeconds: 0.09, stray: 2, tones: [
    { hz: 2350, gain: 0.18, seconds: 0.22, colour: [1.41, 0.5] },
    { hz: 3140, gain: 0.07, seconds: 0.16, delaySeconds: 0.05 },
  ] },
  collect: { priority: action, gapSeconds: 0.06, run: DIAMOND_RUN, tones: [
    ...notes({ gain: 0.34, seconds: 0.3, colour: [4, 0.7] }, [7]),
    ...notes({ gain: 0.24, seconds: 0.5, colour: [2, 0.4] }, [14], 0, 0.045),
  ] },
  explosion: { priority: action, gapSeconds: 0.2, stray: 2, tones: [
    { hz: 130, toHz: 35, gain: 0.45, seconds: 0.7 },
    { hz: 1700, toHz: 180, gain: 2, seconds: 1, noise: 0.8 },
    { hz: 620, toHz: 380, gain: 1.3, seconds: 0.8, attackSeconds: 0.05, delaySeconds: 0.05, noise: 2 },
  ] },
  /** A butterfly bursts into diamonds. It is heard on top of the explosion. */
  shower: { priority: action, gapSeconds: 0.4, tones: notes({ ...CHIME, gain: 0.14, seconds: 0.4 }, [21, 18, 19, 16, 18], 0.06, 0.2) },
  squash: { priority: action, gapSeconds: 0.12, stray: 1.5, tones: [
    { hz: 950, toHz: 200, gain: 0.45, seconds: 0.22, colour: [0.5, 2] },
    { hz: 1800, toHz: 500, gain: 1, seconds: 0.18, noise: 3 },
  ] },
  magicWall: { priority: scenery, gapSeconds: 0.25, tones: notes({ gain: 0.14, seconds: 0.5, attackSeconds: 0.015, colour: [3.5, 0.4] }, [12, 15, 18, 19], 0.045) },
  amoebaGrows: { priority: scenery, gapSeconds: 0.35, stray: 4, tones: [
    { hz: 380, toHz: 1000, gain: 0.17, seconds: 0.14, attackSeconds: 0.02 },
    { hz: 520, toHz: 1300, gain: 0.1, seconds: 0.1, attackSeconds: 0.015, delaySeconds: 0.09 },
  ] },
  wallGrows: { priority: scenery, gapSeconds: 0.2, stray: 1, tones: [
    { hz: 620, gain: 0.17, seconds: 0.09, colour: [2.76, 1] },
    { hz: 800, gain: 0.7, seconds: 0.12, noise: 3 },
  ] },
  plateDown: { priority: action, gapSeconds: 0.1, tones: [
    { hz: 1900, gain: 0.9, seconds: 0.04, noise: 3 },
    ...notes({ gain: 0.26, seconds: 0.14, colour: [3, 0.8] }, [7, 11], 0.06),
  ] },
  plateUp: { priority: action, gapSeconds: 0.1, tones: notes({ gain: 0.18, seconds: 0.12, colour: [3, 0.8] }, [11, 7], 0.06) },
  doorOpens: { priority: action, gapSeconds: 0.15, tones: [
    { hz: 600, toHz: 2000, gain: 1.1, seconds: 0.32, attackSeconds: 0.08, delaySeconds: 0.05, noise: 3 },
  ] },
  doorShuts: { priority: action, gapSeconds: 0.15, tones: [
    { hz: 1800, toHz: 600, gain: 0.8, seconds: 0.16, attackSeconds: 0.04, noise: 3 },
    { hz: 460, toHz: 400, gain: 0.28, seconds: 0.22, delaySeconds: 0.13, colour: [2.76, 1.4] },
  ] },
  /** A wood block, unlike the beeps of the round's own last seconds. */
  doorTicks: { priority: action, gapSeconds: 0.3, tones: [
    { hz: 1250, toHz: 1100, gain: 0.22, seconds: 0.06, colour: [2.3, 0.8] },
    { hz: 2800, gain: 0.5, seconds: 0.03, noise: 4 },
  ] },
  takeKey: { priority: action, gapSeconds: 0.15, tones: notes({ gain: 0.2, seconds: 0.3, colour: [2.76, 0.7] }, [16, 18, 16, 21], 0.05) },
  /** Two clicks, and the shackle springs. */
  unlock: { priority: action, gapSeconds: 0.15, tones: [
    { hz: 2200, gain: 1.1, seconds: 0.04, noise: 4 },
    { hz: 1400, gain: 1.3, seconds: 0.05, delaySeconds: 0.08, noise: 4 },
    ...notes({ ...CHIME, gain: 0.22, seconds: 0.5 }, [9, 14], 0.08, 0.15),
  ] },
  /** A bonk, and birds. */
  stun: { priority: action, gapSeconds: 0.4, tones: [
    { hz: 640, toHz: 300, gain: 0.42, seconds: 0.2, colour: [1.5, 1] },
    ...[0.2, 0.4, 0.6, 0.8].map((delaySeconds) => ({ hz: 1900, toHz: 2700, gain: 0.1, seconds: 0.14, attackSeconds: 0.03, delaySeconds })),
  ] },
  /** Two sighs, a little out of tune so that they waver. */
  ghost: { priority: scenery, gapSeconds: 0.8, stray: 2, tones: [
    { hz: 560, toHz: 760, gain: 0.07, seconds: 0.9, attackSeconds: 0.25 },
    { hz: 566, toHz: 768, gain: 0.05, seconds: 0.9, attackSeconds: 0.25 },
  ] },
  /** It is heard on top of the entering. */
  rescue: { priority: news, gapSeconds: 0.5, tones: [
    ...notes({ ...CHIME, gain: 0.24, seconds: 0.6 }, [7, 9, 11, 14, 16, 18], 0.07, 0.1),
    ...notes({ ...HORN, gain: 0.12, seconds: 1, attackSeconds: 0.1 }, [4, 7], 0, 0.3),
  ] },
  enter: { priority: action, gapSeconds: 0.3, tones: [
    { hz: 330, toHz: 1100, gain: 0.3, seconds: 0.26, attackSeconds: 0.05, colour: [2, 0.5] },
    ...notes({ ...CHIME, gain: 0.24, seconds: 0.5 }, [11], 0, 0.14),
  ] },
  exitOpens: { priority: news, gapSeconds: 1, tones: [
    { hz: 500, toHz: 4000, gain: 0.6, seconds: 0.9, attackSeconds: 0.25, noise: 3 },
    ...notes({ ...HORN, gain: 0.2, seconds: 1.8, attackSeconds: 0.2 }, [0, 4]),
    ...notes({ ...CHIME, seconds: 1.3 }, [11, 14, 15, 18], 0.12, 0.12),
  ] },
  goOut: { priority: news, gapSeconds: 0.3, tones: [
    { hz: 440, toHz: 2400, gain: 0.34, seconds: 0.55, attackSeconds: 0.08, colour: [0.5, 0.6] },
    { hz: 900, toHz: 5000, gain: 0.6, seconds: 0.55, attackSeconds: 0.15, noise: 2 },
  ] },
  penalty: { priority: news, gapSeconds: 0.5, tones: notes({ gain: 0.32, seconds: 1.2, colour: [1.41, 1.5] }, [5, 3], 0.2) },
  /** A long slide down. */
  ownFall: { priority: news, gapSeconds: 0.5, tones: [
    { hz: 880, toHz: 110, gain: 0.48, seconds: 1.5, attackSeconds: 0.12, delaySeconds: 0.05, colour: [1, 2] },
    { hz: 905, toHz: 116, gain: 0.2, seconds: 1.5, attackSeconds: 0.12, delaySeconds: 0.05 },
  ] },
  /** A whistle that calls "uh-oh" twice, like nothing else in the cave. */
  teammateFall: { priority: news, gapSeconds: 0.7, tones: [
    ...notes({ gain: 0.6, seconds: 0.34, attackSeconds: 0.02, colour: [2, 0.5] }, [15, 13], 0.15, 0.1),
    ...notes({ gain: 0.3, seconds: 0.5, attackSeconds: 0.02, colour: [2, 0.5] }, [15, 13], 0.15, 0.55),
  ] },
} as const satisfies Record<string, Sound>;
