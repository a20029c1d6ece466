import type { Demo } from "../../sources/demo.ts";

/** A move in the well takes one tick, which is too quick to follow. */
const TICKS_A_BEAT = 4;

/** A scripted round in which each character of a seat's moves lasts a beat. */
export function inBeats(text: string, moves: readonly string[]): Demo {
  return { text, moves: moves.map((beats) => [...beats].map((move) => move.padEnd(TICKS_A_BEAT, ".")).join("")) };
}
