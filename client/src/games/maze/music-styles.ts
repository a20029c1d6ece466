// The music of each theme. It is brisker than the cave's, and its melodies are sparse, since the coins play one too.

import type { Theme } from "#shared/games/maze/themes.ts";
import type { Style } from "../../audio/composer.ts";

/** On tiptoe in A minor: plucked strings. At the usual speed, a pulse is two coins. */
const dusk: Style = {
  home: 5,
  pulseSeconds: 0.2,
  swing: 0,
  progressions: ["00530640", "03060540", "05360340"],
  rhythms: ["x.....x.x.......", "x...x.....x.x...", "..x.x...x......."],
  bassLine: "0...2...",
  ripples: ["..1...1.", "..2...12"],
  lead: { gain: 0.26, seconds: 0.8, colour: [2, 1] },
  ripple: { gain: 0.17, seconds: 0.25, colour: [1, 1.6] },
  bass: { gain: 0.19, seconds: 0.5, colour: [1, 2.8] },
  pad: { gain: 0.045, seconds: 3, attackSeconds: 0.5, colour: [2, 0.6] },
};

export const STYLES: Readonly<Record<Theme, Style>> = {
  dusk,
  // A jig in G Mixolydian, for a whistle.
  hedge: {
    ...dusk,
    home: 4,
    progressions: ["00630360", "03050630", "06030160"],
    rhythms: ["x..x.xx.....", "x.xx..x..x..", "x....xx....."],
    bassLine: "0..2..",
    ripples: ["..1..2", ".12.21"],
    lead: { gain: 0.2, seconds: 0.9, attackSeconds: 0.04, colour: [1, 0.5] },
  },
  // A calypso in C major, for steel pans.
  lagoon: {
    ...dusk,
    home: 0,
    progressions: ["03400340", "05340140", "00314340"],
    rhythms: ["x..x..x.........", "x..x..x...x.x...", "...x..x.x......."],
    bassLine: "0..1..2.",
    ripples: [".2..1..3", "..3..2.1"],
    lead: { gain: 0.26, seconds: 0.8, attackSeconds: 0.012, colour: [2.01, 1.3] },
  },
  // A swung music box in F Lydian.
  candy: {
    ...dusk,
    home: 3,
    swing: 0.3,
    progressions: ["01040150", "02510140", "04210510"],
    ripples: ["..3..23.", ".3..4.3."],
    lead: { gain: 0.24, seconds: 1.1, colour: [5, 0.35] },
    ripple: { gain: 0.13, seconds: 0.5, colour: [4, 0.5] },
  },
  // A skaters' waltz in D Dorian, for bells.
  frost: {
    ...dusk,
    home: 1,
    pulseSeconds: 0.3,
    progressions: ["03060230", "02630430", "06320640"],
    rhythms: ["x...x.x.....", "x.....x.x..."],
    bassLine: "0.....",
    ripples: ["..2.3.", "..3.4."],
    lead: { gain: 0.22, seconds: 2, colour: [7, 0.2] },
    ripple: { gain: 0.12, seconds: 1, colour: [3.5, 0.25] },
    bass: { gain: 0.15, seconds: 1.8, attackSeconds: 0.03, colour: [1, 2] },
  },
  // A chase in E Phrygian, five to the bar, for a reed.
  ember: {
    ...dusk,
    home: 2,
    progressions: ["00100610", "01030510", "00610310"],
    rhythms: ["x..x.x....", "x....x..x."],
    bassLine: "0.00.",
    ripples: [".2..1", "..2.3"],
    lead: { gain: 0.2, seconds: 0.9, attackSeconds: 0.04, colour: [2, 1.2] },
  },
};
