// Where a digger can enter the cave without stepping into danger.

import { DOWN, LEFT, RIGHT, UP } from "../../core/direction.ts";
import { MAX_SIDE } from "../../core/state.ts";
import { DIGGER, EMPTY, has, is, Trait } from "./elements.ts";
import { findNearest } from "./flood.ts";
import { type Grid, neighbour, offset } from "./grid.ts";

const ENEMY_CLEARANCE_CELLS = 2;

/** A loose thing is in the cell, or can fall straight into it. */
const FED = 1;
/** Such a thing would have something to roll off. */
const SPILLS = 2;
/** A loose thing is right above the cell, or can fall or roll down onto it. */
const THREATENED = 4;

/** Scratch space with those flags for each cell. Every use surveys the cave afresh. */
const survey = new Uint8Array(MAX_SIDE * MAX_SIDE);

/** The nearest safe empty or dirt cell that a digger could walk to from `origin`, or NOWHERE. */
export function findSafeCell(grid: Grid, origin: number): number {
  surveyFalls(grid);
  return findNearest(grid, origin, isWalkable, isSafe);
}

/** Whether something is set to crush a digger who stands still in the cell. */
export function isDoomed(grid: Grid, at: number): boolean {
  surveyFalls(grid);
  return (survey[at] & THREATENED) !== 0 && grid.cells[neighbour(grid, at, UP)] === EMPTY;
}

function isWalkable(cell: number): boolean {
  return has(cell, Trait.soft | Trait.treasure) || is(cell, DIGGER);
}

function isSafe(grid: Grid, at: number): boolean {
  return has(grid.cells[at], Trait.soft) && !(survey[at] & THREATENED) && !isNearEnemy(grid, at);
}

function isNearEnemy(grid: Grid, at: number): boolean {
  for (let dy = -ENEMY_CLEARANCE_CELLS; dy <= ENEMY_CLEARANCE_CELLS; dy++) {
    const span = ENEMY_CLEARANCE_CELLS - Math.abs(dy);
    for (let dx = -span; dx <= span; dx++) {
      if (has(grid.cells[offset(grid, at, dx, dy)], Trait.enemy)) return true;
    }
  }
  return false;
}

/** Each row's flags follow from the row above. A second lap carries them across the bottom edge. */
function surveyFalls(grid: Grid): void {
  const { cells } = grid;
  survey.fill(0, 0, cells.length);
  for (let lap = 0; lap < 2; lap++) {
    for (let at = 0; at < cells.length; at++) {
      const above = neighbour(grid, at, UP);
      if (has(cells[at], Trait.loose) || (isOpen(cells[at]) && survey[above] & FED)) {
        survey[at] |= has(cells[neighbour(grid, at, DOWN)], Trait.round | Trait.loose) ? FED | SPILLS : FED;
      }
      if (survey[above] & FED || (isOpen(cells[above]) && (survey[above] & THREATENED || isBesideSpill(grid, above)))) {
        survey[at] |= THREATENED;
      }
    }
  }
}

function isBesideSpill(grid: Grid, at: number): boolean {
  return ((survey[neighbour(grid, at, LEFT)] | survey[neighbour(grid, at, RIGHT)]) & SPILLS) !== 0;
}

/** Empty, or about to let a falling thing through. */
function isOpen(cell: number): boolean {
  return cell === EMPTY || has(cell, Trait.blast | Trait.enemy);
}
