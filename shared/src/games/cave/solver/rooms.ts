import type { State } from "../../../core/state.ts";
import { fixturesOf } from "../doors.ts";
import { DOOR, has, Trait } from "../elements.ts";
import { beginFlood, findNearest } from "../flood.ts";

export const NO_ROOM = 0;

/**
 * Numbers the rooms that doors and locks part from each other. Which digger is in which room tells
 * more about a team's progress than how many diamonds it has. All NO_ROOM in a cave with neither.
 */
export function roomsOf(state: State): Uint16Array {
  const cells = state.cells.slice();
  const rooms = new Uint16Array(cells.length);
  for (const { at, element } of fixturesOf(state)) if (has(element, Trait.door)) cells[at] = DOOR;
  if (!cells.some((cell) => has(cell, Trait.door | Trait.lock))) return rooms;

  const shut = { ...state, cells };
  const isInside = (cell: number) => !has(cell, Trait.wall | Trait.exit);
  let room = NO_ROOM;
  const claim = (_: State, at: number): boolean => {
    if (isInside(cells[at])) rooms[at] = room;
    return false;
  };
  beginFlood(shut);
  for (let at = 0; at < cells.length; at++) {
    if (rooms[at] !== NO_ROOM || !isInside(cells[at])) continue;
    room++;
    findNearest(shut, at, isInside, claim);
  }
  return rooms;
}
