import type { State } from "../../core/state.ts";
import { FIRST_PACE, ROWS } from "./variables.ts";

/** At each pace, from 1. */
const TICKS_A_ROW: readonly number[] = [27, 22, 18, 15, 12, 10, 8, 6, 5, 4, 3, 2, 1];

export const MAX_PACE = TICKS_A_ROW.length;
const ROWS_A_PACE = 10;

export function paceOf({ vars }: State): number {
  return Math.min(MAX_PACE, vars[FIRST_PACE] + Math.floor(vars[ROWS] / ROWS_A_PACE));
}

export function ticksARow(state: State): number {
  return TICKS_A_ROW[paceOf(state) - 1];
}
