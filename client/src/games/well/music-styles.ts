// The well's music: drops of water in a deep shaft, which gather speed with the pieces.

import type { Style } from "../../audio/composer.ts";

/** In C major, in threes against twos: a thumb piano over dripping bells. */
const dripping: Style = {
  home: 0,
  pulseSeconds: 0.3,
  swing: 0,
  progressions: ["05340514", "03520340", "53045140"],
  rhythms: ["x..x..x.x..x....", "x..x..xx..x.x...", "..x.x..x..x.x..."],
  bassLine: "0..2..0.",
  ripples: [".3..4..5", "..5..3.4"],
  lead: { gain: 0.3, seconds: 0.9, colour: [5, 0.35] },
  ripple: { gain: 0.12, seconds: 0.5, colour: [3.5, 0.3] },
  bass: { gain: 0.18, seconds: 0.8, colour: [1, 2.4] },
  pad: { gain: 0.045, seconds: 4, attackSeconds: 0.7, colour: [2, 0.5] },
};

/** In G Mixolydian, with a bass that walks. */
const running: Style = {
  ...dripping,
  home: 4,
  pulseSeconds: 0.23,
  progressions: ["00630560", "03610360", "05340630"],
  bassLine: "0.20.23.",
  pad: { ...dripping.pad, seconds: 3.2 },
};

/** In D Dorian, with a reed, and no rest for the bass. */
const pouring: Style = {
  ...dripping,
  home: 1,
  pulseSeconds: 0.18,
  progressions: ["00260340", "06230640", "03064230"],
  bassLine: "0.030.23",
  lead: { gain: 0.24, seconds: 0.7, attackSeconds: 0.02, colour: [2, 0.9] },
  bass: { ...dripping.bass, seconds: 0.4 },
  pad: { ...dripping.pad, seconds: 2.5, attackSeconds: 0.4 },
};

export const STYLES = { dripping, running, pouring } as const;

export function styleAt(pace: number): Style {
  if (pace >= 8) return pouring;
  return pace >= 4 ? running : dripping;
}
