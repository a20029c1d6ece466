import { columnOf, rowOf, type State } from "#shared/core/state.ts";
import type { Geography } from "../game-view.ts";
import { contains, type Point } from "../geometry.ts";
import type { Subject } from "./director.ts";

const PERIL_CELLS = 4;

export function placeOfCell(state: State, at: number): Point {
  return { x: columnOf(state, at), y: rowOf(state, at) };
}

/** A player as the director sees one, in any game. */
export function subjectOf(geography: Geography, state: State, seat: number, isInPlay: boolean): Subject {
  const place = placeOfCell(state, geography.cellOfSeat(state, seat));
  const grid = { x: 0, y: 0, width: state.width, height: state.height };
  let peril = 0;
  for (let y = place.y - PERIL_CELLS; y <= place.y + PERIL_CELLS; y++) {
    for (let x = place.x - PERIL_CELLS; x <= place.x + PERIL_CELLS; x++) {
      const nearness = Math.min(1, (PERIL_CELLS + 1 - Math.abs(x - place.x) - Math.abs(y - place.y)) / PERIL_CELLS);
      if (nearness <= peril || !contains(grid, { x, y })) continue;
      if (geography.sightAt(state, y * state.width + x) === "danger") peril = nearness;
    }
  }
  return { seat, place, peril, isInPlay };
}
