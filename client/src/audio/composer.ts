// Makes up music without end, a verse of eight bars at a time.
//
// Chords and rhythms are fixed in a Style; the melodies are drawn by chance. What makes them
// tunes is that a verse states a phrase, repeats it over new chords, answers it, and comes home.

import { pick, type Random } from "../views/scatter.ts";
import { hzOf, type Instrument, OCTAVE } from "./scale.ts";
import type { Tone } from "./synth.ts";

/** Patterns have one character a pulse, and a dot for a rest. */
export interface Style {
  /** The home key, as scale.ts counts them. It sets the mode. */
  readonly home: number;
  readonly pulseSeconds: number;
  /** How late every second pulse comes, as a share of a pulse. */
  readonly swing: number;
  /** Each is eight chords, as steps up from home. */
  readonly progressions: readonly string[];
  /** Two bars of melody each, with an x for a note. */
  readonly rhythms: readonly string[];
  /** One bar each. A digit is a note of the chord, counted up from its root. */
  readonly bassLine: string;
  readonly ripples: readonly string[];
  readonly lead: Instrument;
  readonly ripple: Instrument;
  readonly bass: Instrument;
  readonly pad: Instrument;
}

/** A key for each pulse of two bars, or nothing for a rest. It is bent to fit the chords that it is played over. */
type Phrase = readonly (number | undefined)[];
type Part = "lead" | "ripple" | "bass" | "pad";

/** Who plays in each verse, in turn. The melody rests in some, so that it is welcome when it is back. */
const ARRANGEMENTS: readonly (readonly Part[])[] = [
  ["pad", "bass", "lead"],
  ["bass", "ripple", "lead"],
  ["pad", "ripple"],
  ["pad", "bass", "ripple", "lead"],
  ["pad", "lead"],
  ["bass", "ripple"],
  ["pad", "bass", "ripple", "lead"],
];
const TRIAD: readonly number[] = [0, 2, 4];
const MELODY_MOVES: readonly number[] = [-2, -1, -1, -1, 1, 1, 1, 2, 3];
/** In keys above middle C, where a phone's speaker is at its best. */
const LOWEST_MELODY_KEY = 5;
const HIGHEST_MELODY_KEY = 14;
const LOWEST_ROOTS = { bass: -9, pad: -1, ripple: 1 } as const;

/** Yields the tones that start on each pulse. */
export function* compose(style: Style, random: Random): Generator<Tone[], never> {
  for (;;) {
    // It lasts through all the arrangements and comes back in every third verse, so that the ear learns it.
    const refrain = inventPhrase(style, random);
    for (const [index, parts] of ARRANGEMENTS.entries()) {
      yield* verse(style, parts, index % 3 === 0 ? refrain : inventPhrase(style, random), random);
    }
  }
}

function* verse(style: Style, parts: readonly Part[], call: Phrase, random: Random): Generator<Tone[]> {
  const barPulses = style.bassLine.length;
  const ripple = pick(style.ripples, random);
  const ending = [...call.slice(0, barPulses), lift(style.home, LOWEST_MELODY_KEY)];
  const melody = [...call, ...call, ...inventPhrase(style, random), ...ending];
  for (const [bar, digit] of [...pick(style.progressions, random)].entries()) {
    const root = style.home + Number(digit);
    for (let pulse = 0; pulse < barPulses; pulse++) {
      const keys: Record<Part, number[]> = {
        lead: melodyKeys(melody, bar * barPulses + pulse, root),
        ripple: patternKeys(ripple[pulse], lift(root, LOWEST_ROOTS.ripple)),
        bass: patternKeys(style.bassLine[pulse], lift(root, LOWEST_ROOTS.bass)),
        pad: pulse === 0 ? TRIAD.map((step) => lift(root + step, LOWEST_ROOTS.pad)) : [],
      };
      const delaySeconds = (pulse % 2) * style.swing * style.pulseSeconds;
      yield parts.flatMap((part) =>
        keys[part].map((key) => ({
          ...style[part],
          hz: hzOf(key),
          gain: style[part].gain * (pulse === 0 ? 1 : 0.65 + 0.3 * random()),
          delaySeconds,
        })),
      );
    }
  }
}

function inventPhrase({ rhythms }: Style, random: Random): Phrase {
  let key = LOWEST_MELODY_KEY + pick([2, 4, 6], random);
  return [...pick(rhythms, random)].map((mark) => {
    if (mark === ".") return undefined;
    const move = pick(MELODY_MOVES, random);
    key += key + move < LOWEST_MELODY_KEY || key + move > HIGHEST_MELODY_KEY ? -move : move;
    return key;
  });
}

/** A note that hurries on to the next may be any. One that is left to ring moves to the nearest of the chord. */
function melodyKeys(melody: Phrase, pulse: number, root: number): number[] {
  const key = melody[pulse];
  if (key === undefined) return [];
  if (melody[pulse + 1] !== undefined || TRIAD.includes(lift(key - root, 0))) return [key];
  return [TRIAD.includes(lift(key - 1 - root, 0)) ? key - 1 : key + 1];
}

function patternKeys(mark: string, root: number): number[] {
  if (mark === ".") return [];
  const note = Number(mark);
  return [root + TRIAD[note % TRIAD.length] + OCTAVE * Math.floor(note / TRIAD.length)];
}

/** The same note in the octave that starts at `lowest`. */
function lift(key: number, lowest: number): number {
  return key - OCTAVE * Math.floor((key - lowest) / OCTAVE);
}
