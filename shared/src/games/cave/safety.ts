// Where a digger can enter the cave without stepping into danger.

import { DIRECTION_COUNT } from "../../core/direction.ts";
import { MAX_SIDE, type State } from "../../core/state.ts";
import { AMOEBA, DIGGER, EMPTY, has, is, Trait } from "./elements.ts";
import { beginFlood, findNearest } from "./flood.ts";
import { above, isScanned, leftOf, NOWHERE, neighbour, offset, rightOf, under } from "./grid.ts";
import { AMOEBA_STATE, AmoebaState } from "./variables.ts";

const ENEMY_CLEARANCE_CELLS = 2;
/** A creature is a danger wherever it could fly in this many steps, and one cell around that. */
const CREATURE_WARNING_STEPS = 5;

/** A loose thing is in the cell, or can fall straight into it. */
const FED = 1;
/** Such a thing would have something to roll off. */
const SPILLS = 2;
/** A loose thing is right above the cell, or can fall or roll down onto it. */
const THREATENED = 4;
const IN_FLIGHT_RANGE = 8;

// Scratch space: those flags for each cell, and a queue. Nothing is kept from one step to the next.
const survey = new Uint8Array(MAX_SIDE * MAX_SIDE);
const flights = new Uint16Array(MAX_SIDE * MAX_SIDE);

export function surveyDangers(state: State): void {
  surveyFalls(state);
  surveyFlights(state);
  beginFlood(state);
}

/**
 * The nearest safe empty or dirt cell that a digger could walk to from `origin`, or NOWHERE, going
 * by the last survey. A search that fails saves the later ones from going over the same ground.
 */
export function findSafeCell(state: State, origin: number): number {
  const at = findNearest(state, origin, isWalkable, isSafe);
  if (at !== NOWHERE) beginFlood(state);
  return at;
}

/** Whether something is set to crush a digger who stands still in the cell. */
export function isUnderFall(state: State, at: number): boolean {
  surveyFalls(state);
  return (survey[at] & THREATENED) !== 0 && state.cells[above(state, at)] === EMPTY;
}

function isWalkable(cell: number): boolean {
  return has(cell, Trait.soft | Trait.treasure | Trait.key) || is(cell, DIGGER);
}

/** Going by the last survey. */
export function isSafe(state: State, at: number): boolean {
  if (!has(state.cells[at], Trait.soft) || survey[at] & THREATENED || !isScanned(state, at)) return false;
  for (let dy = -ENEMY_CLEARANCE_CELLS; dy <= ENEMY_CLEARANCE_CELLS; dy++) {
    for (let dx = -ENEMY_CLEARANCE_CELLS; dx <= ENEMY_CLEARANCE_CELLS; dx++) {
      const near = offset(state, at, dx, dy);
      if (Math.abs(dx) <= 1 && Math.abs(dy) <= 1 && survey[near] & IN_FLIGHT_RANGE) return false;
      if (Math.abs(dx) + Math.abs(dy) <= ENEMY_CLEARANCE_CELLS && has(state.cells[near], Trait.enemy)) return false;
    }
  }
  return true;
}

/** Each row's flags follow from the row above. A second lap carries them across the bottom edge. */
function surveyFalls(state: State): void {
  const { cells } = state;
  survey.fill(0, 0, cells.length);
  for (let lap = 0; lap < 2; lap++) {
    for (let at = 0; at < cells.length; at++) {
      const top = above(state, at);
      if (mayFall(state, cells[at]) || (isOpen(cells[at]) && survey[top] & FED)) {
        survey[at] |= has(cells[under(state, at)], Trait.round | Trait.loose) ? FED | SPILLS : FED;
      }
      if (survey[top] & FED || (isOpen(cells[top]) && (survey[top] & THREATENED || isBesideSpill(state, top)))) {
        survey[at] |= THREATENED;
      }
    }
  }
}

function isBesideSpill(state: State, at: number): boolean {
  return ((survey[leftOf(state, at)] | survey[rightOf(state, at)]) & SPILLS) !== 0;
}

/** Loose, or about to become something that may be. */
function mayFall({ vars }: State, cell: number): boolean {
  if (cell === AMOEBA)
    return vars[AMOEBA_STATE] === AmoebaState.overgrown || vars[AMOEBA_STATE] === AmoebaState.enclosed;
  return has(cell, Trait.loose | Trait.unsettled);
}

/** Empty, or able to let a falling thing through. */
function isOpen(cell: number): boolean {
  return cell === EMPTY || has(cell, Trait.fleeting | Trait.enemy | Trait.creature | Trait.porous);
}

/** Spreads from every creature through empty cells, a ring a step. */
function surveyFlights(state: State): void {
  const { cells } = state;
  let length = 0;
  for (let at = 0; at < cells.length; at++) {
    if (!has(cells[at], Trait.creature)) continue;
    survey[at] |= IN_FLIGHT_RANGE;
    flights[length++] = at;
  }
  for (let steps = 0, head = 0; steps < CREATURE_WARNING_STEPS; steps++) {
    for (const ringEnd = length; head < ringEnd; head++) {
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        const next = neighbour(state, flights[head], direction);
        if (survey[next] & IN_FLIGHT_RANGE || (cells[next] !== EMPTY && !has(cells[next], Trait.fleeting))) continue;
        survey[next] |= IN_FLIGHT_RANGE;
        flights[length++] = next;
      }
    }
  }
}
