// The cheapest ways from one cell, in the cave as it stands. They are guesses, which foresight.ts checks.
//
// The search goes only as far as the questions put to it need. It also goes through what is shut
// or blocked, at a price above any detour, so that a digger can tell what is in its way.

import { DIRECTION_COUNT, DOWN, opposite } from "../../../core/direction.ts";
import { MAX_SIDE, type State } from "../../../core/state.ts";
import { DIGGER, DIRT, EMPTY, has, is, Trait } from "../elements.ts";
import { NOWHERE, neighbour, under } from "../grid.ts";
import { canUnlock } from "../keys.ts";
import { hasRoomToPush, isUnderRock } from "../surroundings.ts";
import { Heap } from "./heap.ts";

/** The price of a door, a lock or a heavy boulder, which a teammate may help with. A step costs 1. */
export const GATE = 1e7;
/** The price of a rock that cannot be pushed. */
export const BLOCKED = 1e9;
const DEAREST = 4 * BLOCKED;

const PUSH_TOLL = 8;
const LOOSENING_TOLL = 2;
/** For what may have gone by the time that the digger gets there, and for a key, which it would pick up. */
const CLUTTER_TOLL = 4;

const CELLS = MAX_SIDE * MAX_SIDE;

export class Chart {
  /** Added to the price of entering each cell. */
  readonly tolls: Int32Array;
  private readonly costs: Float64Array;
  private readonly enteredBy: Uint8Array;
  /** The digger would arrive in the cell with a rock ahead of it. */
  private readonly isShoving: Uint8Array;
  /** The cells whose cost is final, cheapest first. */
  private readonly settled: number[] = [];
  /** Each entry is a cost and a cell in one number. */
  private readonly frontier = new Heap();
  private from = 0;

  constructor(
    private readonly state: State,
    private readonly seat: number,
  ) {
    const { length } = state.cells;
    this.tolls = new Int32Array(length);
    this.costs = new Float64Array(length);
    this.enteredBy = new Uint8Array(length);
    this.isShoving = new Uint8Array(length);
  }

  begin(from: number): void {
    this.from = from;
    this.costs.fill(Infinity);
    this.costs[from] = 0;
    this.isShoving[from] = 0;
    this.settled.length = 0;
    this.frontier.clear();
    this.frontier.add(from);
  }

  /** Infinity if it is `limit` or more. */
  costTo(at: number, limit = GATE): number {
    while (this.frontier.least < Math.min(this.costs[at], limit) * CELLS) this.settleNext();
    return this.costs[at] < limit ? this.costs[at] : Infinity;
  }

  canReach(at: number): boolean {
    return this.costTo(at) < GATE;
  }

  /** The cell with the least sum of cost and reluctance under `limit`, or NOWHERE. False rules a cell out. */
  best(reluctanceAt: (at: number) => number | boolean, limit = GATE): number {
    const { settled, costs } = this;
    let [found, least] = [NOWHERE, limit];
    for (let index = 0; ; index++) {
      while (index === settled.length && this.frontier.least < least * CELLS) this.settleNext();
      if (index === settled.length || costs[settled[index]] >= least) return found;
      const at = settled[index];
      const reluctance = reluctanceAt(at);
      if (reluctance === false) continue;
      const sum = costs[at] + (reluctance === true ? 0 : reluctance);
      if (sum < least) [found, least] = [at, sum];
    }
  }

  /** The directions to a cell whose cost is known. */
  wayTo(to: number): number[] {
    const directions = [];
    for (let at = to; at !== this.from; at = this.before(at)) directions.push(this.enteredBy[at]);
    return directions.reverse();
  }

  /** The first cell on the way to one whose cost is known that is shut or blocked. */
  obstacleBefore(to: number): number {
    let obstacle = NOWHERE;
    for (let at = to; this.costs[at] >= GATE; at = this.before(at)) obstacle = at;
    return obstacle;
  }

  private before(at: number): number {
    return neighbour(this.state, at, opposite(this.enteredBy[at]));
  }

  private settleNext(): void {
    const { state, costs, frontier } = this;
    const cost = Math.floor(frontier.least / CELLS);
    const at = frontier.least - cost * CELLS;
    frontier.dropLeast();
    if (cost > costs[at]) return;
    this.settled.push(at);
    if (has(state.cells[at], Trait.exit)) return;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const to = neighbour(state, at, direction);
      if (costs[to] <= cost) continue;
      const shovesOn =
        this.isShoving[at] && direction === this.enteredBy[at] && state.cells[under(state, to)] !== EMPTY;
      const toll = shovesOn ? (hasRoomToPush(state, to, direction) ? 0 : BLOCKED) : this.tollOf(at, to, direction);
      const sum = cost + 1 + toll + this.tolls[to];
      if (sum >= Math.min(costs[to], DEAREST)) continue;
      costs[to] = sum;
      this.enteredBy[to] = direction;
      this.isShoving[to] = Number(toll < BLOCKED && (shovesOn || has(state.cells[to], Trait.pushable)));
      frontier.add(sum * CELLS + to);
    }
  }

  private tollOf(from: number, to: number, direction: number): number {
    const { state } = this;
    const cell = state.cells[to];
    if (has(cell, Trait.soft | Trait.treasure)) {
      const loosens = (is(cell, DIRT) && isUnderRock(state, to)) || (direction === DOWN && isUnderRock(state, from));
      return loosens ? LOOSENING_TOLL : 0;
    }
    if (has(cell, Trait.pushable)) {
      if (!hasRoomToPush(state, to, direction)) return BLOCKED;
      return has(cell, Trait.heavy) ? GATE : PUSH_TOLL;
    }
    if (has(cell, Trait.exit) || canUnlock(state, this.seat, cell)) return 0;
    if (has(cell, Trait.door | Trait.lock)) return GATE;
    return is(cell, DIGGER) || !has(cell, Trait.wall) ? CLUTTER_TOLL : Infinity;
  }
}
