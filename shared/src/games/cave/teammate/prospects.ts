import { DIRECTION_COUNT, isSideways } from "../../../core/direction.ts";
import { MAX_SEATS } from "../../../core/input.ts";
import type { State } from "../../../core/state.ts";
import { EMPTY, FALLING_ROCK, has, is, Trait } from "../elements.ts";
import { above, neighbour, under } from "../grid.ts";
import { hasRoomToPush } from "../surroundings.ts";
import { DIAMONDS, POSITION, QUOTA, STATUS, Status } from "../variables.ts";
import type { Link } from "./places.ts";

/** A region of this size is taken to hold all that a digger could want. */
const VAST_CELLS = 2048;
/** With no exit in it, a smaller region is a trap. */
const CRAMPED_CELLS = 24;

/** What fallen rocks can take from a team. */
export interface Prospects {
  /** For each seat: 2 with a way to an exit, 1 with room to move, else 0. */
  readonly freedom: readonly number[];
  /** Taken or within reach, up to the quota. */
  readonly diamonds: number;
  readonly weightedPlates: number;
}

// Scratch space: for each cell, one more than the seat whose region it is in.
let regions = new Uint8Array(0);
const queue = new Uint16Array(VAST_CELLS + DIRECTION_COUNT);

/** Doors and locks count as open. */
export function prospectsOf(state: State, links: readonly Link[]): Prospects {
  const { cells, vars } = state;
  if (regions.length === cells.length) regions.fill(0);
  else regions = new Uint8Array(cells.length);
  const freedom: number[] = [];
  let diamonds = vars[DIAMONDS];
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const region = regions[vars[POSITION + seat]];
    if (vars[STATUS + seat] !== Status.alive) freedom[seat] = 2;
    else if (region) freedom[seat] = freedom[region - 1];
    else {
      const found = explore(state, seat);
      freedom[seat] = found.freedom;
      diamonds += found.diamonds;
    }
  }
  const weighted = links.filter(({ stands }) => stands.some((at) => has(cells[at], Trait.pushable)));
  return { freedom, diamonds: Math.min(diamonds, vars[QUOTA]), weightedPlates: weighted.length };
}

function explore(state: State, seat: number): { freedom: number; diamonds: number } {
  const { cells, vars } = state;
  let [length, diamonds, freedom] = [1, 0, 0];
  queue[0] = vars[POSITION + seat];
  regions[queue[0]] = seat + 1;
  for (let head = 0; head < length; head++) {
    if (length >= VAST_CELLS) return { freedom: 2, diamonds: vars[QUOTA] };
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const to = neighbour(state, queue[head], direction);
      const cell = cells[to];
      if (isSideways(direction) && has(cells[queue[head]], Trait.pushable) && !dropsAway(state, queue[head], direction))
        continue;
      if (has(cell, Trait.exit)) freedom = 2;
      else if (regions[to] === 0 && isPassable(state, to, direction)) {
        regions[to] = seat + 1;
        queue[length++] = to;
        if (has(cell, Trait.treasure)) diamonds++;
      } else if (regions[to] > 0 && regions[to] !== seat + 1 && !has(cell, Trait.pushable)) {
        // It has met the edge of a vast region, or one that a pushed rock opens.
        freedom = 2;
      }
    }
  }
  return { freedom: Math.max(freedom, Number(length >= CRAMPED_CELLS)), diamonds };
}

function isPassable(state: State, at: number, direction: number): boolean {
  const cell = state.cells[at];
  if (has(cell, Trait.pushable)) return hasRoomToPush(state, at, direction);
  // Where rocks are still coming down, one may stay.
  if (is(cell, FALLING_ROCK) || (cell === EMPTY && is(state.cells[above(state, at)], FALLING_ROCK))) return false;
  return !has(cell, Trait.wall) || has(cell, Trait.door | Trait.lock);
}

/** A pushed rock stays in the way, unless it comes to a hole. */
function dropsAway(state: State, rock: number, direction: number): boolean {
  for (let at = rock; hasRoomToPush(state, at, direction); ) {
    at = neighbour(state, at, direction);
    if (state.cells[under(state, at)] === EMPTY) return true;
  }
  return false;
}
