// How far a state seems from a win: each diamond that the quota still needs, and the exit, cost
// more the more there is in the way.

import { DIRECTION_COUNT, DOWN, UP } from "../../../core/direction.ts";
import { AMOEBA, BUTTERFLY, DIAMOND_BLAST, ELEMENTS, EMPTY, has, MAGIC_WALL, speciesOf, Trait } from "../elements.ts";
import { quotaOf } from "../hatching.ts";
import * as Var from "../variables.ts";
import type { Ways } from "./ways.ts";

export const HOPELESS = -1;

const DEEPEST = 12;
const NEVER = 255;
const BLAST_CELLS = 9;
/** By how deep it lies behind obstacles. */
const DIAMOND_COSTS = [4, 7, 8, 9, 10, 10, 11, 11, 12, 12, 12, 12, 12];
const UNMADE_DIAMOND_COST = 14;
const EXIT_COST_A_DEPTH = 6;
const MOST_SNAGS = 12;

/** How much deeper it is behind each element. */
const TOLLS = Uint8Array.from({ length: 256 }, (_, element) => {
  if (!ELEMENTS[element] || has(element, Trait.blastproof)) return NEVER;
  if (has(element, Trait.wall | Trait.exit)) return 4;
  return has(element, Trait.loose) && !has(element, Trait.treasure) ? 1 : 0;
});
const IS_DIAMOND = Uint8Array.from({ length: 256 }, (_, element) =>
  Number(has(element, Trait.treasure) || ELEMENTS[element]?.tile === ELEMENTS[DIAMOND_BLAST].tile),
);
const CODES = Object.keys(ELEMENTS).map(Number);
const DIAMONDS = CODES.filter((code) => IS_DIAMOND[code]);
const EXITS = CODES.filter((code) => has(code, Trait.exit));
const ROCKS = CODES.filter((code) => has(code, Trait.loose) && !has(code, Trait.treasure));
const BUTTERFLIES = CODES.filter((code) => speciesOf(code) === BUTTERFLY);

export class Survey {
  /** Cells that a digger can get to, beside something that is in the team's way. */
  readonly snags: number[] = [];
  /** Steps to the nearest thing that the team wants. */
  distance = 0;
  private readonly counts = new Int32Array(256);
  private readonly queue: Int32Array;
  private readonly held: Int32Array;
  private readonly tolls: Uint8Array;
  private readonly steps: Uint16Array;
  private readonly snagOf: Uint16Array;
  private readonly mills: number[] = [];

  constructor(private readonly ways: Ways) {
    const { length } = ways.cells;
    this.queue = new Int32Array(length);
    this.held = new Int32Array(length);
    this.tolls = new Uint8Array(length);
    this.steps = new Uint16Array(length);
    this.snagOf = new Uint16Array(length);
    ways.cells.forEach((cell, at) => {
      if (cell === MAGIC_WALL) this.mills.push(at);
    });
  }

  /** Lower is better. */
  estimate(): number {
    const { cells, state } = this.ways;
    const { vars } = state;
    const { counts } = this;
    counts.fill(0);
    for (let at = 0; at < cells.length; at++) counts[cells[at] & 0xff]++;
    const needed = vars[Var.QUOTA_MET] ? 0 : Math.max(0, quotaOf(state) - vars[Var.DIAMONDS]);
    const needsExit = !vars[Var.WINS_AT_QUOTA];
    const diamonds = this.countOf(DIAMONDS);
    const canMill = counts[MAGIC_WALL] > 0 && vars[Var.MAGIC_STATE] !== Var.MagicState.spent;
    const makeable = BLAST_CELLS * this.countOf(BUTTERFLIES) + (canMill ? this.countOf(ROCKS) : 0);
    if (counts[AMOEBA] === 0 && (diamonds + makeable < needed || (needsExit && this.countOf(EXITS) === 0))) {
      return HOPELESS;
    }
    const unmade = Math.max(0, needed - diamonds);
    const groundwork = canMill ? Math.min(2 * unmade, this.millsCleared()) : 0;
    return this.flood(needed - unmade, needsExit) + UNMADE_DIAMOND_COST * unmade - groundwork;
  }

  private countOf(elements: readonly number[]): number {
    let count = 0;
    for (const element of elements) count += this.counts[element];
    return count;
  }

  private millsCleared(): number {
    const { ways } = this;
    let count = 0;
    for (const at of this.mills) {
      if (ways.beside(at, DOWN) === EMPTY) count += ways.beside(at, UP) === EMPTY ? 2 : 1;
    }
    return count;
  }

  /** Spreads from the diggers, a depth at a time, until it has met enough diamonds and an exit. Gives their cost. */
  private flood(diamonds: number, needsExit: boolean): number {
    const { queue, held, tolls, steps, snagOf, snags } = this;
    const { cells, neighbours, state } = this.ways;
    let [wanted, wantsExit, cost, head, length, heldCount] = [diamonds, needsExit, 0, 0, 0, 0];
    steps.fill(0);
    snags.length = 0;
    this.distance = 0;
    for (let seat = 0; state.vars[Var.PRESENCE + seat] && seat < 8; seat++) {
      const at = state.vars[(state.vars[Var.STATUS + seat] === Var.Status.alive ? Var.POSITION : Var.START) + seat];
      if (!steps[at]) queue[length++] = at;
      steps[at] = 1;
    }
    for (let depth = 0; depth <= DEEPEST; depth++) {
      for (; head < length; head++) {
        if (wanted === 0 && !wantsExit) return cost;
        const at = queue[head];
        for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
          const to = neighbours[DIRECTION_COUNT * at + direction];
          if (steps[to]) continue;
          steps[to] = steps[at] + 1;
          snagOf[to] = depth === 0 ? at : snagOf[at];
          const element = cells[to] & 0xff;
          const toll = TOLLS[element];
          if (toll === 0) queue[length++] = to;
          else if (toll !== NEVER) {
            tolls[to] = toll;
            held[heldCount++] = to;
          }
          if (wanted > 0 && IS_DIAMOND[element]) {
            wanted--;
            cost += DIAMOND_COSTS[depth];
            this.distance ||= steps[to];
          } else if (toll !== 0 && wantsExit && has(element, Trait.exit)) {
            wantsExit = false;
            cost += depth === 0 ? 0 : EXIT_COST_A_DEPTH * (depth + 1);
            if (diamonds === 0) this.distance = steps[to];
          } else continue;
          if (depth > 0 && snags.length < MOST_SNAGS) snags.push(snagOf[to]);
        }
      }
      const waiting = heldCount;
      heldCount = 0;
      for (let i = 0; i < waiting; i++) {
        if (--tolls[held[i]] === 0) queue[length++] = held[i];
        else held[heldCount++] = held[i];
      }
    }
    return cost + UNMADE_DIAMOND_COST * wanted + (wantsExit ? EXIT_COST_A_DEPTH * (DEEPEST + 2) : 0);
  }
}
