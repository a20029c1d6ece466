// What a computer teammate would rather eat. A cost is in steps, and the lowest wins.

import type { State } from "../../../core/state.ts";
import { BIG_COIN, isCoin } from "../cells.ts";
import { weakTicksLeft } from "../clock.ts";
import { distancesFrom } from "../distances.ts";
import * as Var from "../variables.ts";

/** What is a teammate's for the taking. */
const TAKEN_COST = 14;
/** Big coins are few, so it saves them for a teammate in need, or for last. */
const BIG_COIN_COST = 30;
/** A weak ghost is worth a detour this long. */
export const GHOST_WORTH = 20;
/** A ghost that is reached with less of its weakness left is not worth the risk. */
const SPARE_TICKS = 12;
/** While it rests, more than any reluctance to turn. */
const MOUTHFUL_COST = 20;

/** The cost of going `steps` steps for what is in a cell: Infinity if that is nothing. */
export type Appetite = (at: number, steps: number) => number;

export function appetiteOf(state: State, seat: number): Appetite {
  const { vars, cells, tick } = state;
  const rivalSteps = distancesFrom(state, rivalsOf(state, seat));
  const prey = ghostCells(state);
  const huntSteps = (weakTicksLeft(state, tick) - SPARE_TICKS) / vars[Var.PLAYER_PACE];

  return (at, steps) => {
    const cost = steps + (rivalSteps[at] < steps ? TAKEN_COST : 0);
    if (steps <= huntSteps && prey.has(at)) return cost - GHOST_WORTH;
    if (!isCoin(cells[at])) return Infinity;
    return cells[at] === BIG_COIN ? cost + BIG_COIN_COST : cost;
  };
}

/** For a rest. A player cannot stand still, so it strolls where there is nothing to eat, and eats only to get away. */
export function fasting(state: State): Appetite {
  const prey = ghostCells(state);
  return (at, steps) => {
    if (steps > 1) return MOUTHFUL_COST;
    return isCoin(state.cells[at]) || prey.has(at) ? MOUTHFUL_COST : 0;
  };
}

function ghostCells({ vars }: State): Set<number> {
  const cells = new Set<number>();
  for (let ghost = 0; ghost < vars[Var.GHOST_COUNT]; ghost++) {
    if (!vars[Var.GHOST_EATEN_TICK + ghost]) cells.add(vars[Var.GHOST_POSITION + ghost]);
  }
  return cells;
}

/** The cells of teammates on the move. One who stands still is not about to eat anything. */
function rivalsOf({ vars }: State, seat: number): number[] {
  return Array.from({ length: Var.MAZE_SEATS }, (_, other) => other)
    .filter((other) => other !== seat && vars[Var.IS_MOVING + other])
    .map((other) => vars[Var.POSITION + other]);
}
