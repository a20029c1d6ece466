// What a computer teammate would rather not do, from the least to the worst.

import type { Events } from "../../../core/events.ts";
import type { State } from "../../../core/state.ts";
import { blameFor } from "../blame.ts";
import { detailOf, EMPTY, has, Trait } from "../elements.ts";
import { CaveEvent } from "../events.ts";
import { above, under } from "../grid.ts";
import { POSITION } from "../variables.ts";
import type { Company } from "./company.ts";
import { cellsAround, stepsBetween } from "./places.ts";
import type { Prospects } from "./prospects.ts";

/** Each harm is a bit, so one outweighs all that are lesser. A tolerance is a sum of them. */
export const Harm = {
  /** Brushing past an enemy, or ending up under a rock. */
  unease: 1,
  /** Burying diamonds that the quota needs, or taking the weight off a plate. */
  waste: 2,
  trapsSelf: 4,
  trapsFriend: 8,
  /** The tolerance for doing as a person says, who may know better. */
  orders: 15,
  hurtsFriend: 16,
  death: 32,
} as const;

/** A person may well have walked a cell by the time that a rock arrives. */
const HUMAN_BERTH_CELLS = 1;
const BLAST_STEPS = 2;

/** Of a rehearsed step that the digger lived through. */
export function harmOfStep(state: State, events: Events, { self, mates }: Company, depth: number): number {
  const { cells, vars } = state;
  const isAnyoneNear = (at: number, steps: number, humanSteps: number): boolean =>
    mates.some(({ seat, isHuman }) => stepsBetween(state, at, vars[POSITION + seat]) <= (isHuman ? humanSteps : steps));
  let harm = 0;
  events.forEach((kind, at) => {
    if (kind === CaveEvent.stunned && isDoingOf(self.seat, cells[above(state, at)])) harm = Harm.hurtsFriend;
    if (kind === CaveEvent.exploded && isAnyoneNear(at, BLAST_STEPS, BLAST_STEPS)) harm = Harm.hurtsFriend;
    if (kind !== CaveEvent.moved || !isDoingOf(self.seat, cells[at]) || !has(cells[at], Trait.falling)) return;
    const target = under(state, at);
    if (isAnyoneNear(target, 0, cells[target] === EMPTY ? HUMAN_BERTH_CELLS : 0)) harm = Harm.hurtsFriend;
  });
  // Where an enemy goes next may depend on teammates, whose moves are not known.
  const isBrushing =
    depth < 2 && cellsAround(state, vars[POSITION + self.seat], 1).some((at) => has(cells[at], Trait.enemy));
  return isBrushing ? harm | Harm.unease : harm;
}

export function loosensRocks({ cells }: State, events: Events, seat: number): boolean {
  let loosens = false;
  events.forEach((kind, at) => {
    loosens ||= kind === CaveEvent.moved && isDoingOf(seat, cells[at]);
  });
  return loosens;
}

export function harmOfLoss(before: Prospects, after: Prospects, seat: number): number {
  let harm = after.diamonds < before.diamonds || after.weightedPlates < before.weightedPlates ? Harm.waste : 0;
  before.freedom.forEach((freedom, other) => {
    if (after.freedom[other] < freedom) harm |= other === seat ? Harm.trapsSelf : Harm.trapsFriend;
  });
  return harm;
}

function isDoingOf(seat: number, cell: number): boolean {
  return has(cell, Trait.loose) && detailOf(cell) === blameFor(seat);
}
