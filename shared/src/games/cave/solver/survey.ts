// How hard it looks to get at the diamonds and the exit: each costs more, the more there is in the way.

import { DIRECTION_COUNT } from "../../../core/direction.ts";
import { has, MARK, otherForm, Trait } from "../elements.ts";
import { START } from "../variables.ts";
import type { Trial } from "./trial.ts";
import type { Ways } from "./ways.ts";

/** What a diamond costs that is not to be had yet. */
export const UNMADE_DIAMOND_COST = 14;
/** By how deep it lies behind obstacles. */
const DIAMOND_COSTS = [4, 7, 8, 9, 10, 10, 11, 11, 11, 12, 12, 12, 12, 13, 13, 13, 13];
const DEEPEST = DIAMOND_COSTS.length - 1;
const MAX_SNAGS = 12;
const NEVER = 255;

/** How much deeper it is behind each element. */
const TOLLS = Uint8Array.from({ length: MARK }, (_, element) => {
  if (has(element, Trait.key | Trait.treasure)) return 0;
  if (has(element, Trait.door | Trait.lock | Trait.heavy)) return 2;
  if (has(element, Trait.blastproof)) return NEVER;
  if (has(element, Trait.wall | Trait.exit)) return 4;
  return has(element, Trait.loose) ? 1 : 0;
});

/** Or about to be one. */
export function isDiamond(element: number): boolean {
  return has(element, Trait.treasure) || (has(element, Trait.unsettled) && isDiamond(otherForm(element)));
}

const IS_DIAMOND = Uint8Array.from({ length: MARK }, (_, element) => Number(isDiamond(element)));

export class Survey {
  /** What each depth costs that the exit lies behind. */
  exitWeight = 0;
  /** Cells that a digger can get to, beside something that is in the team's way. */
  snags: number[] = [];
  /** Steps to the nearest thing that the team wants. */
  distance = 0;
  private readonly queue: Int32Array;
  /** Obstacles that the flood has met, and is held at until their toll is paid. */
  private readonly held: Int32Array;
  private readonly tolls: Uint8Array;
  /** From 1 at a digger; 0 where the flood has not been. */
  private readonly steps: Uint16Array;
  private readonly snagOf: Uint16Array;
  private queued = 0;
  private heldCount = 0;

  constructor(
    private readonly trial: Trial,
    private readonly ways: Ways,
  ) {
    const { length } = ways.cells;
    this.queue = new Int32Array(length);
    this.held = new Int32Array(length);
    this.tolls = new Uint8Array(length);
    this.steps = new Uint16Array(length);
    this.snagOf = new Uint16Array(length);
  }

  /** Floods out from the diggers, a depth at a time, until it has met that many diamonds and an exit. */
  costOf(diamonds: number, needsExit: boolean): number {
    const { queue, steps, snagOf } = this;
    const { cells, neighbours } = this.ways;
    let wanted = diamonds;
    let wantsExit = needsExit;
    let cost = 0;
    this.begin();
    for (let depth = 0, head = 0; depth <= DEEPEST; depth++) {
      for (; head < this.queued; head++) {
        if (wanted === 0 && !wantsExit) return cost;
        const at = queue[head];
        for (let side = DIRECTION_COUNT * at; side < DIRECTION_COUNT * (at + 1); side++) {
          const to = neighbours[side];
          if (steps[to]) continue;
          steps[to] = steps[at] + 1;
          snagOf[to] = depth === 0 ? at : snagOf[at];
          const element = cells[to] & 0xff;
          const toll = TOLLS[element];
          if (toll === 0) queue[this.queued++] = to;
          else if (toll !== NEVER) this.hold(to, toll);

          if (wanted > 0 && IS_DIAMOND[element]) {
            wanted--;
            cost += DIAMOND_COSTS[depth];
            this.note(to, depth, true);
          } else if (toll !== 0 && wantsExit && has(element, Trait.exit)) {
            wantsExit = false;
            cost += depth === 0 ? 0 : this.exitWeight * (depth + 1);
            this.note(to, depth, diamonds === 0);
          }
        }
      }
      this.payTolls();
    }
    return cost + UNMADE_DIAMOND_COST * wanted + (wantsExit ? this.exitWeight * (DEEPEST + 2) : 0);
  }

  private begin(): void {
    const { trial, steps } = this;
    steps.fill(0);
    this.snags = [];
    this.distance = this.queued = this.heldCount = 0;
    for (let seat = 0; seat < trial.players; seat++) {
      const at = trial.isAlive(seat) ? trial.positionOf(seat) : trial.state.vars[START + seat];
      if (!steps[at]) this.queue[this.queued++] = at;
      steps[at] = 1;
    }
  }

  private note(at: number, depth: number, isWantedNow: boolean): void {
    if (isWantedNow) this.distance ||= this.steps[at];
    if (depth > 0 && (this.snags.length < MAX_SNAGS || has(this.ways.cells[at], Trait.exit)))
      this.snags.push(this.snagOf[at]);
  }

  private hold(at: number, toll: number): void {
    this.tolls[at] = toll;
    this.held[this.heldCount++] = at;
  }

  private payTolls(): void {
    const { held, heldCount } = this;
    this.heldCount = 0;
    for (let i = 0; i < heldCount; i++) {
      if (--this.tolls[held[i]] === 0) this.queue[this.queued++] = held[i];
      else held[this.heldCount++] = held[i];
    }
  }
}
