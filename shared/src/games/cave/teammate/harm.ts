// What a computer teammate would rather not do, from the least to the worst.

import type { Events } from "../../../core/events.ts";
import type { State } from "../../../core/state.ts";
import { blameFor } from "../blame.ts";
import { detailOf, EMPTY, has, Trait } from "../elements.ts";
import { CaveEvent } from "../events.ts";
import { above, neighbour, stepsBetween, under } from "../grid.ts";
import { POSITION } from "../variables.ts";
import type { Company, Mate } from "./company.ts";
import { cellsAround } from "./places.ts";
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

/** From the middle of a blast to its corner. */
const BLAST_REACH_STEPS = 2;
/** A person who has stood still for longer than this is not on the move. */
const PAUSE_STEPS = 3;

/** Of a rehearsed step that the digger lived through. */
export function harmOfStep(state: State, events: Events, { self, mates }: Company, depth: number): number {
  const { cells, vars } = state;
  const hurts = (kind: number, at: number): boolean => {
    if (kind === CaveEvent.stunned) return isDoingOf(self.seat, cells[above(state, at)]);
    if (kind === CaveEvent.exploded) return mates.some((mate) => stepsBetween(state, at, mate.at) <= BLAST_REACH_STEPS);
    const isFall = kind === CaveEvent.moved && isDoingOf(self.seat, cells[at]) && has(cells[at], Trait.falling);
    return isFall && mates.some((mate) => mayBeIn(state, mate, under(state, at), depth + 2));
  };
  let harm = 0;
  events.forEach((kind, at) => {
    if (hurts(kind, at)) harm = Harm.hurtsFriend;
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

/** Within some steps. Bots look out for themselves, but a person may step aside or walk straight on. */
function mayBeIn(state: State, mate: Mate, cell: number, steps: number): boolean {
  if (mate.at === cell || !mate.isHuman) return mate.at === cell;
  if (state.cells[cell] === EMPTY && stepsBetween(state, mate.at, cell) === 1) return true;
  for (let at = mate.at, left = mate.stillSteps > PAUSE_STEPS ? 0 : steps; left > 0; left--) {
    at = neighbour(state, at, mate.heading);
    if (has(state.cells[at], Trait.wall)) return false;
    if (at === cell) return true;
  }
  return false;
}

function isDoingOf(seat: number, cell: number): boolean {
  return has(cell, Trait.loose) && detailOf(cell) === blameFor(seat);
}
