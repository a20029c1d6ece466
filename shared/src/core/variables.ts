import { FIRST_GAME_VAR } from "./random.ts";

/** Hands out a game's places in `state.vars`. */
export function layOutVariables(): { variable(size?: number): number; count(): number } {
  let next = FIRST_GAME_VAR;
  return {
    variable(size = 1): number {
      next += size;
      return next - size;
    },
    count: () => next,
  };
}
