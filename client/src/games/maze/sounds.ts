// The maze's effects.

import { CHIME, HORN } from "../../audio/cues.ts";
import { Priority, type Sound } from "../../audio/mixer.ts";
import { type Instrument, notes } from "../../audio/scale.ts";

const { scenery, action, news } = Priority;

const PLINK: Instrument = { gain: 0.2, seconds: 0.16, colour: [4, 0.35] };
const PIP: Instrument = { gain: 0.45, seconds: 0.13, attackSeconds: 0.01, colour: [1, 1.6] };

/** At ten coins a second, one note would be a drill. So your coins play a tune, on five notes that suit any music. */
export const COIN_TUNE: readonly Sound[] = [
  7, 9, 11, 9, 12, 11, 9, 8, 7, 9, 11, 12, 14, 12, 11, 9, 8, 9, 11, 8, 5, 7, 8, 9,
].map((key, index) => ({
  priority: action,
  gapSeconds: 0.05,
  tones: notes({ ...PLINK, gain: index % 4 === 0 ? 0.24 : 0.17 }, [key]),
}));

// biome-ignore format: a table reads best with one layer a line
export const SOUNDS = {
  /** A click with no clear pitch, so that it never muddles your tune. */
  teammateCoin: { priority: scenery, gapSeconds: 0.09, stray: 1.5, tones: [
    { hz: 1900, toHz: 1500, gain: 0.12, seconds: 0.05, colour: [1.41, 0.5] },
  ] },
  bigCoin: { priority: news, gapSeconds: 0.2, tones: [
    { hz: 500, toHz: 3600, gain: 0.5, seconds: 0.5, attackSeconds: 0.1, noise: 3 },
    ...notes({ ...HORN, gain: 0.16, seconds: 0.9 }, [0, 4]),
    ...notes({ ...CHIME, gain: 0.24, seconds: 0.7 }, [11, 14, 16, 18], 0.055),
  ] },
  /** Twice a second while the ghosts are weak. */
  whimper: { priority: action, gapSeconds: 0.3, stray: 1, tones: [
    { hz: 620, toHz: 440, gain: 0.13, seconds: 0.3, attackSeconds: 0.06 },
    { hz: 632, toHz: 447, gain: 0.08, seconds: 0.3, attackSeconds: 0.06 },
  ] },
  /** Takes the whimper's place, and climbs, when they are about to recover. */
  warning: { priority: news, gapSeconds: 0.2, run: [0, 2, 4], tones: notes(PIP, [14, 14], 0.12) },
  recovered: { priority: news, gapSeconds: 0.5, tones: [
    { hz: 220, toHz: 440, gain: 0.26, seconds: 0.45, attackSeconds: 0.08, colour: [1.5, 4] },
    { hz: 500, toHz: 1500, gain: 0.9, seconds: 0.45, attackSeconds: 0.1, noise: 1.5 },
  ] },
  /** A gulp, and a chime that is higher for each in a row. */
  ghostEaten: { priority: news, gapSeconds: 0.08, run: [0, 5, 7, 12], tones: [
    { hz: 700, toHz: 260, gain: 0.4, seconds: 0.13, colour: [0.5, 1.5] },
    ...notes({ ...CHIME, seconds: 0.5 }, [7, 11, 14], 0.06, 0.1),
  ] },
  award: { priority: news, gapSeconds: 1, tones: notes({ ...PLINK, gain: 0.16 }, [7, 11, 9, 12, 11, 14, 12, 16, 14, 18], 0.05, 0.2) },
  enter: { priority: action, gapSeconds: 0.3, tones: [
    { hz: 400, toHz: 1200, gain: 0.26, seconds: 0.2, attackSeconds: 0.04 },
    ...notes({ ...CHIME, gain: 0.22, seconds: 0.5 }, [11, 14], 0.08, 0.12),
  ] },
  /** A flare, and a tumble downstairs. */
  ownCatch: { priority: news, gapSeconds: 0.5, tones: [
    { hz: 2200, toHz: 400, gain: 1.4, seconds: 0.45, noise: 1 },
    ...notes({ gain: 0.36, seconds: 0.3, colour: [2.4, 1] }, [12, 9, 10, 6, 5], 0.11, 0.1),
  ] },
  teammateCatch: { priority: news, gapSeconds: 0.5, tones: [
    { hz: 2200, toHz: 600, gain: 0.7, seconds: 0.3, noise: 1 },
    ...notes({ gain: 0.36, seconds: 0.34, attackSeconds: 0.02, colour: [2, 0.5] }, [15, 13], 0.15, 0.05),
  ] },
} as const satisfies Record<string, Sound>;
