// Fireflies and butterflies: they follow a wall, and explode beside a digger, a voodoo or amoeba.

import { clockwise, DIRECTION_COUNT, opposite } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { AMOEBA, BUTTERFLY, DIGGER, EMPTY, elementOf, facingOf, is, speciesOf, VOODOO } from "./elements.ts";
import { explodeCreature } from "./explosion.ts";
import { move, neighbour, write } from "./grid.ts";
import { VOODOO_TOUCHED } from "./variables.ts";

export function creatureTurn(state: State, events: Events, at: number): void {
  const { cells, vars } = state;
  let isSetOff = false;
  let freeSides = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const cell = cells[neighbour(state, at, direction)];
    if (cell === EMPTY) freeSides |= 1 << direction;
    if (is(cell, VOODOO)) vars[VOODOO_TOUCHED] = 1;
    // A digger who has just moved is marked, and sets it off all the same.
    if (is(cell, VOODOO) || is(cell, AMOEBA) || elementOf(cell) === DIGGER) isSetOff = true;
  }
  if (isSetOff) {
    explodeCreature(state, events, at);
    return;
  }

  const species = speciesOf(cells[at]);
  const facing = facingOf(cells[at]);
  const favoured = species === BUTTERFLY ? clockwise(facing) : opposite(clockwise(facing));
  if (freeSides & (1 << favoured)) move(state, events, at, favoured, species + favoured);
  else if (freeSides & (1 << facing)) move(state, events, at, facing, species + facing);
  else write(state, at, species + opposite(favoured));
}
