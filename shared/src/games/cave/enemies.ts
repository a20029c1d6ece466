// The wanderer and the chaser.

import { DIRECTION_COUNT, DOWN, LEFT, RIGHT, UP } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { MAX_SEATS } from "../../core/input.ts";
import { below, luck } from "../../core/random.ts";
import { columnOf, rowOf, type State } from "../../core/state.ts";
import { cellOf, DIGGER, detailOf, EMPTY, elementOf, has, Trait, WANDERER } from "./elements.ts";
import { killDigger } from "./explosion.ts";
import { move, neighbour, write } from "./grid.ts";
import { CHASE_CHANCE, POSITION, STATUS, Status } from "./variables.ts";

const REST_MOVES = 3;
const NO_DIRECTION = -1;

export function wandererCell(heading: number, restMoves: number): number {
  return cellOf(WANDERER, heading | (restMoves << 2));
}

export function headingOf(wanderer: number): number {
  return detailOf(wanderer) & 3;
}

export function restMovesOf(wanderer: number): number {
  return detailOf(wanderer) >> 2;
}

export function wandererTurn(state: State, events: Events, at: number): void {
  const heading = headingOf(state.cells[at]);
  const restMoves = restMovesOf(state.cells[at]);
  if (restMoves > 0) write(state, at, wandererCell(heading, restMoves - 1));
  else if (!isFree(state, at, heading) || !walk(state, events, at, heading)) {
    write(state, at, wandererCell(pickFreeDirection(state, at, heading), REST_MOVES));
  }
}

export function chaserTurn(state: State, events: Events, at: number): void {
  const { vars, cells } = state;
  let direction = luck(vars, vars[CHASE_CHANCE]) ? towardNearestDigger(state, at) : NO_DIRECTION;
  if (direction === NO_DIRECTION) direction = below(vars, DIRECTION_COUNT);
  if (isFree(state, at, direction) || has(cells[neighbour(state, at, direction)], Trait.soft)) {
    walk(state, events, at, direction);
  }
}

/** A digger is never in an enemy's way, marked or not. */
function isFree(state: State, at: number, direction: number): boolean {
  const cell = state.cells[neighbour(state, at, direction)];
  return cell === EMPTY || elementOf(cell) === DIGGER;
}

/** Says whether it got there: a shield stops it. */
function walk(state: State, events: Events, at: number, direction: number): boolean {
  const enemy = state.cells[at];
  const to = neighbour(state, at, direction);
  if (elementOf(state.cells[to]) === DIGGER) return killDigger(state, events, to, enemy);
  move(state, events, at, direction, enemy);
  return true;
}

function pickFreeDirection(state: State, at: number, heading: number): number {
  let freeCount = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    if (isFree(state, at, direction)) freeCount++;
  }
  if (freeCount === 0) return heading;
  let skips = below(state.vars, freeCount);
  for (let direction = 0; ; direction++) {
    if (isFree(state, at, direction) && skips-- === 0) return direction;
  }
}

/** Along the longer axis, sideways on a tie. Of equally near diggers, the lowest seat. */
function towardNearestDigger(state: State, at: number): number {
  let direction = NO_DIRECTION;
  let nearest = state.cells.length;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (state.vars[STATUS + seat] !== Status.alive) continue;
    const dx = columnOf(state, state.vars[POSITION + seat]) - columnOf(state, at);
    const dy = rowOf(state, state.vars[POSITION + seat]) - rowOf(state, at);
    const distance = Math.abs(dx) + Math.abs(dy);
    if (distance >= nearest) continue;
    nearest = distance;
    if (Math.abs(dx) >= Math.abs(dy)) direction = dx < 0 ? LEFT : RIGHT;
    else direction = dy < 0 ? UP : DOWN;
  }
  return direction;
}
