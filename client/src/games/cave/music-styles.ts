// The music of each theme. No progression has the chord on B, the one that is dissonant on the white keys.

import type { Theme } from "#shared/games/cave/themes.ts";
import type { Style } from "../../audio/composer.ts";

export const STYLES: Readonly<Record<Theme, Style>> = {
  // A work song in D Dorian, with a swing: marimba over a plucked bass.
  mine: {
    home: 1,
    pulseSeconds: 0.33,
    swing: 0.28,
    progressions: ["00330640", "02630230", "06230430"],
    rhythms: ["x..xx.x.x.......", "x.xx..x..xx.x...", "..xxx.x.x..xx..."],
    bassLine: "0...2..3",
    ripples: ["..1...2.", "..2..1.2"],
    lead: { gain: 0.36, seconds: 0.9, colour: [4, 0.5] },
    ripple: { gain: 0.18, seconds: 0.45, colour: [3, 0.6] },
    bass: { gain: 0.2, seconds: 1.1, colour: [1, 2.6] },
    pad: { gain: 0.05, seconds: 5, attackSeconds: 0.8, colour: [2, 0.6] },
  },
  // A waltz in G Mixolydian: flute and thumb piano.
  grove: {
    home: 4,
    pulseSeconds: 0.34,
    swing: 0,
    progressions: ["03060360", "05360130", "06304360"],
    rhythms: ["x..xx.x.....", "x.x.xxx...x.", "x...x.xxx..."],
    bassLine: "0.....",
    ripples: ["..2.3.", "0.2.1.", ".12.3."],
    lead: { gain: 0.24, seconds: 1.5, attackSeconds: 0.07, colour: [1, 0.6] },
    ripple: { gain: 0.17, seconds: 0.8, colour: [5, 0.3] },
    bass: { gain: 0.17, seconds: 2, attackSeconds: 0.015, colour: [1, 2.2] },
    pad: { gain: 0.045, seconds: 4, attackSeconds: 0.7, colour: [1, 0.8] },
  },
  // Slow and bare in A minor: glass bells far apart.
  frost: {
    home: 5,
    pulseSeconds: 0.5,
    swing: 0,
    progressions: ["05260540", "03520360", "52605340"],
    rhythms: ["x...x...x.......", "x.....x.x...x...", "..x.x...x......."],
    bassLine: "0.......",
    ripples: ["...3..5.", ".5....4."],
    lead: { gain: 0.22, seconds: 3, colour: [7, 0.2] },
    ripple: { gain: 0.11, seconds: 2.2, colour: [3.5, 0.25] },
    bass: { gain: 0.11, seconds: 6, attackSeconds: 0.5, colour: [2, 1] },
    pad: { gain: 0.06, seconds: 7.5, attackSeconds: 1.6, colour: [3, 0.3] },
  },
  // Floating in F Lydian: a celesta over running arpeggios.
  crystal: {
    home: 3,
    pulseSeconds: 0.28,
    swing: 0,
    progressions: ["01012610", "02410150", "01625410"],
    rhythms: ["x.....x.x.......", "x..x..x.x...x...", "x...xxx.x......."],
    bassLine: "0.......",
    ripples: ["0123.32.", "02.34.2.", "3.21.23."],
    lead: { gain: 0.24, seconds: 1.9, colour: [4, 0.4] },
    ripple: { gain: 0.11, seconds: 1.1, colour: [2, 0.6] },
    bass: { gain: 0.13, seconds: 3.5, attackSeconds: 0.1, colour: [1, 2] },
    pad: { gain: 0.045, seconds: 4.5, attackSeconds: 0.9, colour: [2, 0.5] },
  },
  // Seven to the bar in E Phrygian: a reed over a heartbeat.
  ember: {
    home: 2,
    pulseSeconds: 0.36,
    swing: 0,
    progressions: ["00100610", "03100560", "01213610"],
    rhythms: ["x..xx.xx......", "x.x.x..xx.x...", "..xxx..x......"],
    bassLine: "00..2..",
    ripples: ["..0.2.1", "2..1.0."],
    lead: { gain: 0.22, seconds: 1.6, attackSeconds: 0.06, colour: [2, 0.9] },
    ripple: { gain: 0.17, seconds: 0.6, colour: [1, 1.8] },
    bass: { gain: 0.2, seconds: 0.8, attackSeconds: 0.01, colour: [1, 3] },
    pad: { gain: 0.05, seconds: 5, attackSeconds: 1, colour: [1, 1.3] },
  },
};
