// Fireflies and butterflies: they follow a wall, and explode beside a digger, a voodoo or amoeba.

import { clockwise, DIRECTION_COUNT, DOWN, LEFT, opposite, RIGHT, UP } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { AMOEBA, BUTTERFLY, DIGGER, detailOf, EMPTY, elementOf, facingOf, speciesOf, VOODOO } from "./elements.ts";
import { explodeCreature } from "./explosion.ts";
import { above, leftOf, move, neighbour, rightOf, under } from "./grid.ts";
import { shieldSaves } from "./shield.ts";
import { VOODOO_TOUCHED } from "./variables.ts";

// What a creature sees around it: a bit for each direction that is free, and these.
const SETS_OFF = 1 << 4;
const TOUCHES_VOODOO = 1 << 5;
const TOUCHES_DIGGER = 1 << 6;

export function creatureTurn(state: State, events: Events, at: number): void {
  const { cells, vars } = state;
  const sight =
    sightOf(cells[above(state, at)], UP) |
    sightOf(cells[under(state, at)], DOWN) |
    sightOf(cells[leftOf(state, at)], LEFT) |
    sightOf(cells[rightOf(state, at)], RIGHT);
  if (sight & SETS_OFF || (sight & TOUCHES_DIGGER && !areAllShielded(state, at))) {
    if (sight & TOUCHES_VOODOO) vars[VOODOO_TOUCHED] = 1;
    explodeCreature(state, events, at);
    return;
  }

  const species = speciesOf(cells[at]);
  const facing = facingOf(cells[at]);
  const favoured = species === BUTTERFLY ? clockwise(facing) : opposite(clockwise(facing));
  const heading = sight & (1 << favoured) ? favoured : facing;
  if (sight & (1 << heading)) move(state, events, at, heading, species + heading);
  // Turning on the spot concerns no other cell, and needs no mark.
  else cells[at] = species + opposite(favoured);
}

function sightOf(cell: number, direction: number): number {
  if (cell === EMPTY) return 1 << direction;
  if (cell === VOODOO) return SETS_OFF | TOUCHES_VOODOO;
  // A digger who has just moved is marked, and sets it off all the same.
  if (elementOf(cell) === DIGGER) return TOUCHES_DIGGER;
  return cell === AMOEBA ? SETS_OFF : 0;
}

/** Of the diggers beside a creature. */
function areAllShielded(state: State, at: number): boolean {
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const cell = state.cells[neighbour(state, at, direction)];
    if (elementOf(cell) === DIGGER && !shieldSaves(state, detailOf(cell))) return false;
  }
  return true;
}
