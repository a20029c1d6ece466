// What lies right around a cell.

import { isSideways } from "../../core/direction.ts";
import type { State } from "../../core/state.ts";
import { EMPTY, has, Trait } from "./elements.ts";
import { above, neighbour, under } from "./grid.ts";

export function isUnderRock(state: State, at: number): boolean {
  return has(state.cells[above(state, at)], Trait.pushable);
}

export function isOnPlate(state: State, at: number): boolean {
  return has(state.cells[under(state, at)], Trait.plate);
}

/** For the rock in the cell. */
export function hasRoomToPush(state: State, at: number, direction: number): boolean {
  return isSideways(direction) && state.cells[neighbour(state, at, direction)] === EMPTY;
}
