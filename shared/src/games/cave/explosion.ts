// Explosions, and the stages that they go through.

import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { GAVE_UP, recordDeath } from "./death.ts";
import {
  BLAST,
  BUTTERFLY,
  cellOf,
  DIAMOND_BLAST,
  DIGGER,
  detailOf,
  elementOf,
  GRAVE,
  has,
  otherForm,
  speciesOf,
  Trait,
  VOODOO,
} from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { offset, write } from "./grid.ts";
import { shieldSaves } from "./shield.ts";
import { LOAD, STATUS, Status, VOODOO_LEAVES_GRAVE } from "./variables.ts";

const EXPLOSION_COST = 1200;

/** A grave whose time has yet to be taken off the clock. */
export const NEW_GRAVE = cellOf(GRAVE, 1);

/** Says whether the digger died. Its own explosion spares teammates. */
export function killDigger(state: State, events: Events, at: number, killer: number): boolean {
  if (shieldSaves(state, detailOf(state.cells[at]))) return false;
  explode(state, events, at, BLAST, elementOf(killer));
  return true;
}

export function explodeCreature(state: State, events: Events, at: number): void {
  const creature = state.cells[at];
  explode(state, events, at, speciesOf(creature) === BUTTERFLY ? DIAMOND_BLAST : BLAST, creature);
}

/** Writes over whatever is in a cell, marked or not. A digger there dies of `cause`. */
export function destroy(state: State, events: Events, at: number, cell: number, cause: number): void {
  const victim = state.cells[at];
  const seat = detailOf(victim);
  // A digger who stands in the exit is out already, whatever hits it.
  const isFatal = elementOf(victim) === DIGGER && state.vars[STATUS + seat] === Status.alive;
  if (isFatal && shieldSaves(state, seat)) return;
  write(state, at, cell);
  if (isFatal) recordDeath(state, events, seat, cause);
}

export function ageTurn(state: State, at: number): void {
  write(state, at, otherForm(state.cells[at]));
}

export function skipFirstStage({ cells }: State, at: number): void {
  if (cells[at] === BLAST || cells[at] === DIAMOND_BLAST) cells[at] = otherForm(cells[at]);
}

function explode(state: State, events: Events, centre: number, blast: number, cause: number): void {
  const { cells, vars } = state;
  const sparesTeammates = elementOf(cells[centre]) === DIGGER;
  // A rescue is free, so giving up must be no way to open a wall, nor to wreck the exit.
  const spared = cause === GAVE_UP ? Trait.blastproof | Trait.wall | Trait.exit : Trait.blastproof;
  vars[LOAD] += EXPLOSION_COST;
  events.add(CaveEvent.exploded, centre, blast);
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const at = offset(state, centre, dx, dy);
      const element = elementOf(cells[at]);
      if (has(element, spared) || (sparesTeammates && element === DIGGER && at !== centre)) continue;
      destroy(state, events, at, element === VOODOO && vars[VOODOO_LEAVES_GRAVE] ? NEW_GRAVE : blast, cause);
    }
  }
}
