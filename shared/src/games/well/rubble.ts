// In a dig, each further player's strip has a shaft down through the rubble, so each has gaps to fill.
// It is straight and open to the sky: with more gaps buried under one another, a team runs out of room.

import type { State } from "../../core/state.ts";
import { cellAt, EMPTY, RUBBLE, SOLO_WIDTH, STRIP_WIDTH } from "./stack.ts";
import { IS_DIG } from "./variables.ts";

const DIG_STRIP: readonly number[] = [RUBBLE, EMPTY, EMPTY, RUBBLE];

/** What a row of rubble has in a column, but for the level's own gaps. */
export function rubbleIn({ vars }: State, x: number): number {
  return vars[IS_DIG] && x >= SOLO_WIDTH ? DIG_STRIP[(x - SOLO_WIDTH) % STRIP_WIDTH] : RUBBLE;
}

/** From column `left` up to, but not including, `right`. */
export function spreadRubble(state: State, y: number, left: number, right: number): void {
  for (let x = left; x < right; x++) state.cells[cellAt(x, y)] = rubbleIn(state, x);
}
