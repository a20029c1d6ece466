// All music and all tuned effects keep to the piano's white keys, so that they never clash.

import type { Tone } from "./synth.ts";

export const OCTAVE = 7;
const SEMITONES: readonly number[] = [0, 2, 4, 5, 7, 9, 11];
const MIDDLE_C_HZ = 261.63;

/** A tone that has yet to be given a pitch. */
export type Instrument = Omit<Tone, "hz">;

/** A key is counted in white keys from middle C: 7 is the C above, and -2 the A below. */
export function hzOf(key: number): number {
  const octave = Math.floor(key / OCTAVE);
  return MIDDLE_C_HZ * 2 ** (octave + SEMITONES[key - octave * OCTAVE] / 12);
}

/** The keys one after another, or all at once if `gapSeconds` is 0. */
export function notes(instrument: Instrument, keys: readonly number[], gapSeconds = 0, delaySeconds = 0): Tone[] {
  return keys.map((key, index) => ({ ...instrument, hz: hzOf(key), delaySeconds: delaySeconds + index * gapSeconds }));
}
