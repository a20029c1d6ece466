// The well's effects. Moves come several a second, so they are short and dry, and only a clear rings.

import { CHIME, HORN } from "../../audio/cues.ts";
import { Priority, type Sound } from "../../audio/mixer.ts";
import { notes } from "../../audio/scale.ts";
import type { Tone } from "../../audio/synth.ts";

const { scenery, action, news } = Priority;

const SHATTER: Tone = { hz: 4200, toHz: 1600, gain: 0.6, seconds: 0.3, noise: 2 };

// biome-ignore format: a table reads best with one layer a line
export const SOUNDS = {
  shift: { priority: scenery, gapSeconds: 0.045, stray: 0.6, tones: [
    { hz: 1050, toHz: 900, gain: 0.17, seconds: 0.045, colour: [2.3, 0.5] },
  ] },
  lower: { priority: scenery, gapSeconds: 0.06, stray: 0.6, tones: [
    { hz: 700, toHz: 600, gain: 0.16, seconds: 0.045, colour: [2.3, 0.5] },
  ] },
  /** A ratchet, which rises one way and falls the other. */
  clockwise: { priority: action, gapSeconds: 0.05, tones: notes({ gain: 0.17, seconds: 0.07, colour: [3, 0.7] }, [9, 12], 0.035) },
  anticlockwise: { priority: action, gapSeconds: 0.05, tones: notes({ gain: 0.17, seconds: 0.07, colour: [3, 0.7] }, [12, 9], 0.035) },
  /** It is heard on top of the lock. */
  slam: { priority: action, gapSeconds: 0.08, stray: 1.5, tones: [
    { hz: 2400, toHz: 500, gain: 1.1, seconds: 0.16, noise: 1.4 },
    { hz: 150, toHz: 55, gain: 0.24, seconds: 0.2 },
  ] },
  lock: { priority: action, gapSeconds: 0.06, stray: 1.5, tones: [
    { hz: 540, toHz: 420, gain: 0.28, seconds: 0.1, colour: [1.4, 1.2] },
    { hz: 2100, gain: 0.08, seconds: 0.16, colour: [1.41, 0.5] },
  ] },
  /** Two gems knock together. */
  bump: { priority: action, gapSeconds: 0.15, stray: 1, tones: [
    { hz: 1560, gain: 0.2, seconds: 0.12, colour: [2.76, 0.8] },
    { hz: 1240, gain: 0.16, seconds: 0.14, delaySeconds: 0.05, colour: [2.76, 0.8] },
  ] },
  // Each further row takes the same chord higher.
  oneRow: { priority: news, gapSeconds: 0.1, tones: [SHATTER, ...notes({ ...CHIME, seconds: 0.5 }, [7, 11], 0.06)] },
  twoRows: { priority: news, gapSeconds: 0.1, tones: [SHATTER, ...notes({ ...CHIME, seconds: 0.6 }, [7, 11, 14], 0.06)] },
  threeRows: { priority: news, gapSeconds: 0.1, tones: [SHATTER, ...notes({ ...CHIME, seconds: 0.8 }, [7, 11, 14, 16], 0.06)] },
  fourRows: { priority: news, gapSeconds: 0.1, tones: [
    { ...SHATTER, gain: 0.9, seconds: 0.8 },
    { hz: 120, toHz: 40, gain: 0.35, seconds: 0.6 },
    ...notes({ ...CHIME, gain: 0.26 }, [7, 11, 14, 16, 18, 21], 0.055),
    ...notes({ ...HORN, gain: 0.17, seconds: 1.3 }, [0, 4, 7, 9], 0, 0.28),
  ] },
  /** It waits for the clear that caused it. */
  quicken: { priority: news, gapSeconds: 1, tones: notes({ ...HORN, gain: 0.3, seconds: 0.22 }, [4, 5, 7, 8, 11], 0.07, 0.45) },
  /** Stone slides on stone. */
  resize: { priority: news, gapSeconds: 0.5, tones: [
    { hz: 420, toHz: 700, gain: 2.2, seconds: 0.6, attackSeconds: 0.1, noise: 3 },
    { hz: 460, toHz: 380, gain: 0.24, seconds: 0.2, delaySeconds: 0.35, colour: [1.41, 2] },
  ] },
  /** The deck creaks, twice. */
  warning: { priority: news, gapSeconds: 2.2, tones: [0, 0.24].map((delaySeconds) => (
    { hz: 470, toHz: 420, gain: 0.22, seconds: 0.22, attackSeconds: 0.03, delaySeconds, colour: [0.5, 2] as const }
  )) },
  topOut: { priority: news, gapSeconds: 1, tones: [
    { hz: 1500, toHz: 260, gain: 2, seconds: 0.9, noise: 1 },
    { hz: 130, toHz: 40, gain: 0.35, seconds: 0.7 },
    ...notes({ gain: 0.2, seconds: 0.16, colour: [1.41, 1.5] }, [14, 12, 9, 7, 5, 2], 0.09),
  ] },
} as const satisfies Record<string, Sound>;
