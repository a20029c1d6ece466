// Which way to go next: the one that stays clear of ghosts for longest, and of those the one with the best meal.

import { DIRECTION_COUNT, DIRECTIONS, opposite } from "../../../core/direction.ts";
import type { State } from "../../../core/state.ts";
import { isOpen, neighbour, WALL } from "../cells.ts";
import { FACING, IS_MOVING, POSITION } from "../variables.ts";
import { type Appetite, GHOST_WORTH } from "./appetite.ts";
import { FORESEEN_STEPS, threatsTo } from "./threats.ts";

/** Ghosts get a wide berth while there is room for one. */
const SLACKS_IN_TICKS = [4, 0];
/** So that two meals that are as good do not make it dither. */
const REVERSAL_COST = 1.5;
const SHADOWING_COST = 14;
const NO_MEAL_COST = 1e6;

interface Prospect {
  readonly direction: number;
  /** Up to FORESEEN_STEPS. */
  readonly safeSteps: number;
  readonly cost: number;
}

export function bestDirection(state: State, seat: number, appetite: Appetite): number | undefined {
  const directions = DIRECTIONS.filter((direction) => isOpen(state, state.vars[POSITION + seat], direction));
  let best: Prospect | undefined;
  for (const slackTicks of SLACKS_IN_TICKS) {
    const threats = threatsTo(state, seat, slackTicks);
    [best] = directions
      .map((direction) => explore(state, seat, direction, threats, appetite))
      .sort((a, b) => b.safeSteps - a.safeSteps || a.cost - b.cost);
    if (best?.safeSteps === FORESEEN_STEPS) break;
  }
  return best?.direction;
}

/** Spreads out a step at a time, through the cells that are safe at that step, until no better meal can turn up. */
function explore(state: State, seat: number, direction: number, threats: Int32Array, appetite: Appetite): Prospect {
  const isSeen = new Uint8Array(state.cells.length);
  let [safeSteps, cost] = [0, NO_MEAL_COST];
  let front = [neighbour(state, state.vars[POSITION + seat], direction)];
  for (let steps = 1; front.length > 0 && (steps <= FORESEEN_STEPS || steps - GHOST_WORTH < cost); steps++) {
    const next: number[] = [];
    for (const at of front) {
      const isThreatened = steps <= FORESEEN_STEPS && threats[at] & (1 << steps);
      if (isSeen[at] || isThreatened || state.cells[at] === WALL) continue;
      isSeen[at] = 1;
      cost = Math.min(cost, appetite(at, steps));
      if (steps <= FORESEEN_STEPS) safeSteps = threats[at] === 0 ? FORESEEN_STEPS : Math.max(safeSteps, steps);
      for (let onward = 0; onward < DIRECTION_COUNT; onward++) next.push(neighbour(state, at, onward));
    }
    front = next;
  }
  return { direction, safeSteps, cost: cost + reluctance(state, seat, direction) };
}

/** Of two in one cell, the later seat gives way: else they would think alike, and never part. */
function reluctance({ vars }: State, seat: number, direction: number): number {
  for (let other = 0; other < seat; other++) {
    const isAlongside = vars[IS_MOVING + other] && vars[POSITION + other] === vars[POSITION + seat];
    if (isAlongside && vars[FACING + other] === direction) return SHADOWING_COST;
  }
  return direction === opposite(vars[FACING + seat]) ? REVERSAL_COST : 0;
}
