// Errands that suit any cave.

import { DIRECTION_COUNT } from "../../../../core/direction.ts";
import { moveOf, WAIT } from "../../controls.ts";
import { has, Trait } from "../../elements.ts";
import { QUOTA_MET } from "../../variables.ts";
import type { Dice } from "../dice.ts";
import { Errand, goTo, type Idea, isCell, repeated } from "../errand.ts";
import type { Sought } from "../ways.ts";

const isTreasure: Sought = ({ cells }, at) => has(cells[at], Trait.treasure);
const isOpenExit: Sought = ({ cells }, at) => has(cells[at], Trait.openExit);
const isAnywhere: Sought = () => true;

/** To a diamond, most often the nearest, or to the exit once it is open. */
export const pressOn: Idea = (outlook, from) => {
  const { ways, dice } = outlook;
  if (ways.state.vars[QUOTA_MET]) return goTo(outlook, from, isOpenExit, Number(dice.oneIn(4)));
  const errand = goTo(outlook, from, isTreasure, dice.oneIn(4) ? dice.mostlySmall(4) : 0);
  if (errand) errand.grabs = dice.oneIn(4);
  return errand;
};

export const fidget: Idea = ({ ways, dice }, from) => new Errand(ways, from).endWith(anyMoves(dice));

export const linger: Idea = ({ ways, dice }, from) =>
  new Errand(ways, from).endWith(repeated(WAIT, 2 + dice.mostlySmall(6)));

export const roam: Idea = (outlook, from) => goTo(outlook, from, isAnywhere, 4 + outlook.dice.mostlySmall(10));

/** Fidgets where the team is held up. */
export const worrySnag: Idea = (outlook, from) => {
  const { snags, dice } = outlook;
  return snags.length === 0 ? undefined : goTo(outlook, from, isCell(dice.pick(snags)))?.endWith(anyMoves(dice));
};

function anyMoves(dice: Dice): number[] {
  const moves = [];
  for (let runs = 1 + dice.below(5); runs > 0; runs--) {
    const move = dice.oneIn(6) ? WAIT : moveOf(dice.below(DIRECTION_COUNT), dice.oneIn(5));
    for (let count = dice.mostlySmall(2); count >= 0; count--) moves.push(move);
  }
  return moves;
}
