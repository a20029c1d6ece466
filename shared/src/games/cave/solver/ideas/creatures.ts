// Errands that deal with fireflies and butterflies.

import { DOWN, LEFT, RIGHT, UP } from "../../../../core/direction.ts";
import { moveOf } from "../../controls.ts";
import { DIRT, EMPTY, has, Trait } from "../../elements.ts";
import { Errand, goTo, type Idea, walks } from "../errand.ts";
import type { Sought, Ways } from "../ways.ts";
import { SIDES } from "./rocks.ts";

const TALLEST_SHAFT = 12;

const isByCreature: Sought = (ways, at) => ways.cells[at] === DIRT && ways.touches(at, isCreature);

/** Opens a creature's den, and may then lie in wait for it. */
export const letLoose: Idea = (outlook, from) => {
  const { dice } = outlook;
  const errand = goTo(outlook, from, isByCreature, dice.mostlySmall(5));
  if (!errand) return undefined;
  errand.grabs = dice.oneIn(2);
  if (dice.oneIn(2)) errand.sequel = ambush;
  return errand;
};

/** Digs a shaft up to a rock, holds the rock until a creature comes near, and steps aside. */
export const ambush: Idea = (outlook, from) => {
  const { ways, dice } = outlook;
  const least = 1 + dice.below(4);
  const isFoot: Sought = (_, at) => ways.cells[at] === EMPTY && shaftHeight(ways, at) >= least;
  const errand = goTo(
    outlook,
    from,
    dice.oneIn(2) ? isFoot : (_, at) => shaftHeight(ways, at) >= least,
    dice.mostlySmall(6),
  );
  if (!errand) return undefined;
  errand.sequel = (_, top) => {
    const depth = 2 + dice.below(least + 2);
    return new Errand(ways, top).waitFor(() => isCreatureBelow(ways, top, depth)).endWith(walks(dice.pick(SIDES), 2));
  };
  return errand.endWith(walks(UP, shaftHeight(ways, errand.goal)));
};

/** Digs down from under a rock toward a creature's path, so that the rock follows, and steps aside. */
export const bombard: Idea = (outlook, from) => {
  const { ways, dice } = outlook;
  const isOverCreature: Sought = (_, at) =>
    has(ways.beside(at, UP), Trait.loose) && isCreatureBelow(ways, at, TALLEST_SHAFT);
  const errand = goTo(outlook, from, isOverCreature, dice.mostlySmall(4));
  if (!errand) return undefined;
  let depth = 0;
  for (let at = errand.goal; ways.beside(at, DOWN) === DIRT && depth < TALLEST_SHAFT; at = ways.next(at, DOWN)) depth++;
  const descent = dice.oneIn(2) ? walks(DOWN, depth) : [...walks(DOWN, depth - 1), moveOf(DOWN, true)];
  return errand.endWith([...descent, ...walks(dice.pick(SIDES), 2)]);
};

/** How many cells a digger can go straight up before it stands under a rock; 0 if there is none. */
function shaftHeight(ways: Ways, foot: number): number {
  for (let at = foot, height = 0; height <= TALLEST_SHAFT; at = ways.next(at, UP), height++) {
    if (has(ways.beside(at, UP), Trait.loose)) return height;
    if (!has(ways.beside(at, UP), Trait.soft)) break;
  }
  return 0;
}

/** In the column under the cell, or in the next one to either side. */
function isCreatureBelow(ways: Ways, top: number, depth: number): boolean {
  for (let at = ways.next(top, DOWN), left = depth; left > 0; at = ways.next(at, DOWN), left--) {
    if (isCreature(ways.cells[at]) || isCreature(ways.beside(at, LEFT)) || isCreature(ways.beside(at, RIGHT)))
      return true;
  }
  return false;
}

function isCreature(cell: number): boolean {
  return has(cell, Trait.creature);
}
