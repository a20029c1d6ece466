import type { State } from "#shared/core/state.ts";
import type { Geography } from "../game-view.ts";
import { contains, placeOfCell, wholeOf } from "../geometry.ts";
import type { Subject } from "./director.ts";

const PERIL_CELLS = 4;

/** A player as the director sees one, in any game. */
export function subjectOf(geography: Geography, state: State, seat: number, isInPlay: boolean): Subject {
  const place = placeOfCell(state, geography.cellOfSeat(state, seat));
  const grid = wholeOf(state);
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
