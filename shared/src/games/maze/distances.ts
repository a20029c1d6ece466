import { DIRECTION_COUNT } from "../../core/direction.ts";
import { MAX_SIDE } from "../../core/state.ts";
import { type Floor, neighbour, WALL } from "./cells.ts";

export const UNREACHED = MAX_SIDE * MAX_SIDE;

/** Holds nothing between calls. */
const queue = new Uint16Array(MAX_SIDE * MAX_SIDE);

/** `distances` comes with 0 in some cells and UNREACHED in the rest. It leaves with the moves to the nearest 0. */
export function spreadDistances(floor: Floor, distances: Int32Array): void {
  let length = 0;
  for (let at = 0; at < floor.cells.length; at++) if (distances[at] === 0) queue[length++] = at;
  for (let next = 0; next < length; next++) {
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const to = neighbour(floor, queue[next], direction);
      if (floor.cells[to] === WALL || distances[to] !== UNREACHED) continue;
      distances[to] = distances[queue[next]] + 1;
      queue[length++] = to;
    }
  }
}

export function distancesFrom(floor: Floor, sources: readonly number[]): Int32Array {
  const distances = new Int32Array(floor.cells.length).fill(UNREACHED);
  for (const at of sources) distances[at] = 0;
  spreadDistances(floor, distances);
  return distances;
}
