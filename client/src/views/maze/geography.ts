import type { State } from "#shared/core/state.ts";
import { BIG_COIN } from "#shared/games/maze/cells.ts";
import * as Var from "#shared/games/maze/variables.ts";
import type { Geography } from "../game-view.ts";
import { wholeOf } from "../geometry.ts";

export const mazeGeography: Geography = {
  playfieldOf: wholeOf,
  cellOfSeat: ({ vars }, seat) => vars[Var.POSITION + seat],
  sightAt(state, at) {
    const { vars, cells } = state;
    if (ghostsOf(state).some((ghost) => vars[Var.GHOST_POSITION + ghost] === at)) return "danger";
    const hasPlayer = playersOf(state).some((seat) => vars[Var.POSITION + seat] === at);
    return hasPlayer || cells[at] === BIG_COIN ? "thing" : "bare";
  },
};

/** Those that have not been eaten. */
export function ghostsOf({ vars }: State): number[] {
  return [...Array(vars[Var.GHOST_COUNT]).keys()].filter((ghost) => vars[Var.GHOST_EATEN_TICK + ghost] === 0);
}

/** The seats whose players are in the maze, caught or not. */
export function playersOf({ vars }: State): number[] {
  return [...Array(Var.MAZE_SEATS).keys()].filter((seat) => vars[Var.PRESENCE + seat] !== 0);
}

export function bigCoinsOf({ cells }: State): number[] {
  return [...cells.keys()].filter((at) => cells[at] === BIG_COIN);
}
