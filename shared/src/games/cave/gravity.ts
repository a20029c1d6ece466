// Rocks and diamonds: falling, rolling and crushing.

import { DOWN, LEFT, RIGHT } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { disturb, otherFormBlamed, stunsDigger } from "./blame.ts";
import { DIGGER, detailOf, EMPTY, elementOf, has, is, MAGIC_WALL, Trait, VOODOO } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { explodeCreature, killDigger } from "./explosion.ts";
import { leftOf, move, rightOf, under, write } from "./grid.ts";
import { fallIntoMagicWall } from "./magic-wall.ts";
import { putToSleep } from "./sleep.ts";
import { fallOnVoodoo } from "./voodoo.ts";

export function restingTurn(state: State, events: Events, at: number): void {
  if (drop(state, events, at, otherFormBlamed(state.cells[at]))) return;
  // Lying still, it is nobody's doing any more.
  state.cells[at] = elementOf(state.cells[at]);
  putToSleep(state, at);
}

export function fallingTurn(state: State, events: Events, at: number): void {
  const faller = state.cells[at];
  const beneath = under(state, at);
  const target = state.cells[beneath];
  if (is(target, VOODOO) && fallOnVoodoo(state, events, at, beneath)) return;
  const isFatal = is(target, DIGGER) && !stunsDigger(state, events, beneath, faller);
  if (isFatal && killDigger(state, events, beneath, faller)) return;
  if (is(target, MAGIC_WALL)) {
    fallIntoMagicWall(state, events, at, beneath);
  } else if (has(target, Trait.creature)) {
    explodeCreature(state, events, beneath);
  } else if (has(target, Trait.enemy)) {
    events.add(CaveEvent.squashed, beneath);
    move(state, events, at, DOWN, faller);
  } else if (!drop(state, events, at, faller)) {
    write(state, at, otherFormBlamed(faller));
    events.add(CaveEvent.landed, at);
  }
}

/** Falls, or rolls off something round, left first. Says whether it moved. */
function drop(state: State, events: Events, at: number, faller: number): boolean {
  const beneath = state.cells[under(state, at)];
  let direction: number;
  if (beneath === EMPTY) direction = DOWN;
  else if (!has(beneath, Trait.round)) return false;
  else if (canRollTo(state, leftOf(state, at))) direction = LEFT;
  else if (canRollTo(state, rightOf(state, at))) direction = RIGHT;
  else return false;
  move(state, events, at, direction, faller);
  disturb(state, at, detailOf(faller));
  return true;
}

function canRollTo(state: State, side: number): boolean {
  return state.cells[side] === EMPTY && state.cells[under(state, side)] === EMPTY;
}
