import { DIRECTION_COUNT, isSideways } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { EMPTY, FOUR_WAY_WALL, SIDEWAYS_WALL } from "./elements.ts";
import { neighbour, spread } from "./grid.ts";

/** A four-way wall fills every empty side at once. The others fill one a turn: up or left first. */
export function expandingTurn(state: State, events: Events, at: number): void {
  const wall = state.cells[at];
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const isItsWay = wall === FOUR_WAY_WALL || (wall === SIDEWAYS_WALL) === isSideways(direction);
    if (!isItsWay || state.cells[neighbour(state, at, direction)] !== EMPTY) continue;
    spread(state, events, at, direction);
    if (wall !== FOUR_WAY_WALL) return;
  }
}
