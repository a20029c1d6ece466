// The sounds of menus and rooms, which are the same in every game.

import { Priority, type Sound } from "./mixer.ts";
import { type Instrument, notes } from "./scale.ts";
import { playAtOnce } from "./speaker.ts";

const { action, news } = Priority;

export const CHIME: Instrument = { gain: 0.3, seconds: 0.9, colour: [4, 0.6] };
export const HORN: Instrument = { gain: 0.3, seconds: 0.6, attackSeconds: 0.025, colour: [1, 2] };
const BLOCK: Instrument = { gain: 0.5, seconds: 0.14, colour: [2.4, 1] };

// biome-ignore format: a table reads best with one layer a line
export const CUES = {
  click: { priority: action, gapSeconds: 0.04, stray: 0.3, tones: [
    { hz: 900, toHz: 620, gain: 0.26, seconds: 0.06 },
    { hz: 2600, gain: 0.16, seconds: 0.025, noise: 2 },
  ] },
  sample: { priority: action, gapSeconds: 0.15, tones: notes({ ...CHIME, seconds: 0.4 }, [11, 14], 0.06) },
  joined: { priority: news, gapSeconds: 0.4, tones: notes({ ...CHIME, seconds: 0.6 }, [7, 11, 12], 0.09) },
  beat: { priority: news, gapSeconds: 0.2, tones: notes({ gain: 0.5, seconds: 0.35, colour: [2, 0.8] }, [7]) },
  go: { priority: news, gapSeconds: 0.4, tones: notes({ gain: 0.26, seconds: 0.8, colour: [2, 0.8] }, [7, 11, 14]) },
  hurry: { priority: news, gapSeconds: 0.3, tones: notes(BLOCK, [12]) },
  lastSeconds: { priority: news, gapSeconds: 0.3, tones: notes({ ...BLOCK, gain: 0.6 }, [15, 15], 0.13) },
  // These two wait a moment, for the sound of whatever ended the round.
  won: { priority: news, gapSeconds: 1, tones: [
    ...notes({ ...HORN, gain: 0.46, seconds: 0.4 }, [4, 7, 9, 11, 9, 12], 0.11, 0.35),
    ...notes({ ...HORN, gain: 0.21, seconds: 2 }, [0, 9, 11, 14], 0, 1.12),
    ...notes({ ...CHIME, gain: 0.1 }, [14, 16, 18, 21], 0.08, 1.2),
  ] },
  lost: { priority: news, gapSeconds: 1, tones: [
    ...notes({ ...HORN, seconds: 0.8 }, [9, 8, 7], 0.28, 0.7),
    ...notes({ ...HORN, gain: 0.18, seconds: 2.2 }, [-2, 2, 5], 0, 1.6),
  ] },
} as const satisfies Record<string, Sound>;

/** "sample" previews the volume of effects. */
export function playCue(name: "click" | "sample"): void {
  playAtOnce(CUES[name]);
}
