// Where a digger can enter the cave without stepping into danger.

import { DOWN, LEFT, RIGHT, UP } from "../../core/direction.ts";
import type { State } from "../../core/state.ts";
import { DIGGER, EMPTY, has, is, Trait } from "./elements.ts";
import { findNearest } from "./flood.ts";
import { neighbour, offset } from "./grid.ts";

const ENEMY_CLEARANCE_CELLS = 2;

/** The nearest safe empty or dirt cell that a digger could walk to from `origin`, or NOWHERE. */
export function findSafeCell(state: State, origin: number): number {
  return findNearest(state, origin, isWalkable, isSafe);
}

function isWalkable(cell: number): boolean {
  return has(cell, Trait.soft | Trait.treasure) || is(cell, DIGGER);
}

function isSafe(state: State, at: number): boolean {
  return has(state.cells[at], Trait.soft) && !isNearEnemy(state, at) && !isUnderThreat(state, at);
}

function isNearEnemy(state: State, at: number): boolean {
  for (let dy = -ENEMY_CLEARANCE_CELLS; dy <= ENEMY_CLEARANCE_CELLS; dy++) {
    const span = ENEMY_CLEARANCE_CELLS - Math.abs(dy);
    for (let dx = -span; dx <= span; dx++) {
      if (has(state.cells[offset(state, at, dx, dy)], Trait.enemy)) return true;
    }
  }
  return false;
}

/** Whether something loose is in the shaft above the cell, or may roll into it. */
function isUnderThreat(state: State, at: number): boolean {
  let above = neighbour(state, at, UP);
  for (; above !== at && isOpen(state.cells[above]); above = neighbour(state, above, UP)) {
    if (mayRollFrom(state, neighbour(state, above, LEFT))) return true;
    if (mayRollFrom(state, neighbour(state, above, RIGHT))) return true;
  }
  return has(state.cells[above], Trait.loose);
}

/** Whether a loose thing is in the cell, or falling toward it, with something round to roll off. */
function mayRollFrom(state: State, at: number): boolean {
  if (!has(state.cells[neighbour(state, at, DOWN)], Trait.round | Trait.loose)) return false;
  let above = at;
  // This ends: at the latest it wraps around to the round thing below.
  while (isOpen(state.cells[above])) above = neighbour(state, above, UP);
  return has(state.cells[above], Trait.loose);
}

/** Empty, or about to let a falling thing through. */
function isOpen(cell: number): boolean {
  return cell === EMPTY || has(cell, Trait.blast | Trait.enemy);
}
