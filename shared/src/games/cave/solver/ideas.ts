// The errands that a digger may think of. Each is a guess, tried with some luck in it.

import { DIRECTION_COUNT, DOWN, LEFT, RIGHT, UP } from "../../../core/direction.ts";
import { moveOf, WAIT } from "../controls.ts";
import { AMOEBA, DIRT, EMPTY, has, Trait } from "../elements.ts";
import { NOWHERE } from "../grid.ts";
import { QUOTA_MET } from "../variables.ts";
import type { Dice } from "./dice.ts";
import { Errand } from "./errand.ts";
import type { Ways, Wish } from "./ways.ts";

export interface Outlook {
  readonly ways: Ways;
  readonly dice: Dice;
  /** Cells that a digger can get to, beside something that is in the team's way. */
  readonly snags: readonly number[];
}

export type Idea = (outlook: Outlook, from: number) => Errand | undefined;

const SIDES = [LEFT, RIGHT];

export function goTo({ ways, dice }: Outlook, from: number, wish: Wish, skips: number): Errand | undefined {
  let isCareful = dice.oneIn(2);
  let goal = ways.find(from, wish, skips, isCareful);
  if (goal === NOWHERE && isCareful) {
    isCareful = false;
    goal = ways.find(from, wish, skips, isCareful);
  }
  return goal === NOWHERE ? undefined : new Errand(ways, from, goal, isCareful);
}

export function thenMake(errand: Errand | undefined, moves: number[]): Errand | undefined {
  if (errand) errand.finale = moves.reverse();
  return errand;
}

export function repeated(move: number, count: number): number[] {
  const moves = [];
  while (moves.length < count) moves.push(move);
  return moves;
}

export function anyMove(dice: Dice): number {
  return dice.oneIn(6) ? WAIT : moveOf(dice.below(DIRECTION_COUNT), dice.oneIn(5));
}

function anyMoves(dice: Dice): number[] {
  const moves = [];
  for (let runs = 1 + dice.below(5); runs > 0; runs--) {
    const move = anyMove(dice);
    for (let count = dice.mostlySmall(2); count >= 0; count--) moves.push(move);
  }
  return moves;
}

const isTreasure: Wish = ({ cells }, at) => has(cells[at], Trait.treasure);
const isOpenExit: Wish = ({ cells }, at) => has(cells[at], Trait.openExit);
const isAnywhere: Wish = () => true;
const holdsUpSomething: Wish = (ways, at) => ways.cells[at] !== EMPTY && has(ways.beside(at, UP), Trait.loose);
const canPush = (ways: Ways, at: number, side: number) =>
  has(ways.beside(at, side), Trait.pushable) && ways.canEnter(ways.next(at, side), side);
const isByRock: Wish = (ways, at) => canPush(ways, at, LEFT) || canPush(ways, at, RIGHT);
const isByLife: Wish = (ways, at) => {
  if (ways.cells[at] !== DIRT) return false;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const cell = ways.beside(at, direction);
    if (has(cell, Trait.creature) || cell === AMOEBA) return true;
  }
  return false;
};
const isByPores: Wish = (ways, at) =>
  ways.cells[at] === DIRT && (has(ways.beside(at, UP), Trait.porous) || has(ways.beside(at, DOWN), Trait.porous));

export const pressOn: Idea = (outlook, from) => {
  const { ways, dice } = outlook;
  if (ways.state.vars[QUOTA_MET]) return goTo(outlook, from, isOpenExit, dice.below(2));
  const errand = goTo(outlook, from, isTreasure, dice.oneIn(4) ? dice.mostlySmall(4) : 0);
  if (errand) errand.grabs = dice.oneIn(4);
  return errand;
};

export const fidget: Idea = ({ ways, dice }, from) => thenMake(new Errand(ways, from, from), anyMoves(dice));

export const linger: Idea = ({ ways, dice }, from) =>
  thenMake(new Errand(ways, from, from), repeated(WAIT, 2 + dice.mostlySmall(6)));

const roam: Idea = (outlook, from) => goTo(outlook, from, isAnywhere, 4 + outlook.dice.mostlySmall(10));

const worrySnag: Idea = (outlook, from) => {
  const { snags, dice } = outlook;
  if (snags.length === 0) return undefined;
  const snag = dice.pick(snags);
  return thenMake(
    goTo(outlook, from, (_, at) => at === snag, 0),
    anyMoves(dice),
  );
};

const undermine: Idea = (outlook, from) => {
  const { dice } = outlook;
  const errand = goTo(outlook, from, holdsUpSomething, dice.mostlySmall(5));
  if (errand && dice.oneIn(3)) {
    errand.grabs = true;
    return errand;
  }
  const shaft = repeated(moveOf(DOWN, false), dice.mostlySmall(4));
  return thenMake(errand, [...shaft, ...repeated(moveOf(dice.pick(SIDES), false), 1 + dice.below(3))]);
};

const shove: Idea = (outlook, from) => {
  const { ways, dice } = outlook;
  const errand = goTo(outlook, from, isByRock, dice.mostlySmall(4));
  if (!errand) return undefined;
  const first = dice.pick(SIDES);
  const side = canPush(ways, errand.goal, first) ? first : first ^ 1;
  return thenMake(errand, repeated(moveOf(side, dice.oneIn(4)), 1 + dice.mostlySmall(5)));
};

const stirLife: Idea = (outlook, from) => {
  const errand = goTo(outlook, from, isByLife, outlook.dice.mostlySmall(5));
  if (errand) errand.grabs = outlook.dice.oneIn(2);
  return errand;
};

const clearPores: Idea = (outlook, from) => {
  const { dice } = outlook;
  const sweep = repeated(moveOf(dice.pick(SIDES), false), dice.below(8));
  return thenMake(goTo(outlook, from, isByPores, dice.mostlySmall(4)), sweep);
};

/** For when pressing on is not enough. One that is listed twice is tried twice as often. */
export const DETOURS = [
  fidget,
  fidget,
  linger,
  roam,
  roam,
  worrySnag,
  worrySnag,
  undermine,
  undermine,
  shove,
  stirLife,
  clearPores,
];
