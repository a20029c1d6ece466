// Errands that set rocks moving.

import { DOWN, LEFT, opposite, RIGHT, UP } from "../../../../core/direction.ts";
import { moveOf } from "../../controls.ts";
import { DIRT, EMPTY, has, is, ROCK, Trait } from "../../elements.ts";
import { goTo, type Idea, isCell, repeated, walks } from "../errand.ts";
import type { Sought, Ways } from "../ways.ts";

export const SIDES = [LEFT, RIGHT];
const LONGEST_TRACK = 24;

const holdsUpSomething: Sought = (ways, at) => ways.cells[at] !== EMPTY && has(ways.beside(at, UP), Trait.loose);
const isByPores: Sought = (ways, at) =>
  ways.cells[at] === DIRT && (has(ways.beside(at, UP), Trait.porous) || has(ways.beside(at, DOWN), Trait.porous));

export const undermine: Idea = (outlook, from) => {
  const { dice } = outlook;
  const errand = goTo(outlook, from, holdsUpSomething, dice.mostlySmall(6));
  if (!errand) return undefined;
  errand.grabs = dice.oneIn(3);
  if (errand.grabs) return errand;
  return errand.endWith([...walks(DOWN, dice.mostlySmall(4)), ...walks(dice.pick(SIDES), 1 + dice.below(3))]);
};

export const shove: Idea = (outlook, from) => {
  const { ways, dice } = outlook;
  const side = dice.pick(SIDES);
  const canPush: Sought = (_, at) => is(ways.beside(at, side), ROCK) && ways.canEnter(ways.next(at, side), side);
  const errand = goTo(outlook, from, canPush, dice.mostlySmall(4));
  if (!errand) return undefined;
  const pushes = trackLength(ways, ways.next(errand.goal, side), side) ?? 1 + dice.mostlySmall(5);
  return errand.endWith(repeated(moveOf(side, pushes < 4 && dice.oneIn(4)), pushes));
};

/** Digs a track that leads away from a rock, and goes round to push the rock along it. */
export const layTrack: Idea = (outlook, from) => {
  const { ways, dice } = outlook;
  const side = dice.pick(SIDES);
  const isAheadOfRock: Sought = (_, at) => has(ways.beside(at, opposite(side)), Trait.pushable);
  const errand = goTo(outlook, from, isAheadOfRock, dice.mostlySmall(4));
  if (!errand) return undefined;
  const rock = ways.next(errand.goal, opposite(side));
  const length = trackLength(ways, rock, side) ?? 1 + dice.mostlySmall(3);
  errand.sequel = (_, end) =>
    goTo(outlook, end, isCell(ways.next(rock, opposite(side))))?.endWith(walks(side, length + dice.mostlySmall(4)));
  return errand.endWith(walks(side, length - 1));
};

/** Digs along the top or the bottom of a magic wall or slime. */
export const clearPores: Idea = (outlook, from) => {
  const { dice } = outlook;
  return goTo(outlook, from, isByPores, dice.mostlySmall(4))?.endWith(walks(dice.pick(SIDES), dice.below(8)));
};

/** How far a rock has to go along its row to lie on a plate, if there is one. */
export function trackLength(ways: Ways, rock: number, side: number): number | undefined {
  for (let at = ways.next(rock, side), length = 1; length <= LONGEST_TRACK; at = ways.next(at, side), length++) {
    if (has(ways.cells[at], Trait.wall)) break;
    if (has(ways.beside(at, DOWN), Trait.plate)) return length;
  }
  return undefined;
}
