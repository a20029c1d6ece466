// How the solver and the computer teammates try a move on a copy of the state.

import { Button } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { isStepTick } from "./clock.ts";
import { directionOf, isGrab, WAIT } from "./controls.ts";

/** The buttons to press for a move. */
export function tapFor(move: number): number {
  return move === WAIT ? 0 : (1 << directionOf(move)) | (isGrab(move) ? Button.action : 0);
}

/** Skips the ticks before the next step, which only queue taps, so that one `advance` plays it. */
export function skipToNextStep(state: State): void {
  do state.tick++;
  while (!isStepTick(state));
  state.tick--;
}
