import type { State } from "#shared/core/state.ts";
import { EMPTY, GRID_WIDTH, WELL_HEIGHT } from "#shared/games/well/stack.ts";
import { clamp } from "../geometry.ts";

/** With this few free rows above the stack, the team is warned. */
const DANGER_ROWS = 5;

/** How many rows are free above the stack's highest cell. */
export function headroomOf({ cells }: State): number {
  const at = cells.findIndex((cell) => cell !== EMPTY);
  return at < 0 ? WELL_HEIGHT : Math.floor(at / GRID_WIDTH);
}

/** 0 while there is room, and 1 once the stack reaches the two rows where pieces enter. */
export function dangerOf(state: State): number {
  return clamp((DANGER_ROWS + 1 - headroomOf(state)) / (DANGER_ROWS - 1), 0, 1);
}
