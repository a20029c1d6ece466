// Ways through the cave as it stands now. They are only guesses: the engine decides what comes of them.

import { DIRECTION_COUNT, isSideways, opposite, UP } from "../../../core/direction.ts";
import type { State } from "../../../core/state.ts";
import { DIGGER, EMPTY, has, is, ROCK, Trait } from "../elements.ts";
import { NOWHERE, neighbour } from "../grid.ts";
import { canUnlock } from "../keys.ts";
import type { Dice } from "./dice.ts";
import { roomsOf } from "./rooms.ts";

const { soft, treasure, key, fleeting, openExit, creature, enemy } = Trait;
/** What is in the way only for a moment counts too. */
const PASSABLE = soft | treasure | key | openExit | fleeting | creature | enemy;

export type Sought = (ways: Ways, at: number) => boolean;

export class Ways {
  /** Whose ways they are, since a key opens some. */
  seat = 0;
  readonly cells: Uint16Array;
  /** Four for each cell, by direction. */
  readonly neighbours: Int32Array;
  readonly rooms: Uint16Array;
  private readonly queue: Int32Array;
  private readonly enteredBy: Uint8Array;
  private readonly isQueued: Uint8Array;

  constructor(
    readonly state: State,
    private readonly dice: Dice,
  ) {
    const { length } = state.cells;
    this.cells = state.cells;
    this.neighbours = Int32Array.from({ length: DIRECTION_COUNT * length }, (_, i) => neighbour(state, i >> 2, i & 3));
    this.rooms = roomsOf(state);
    this.queue = new Int32Array(length);
    this.enteredBy = new Uint8Array(length);
    this.isQueued = new Uint8Array(length);
  }

  next(at: number, direction: number): number {
    return this.neighbours[DIRECTION_COUNT * at + direction];
  }

  beside(at: number, direction: number): number {
    return this.cells[this.next(at, direction)];
  }

  touches(at: number, isIt: (cell: number) => boolean): boolean {
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) if (isIt(this.beside(at, direction))) return true;
    return false;
  }

  canEnter(at: number, direction: number): boolean {
    const cell = this.cells[at];
    if (has(cell, PASSABLE) || is(cell, DIGGER)) return true;
    if (is(cell, ROCK)) return isSideways(direction) && this.beside(at, direction) === EMPTY;
    return canUnlock(this.state, this.seat, cell);
  }

  /**
   * The nearest cell that meets the wish, after passing over `skips` of them; else the last that did,
   * or NOWHERE. A careful way digs under no rock.
   */
  find(from: number, wish: Sought, skips: number, isCareful: boolean): number {
    const { queue, enteredBy, isQueued, cells } = this;
    const shuffle = this.dice.below(DIRECTION_COUNT);
    let found = NOWHERE;
    isQueued.fill(0);
    isQueued[from] = 1;
    queue[0] = from;
    for (let head = 0, length = 1, left = skips; head < length; head++) {
      const at = queue[head];
      if (wish(this, at)) {
        found = at;
        if (left-- === 0) break;
      }
      if (isCareful && head > 0 && cells[at] !== EMPTY && has(this.beside(at, UP), Trait.pushable)) continue;
      for (let turn = 0; turn < DIRECTION_COUNT; turn++) {
        const direction = turn ^ shuffle;
        const to = this.next(at, direction);
        if (isQueued[to] || !this.canEnter(to, direction)) continue;
        isQueued[to] = 1;
        enteredBy[to] = direction;
        queue[length++] = to;
      }
    }
    return found;
  }

  /** The directions to a cell that the last `find` came to, the first of them last. */
  trace(from: number, to: number): number[] {
    const directions = [];
    for (let at = to; at !== from; at = this.next(at, opposite(this.enteredBy[at]))) {
      directions.push(this.enteredBy[at]);
    }
    return directions;
  }
}
