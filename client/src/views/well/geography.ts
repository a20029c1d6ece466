import type { State } from "#shared/core/state.ts";
import { cellsOfPiece } from "#shared/games/well/falling.ts";
import { laneColumn } from "#shared/games/well/seats.ts";
import { cellAt, EMPTY, WELL_HEIGHT, widthInUse } from "#shared/games/well/stack.ts";
import { WELL_SEATS } from "#shared/games/well/variables.ts";
import type { Geography } from "../game-view.ts";
import type { Point } from "../geometry.ts";

export const SEATS: readonly number[] = Array.from({ length: WELL_SEATS }, (_, seat) => seat);

export const wellGeography: Geography = {
  playfieldOf: (state) => ({ x: 0, y: 0, width: widthInUse(state), height: WELL_HEIGHT }),
  cellOfSeat(state, seat) {
    const { x, y } = placeOfSeat(state, seat);
    return cellAt(x, y);
  },
  sightAt: ({ cells }, at) => (cells[at] === EMPTY ? "bare" : "thing"),
  floatingPlaces(state) {
    const previews = Array.from({ length: widthInUse(state) }, (_, x) => ({ x, y: -1 }));
    return [...previews, ...SEATS.flatMap((seat) => cellsOfPiece(state, seat))];
  },
};

/** The highest cell of a seat's piece, or without one the top of its lane. */
export function placeOfSeat(state: State, seat: number): Point {
  const highest = cellsOfPiece(state, seat).sort((a, b) => a.y - b.y);
  return highest.at(0) ?? { x: Math.min(laneColumn(state, seat, 1) || 0, widthInUse(state) - 1), y: 0 };
}
