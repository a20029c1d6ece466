// Who set a rock or diamond off, for the house rule by which a teammate's only stuns.
//
// The blame is the thing's detail. It passes to whatever that frees in turn, and ends once it lies still.

import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { cellOf, detailOf, EMPTY, elementOf, has, otherForm, Trait } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { above, leftOf, rightOf, under } from "./grid.ts";
import { FRIENDLY_STUN, MOVE, STUNNED_UNTIL } from "./variables.ts";

export const NOBODY = 0;
export const STUN_TICKS = 1.5 * TICKS_PER_SECOND;

export function blameFor(seat: number): number {
  return seat + 1;
}

/** Falling for resting and back, with the blame kept. */
export function otherFormBlamed(cell: number): number {
  return cellOf(otherForm(cell), detailOf(cell));
}

/** A rock that a digger has just pushed. */
export function pushedBy({ vars }: State, rock: number, seat: number): number {
  return vars[FRIENDLY_STUN] ? cellOf(elementOf(rock), blameFor(seat)) : rock;
}

/** Call once a cell has been emptied: blames whatever that has freed to fall or roll. */
export function disturb(state: State, at: number, blame: number): void {
  if (blame === NOBODY || !state.vars[FRIENDLY_STUN]) return;
  const top = above(state, at);
  lay(state, top, blame);
  if (state.cells[under(state, at)] === EMPTY) layOnRollers(state, at, blame);
  if (state.cells[top] === EMPTY) layOnRollers(state, top, blame);
}

/** Says whether what fell on the digger in the cell was a teammate's doing, and has only stunned it. */
export function stunsDigger({ cells, vars, tick }: State, events: Events, at: number, faller: number): boolean {
  const seat = detailOf(cells[at]);
  if (detailOf(faller) === NOBODY || detailOf(faller) === blameFor(seat)) return false;
  vars[STUNNED_UNTIL + seat] = tick + STUN_TICKS;
  vars[MOVE + seat] = 0;
  events.add(CaveEvent.stunned, at, seat);
  return true;
}

export function isStunned({ vars, tick }: State, seat: number): boolean {
  return tick < vars[STUNNED_UNTIL + seat];
}

/** On what lies to either side of a gap, and has something to roll off. */
function layOnRollers(state: State, gap: number, blame: number): void {
  for (let side = 0; side < 2; side++) {
    const at = side === 0 ? leftOf(state, gap) : rightOf(state, gap);
    if (has(elementOf(state.cells[under(state, at)]), Trait.round)) lay(state, at, blame);
  }
}

/** The first blame sticks, and a mark stays as it is. */
function lay({ cells }: State, at: number, blame: number): void {
  const element = elementOf(cells[at]);
  const isResting = has(element, Trait.loose) && !has(element, Trait.falling);
  if (isResting && detailOf(cells[at]) === NOBODY) cells[at] = cellOf(cells[at], blame);
}
