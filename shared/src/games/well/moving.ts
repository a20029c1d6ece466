// Shifting, turning and falling. Each says whether the piece moved.

import { DX } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { detailOf, WellEvent } from "./events.ts";
import { columnOfPiece, fits, NOBODY, overlaps, shapeAt, teammateIn } from "./falling.ts";
import { hasReprieves, noteMove } from "./lock-delay.ts";
import { ticksARow } from "./pace.ts";
import { type Offset, Piece, type Shape, shapeOf, TURN_COUNT } from "./pieces.ts";
import { fitsStack } from "./stack.ts";
import { FALL_TICK, KIND, TURN, X, Y } from "./variables.ts";

export const CLOCKWISE = 1;
export const ANTICLOCKWISE = 3;

/** Where a clockwise turn is tried, in order: level, then lower, then higher. Anticlockwise is its mirror image. */
const KICKS: readonly Offset[] = [0, 1, -1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));
/** The bar reaches a cell further than the rest. */
const BAR_KICKS: readonly Offset[] = [...KICKS.toSpliced(3, 0, { x: -2, y: 0 }, { x: 2, y: 0 }), { x: 0, y: -2 }];

export function shift(state: State, seat: number, direction: number, events: Events): boolean {
  if (!move(state, seat, state.vars[TURN + seat], DX[direction], 0)) return false;
  events.add(WellEvent.shifted, columnOfPiece(state, seat), detailOf(seat, direction));
  return true;
}

/** A kick must leave the piece in at least one of its cells, so it never jumps through a wall. */
export function turn(state: State, seat: number, way: number, events: Events): boolean {
  const { vars } = state;
  const kicks = vars[KIND + seat] === Piece.bar ? BAR_KICKS : KICKS;
  const turned = (vars[TURN + seat] + way) % TURN_COUNT;
  const shape = shapeOf(vars[KIND + seat], turned);
  for (let i = 0; i < kicks.length; i++) {
    // Not `-x`, whose minus zero is a number that has to be allocated.
    const dx = way === CLOCKWISE ? kicks[i].x : 0 - kicks[i].x;
    const dy = kicks[i].y;
    if (dy < 0 && !hasReprieves(state, seat)) continue;
    if (!overlaps(state, seat, shape, vars[X + seat] + dx, vars[Y + seat] + dy)) continue;
    if (!move(state, seat, turned, dx, dy)) continue;
    events.add(WellEvent.turned, columnOfPiece(state, seat), detailOf(seat, way));
    return true;
  }
  tellIfBlocked(state, seat, shape, 0, 0, events);
  return false;
}

/** One row, and the next is due a whole beat later. */
export function fall(state: State, seat: number): boolean {
  state.vars[FALL_TICK + seat] = state.tick + ticksARow(state);
  return move(state, seat, state.vars[TURN + seat], 0, 1);
}

/** Call when a press has failed to move the piece that way. */
export function bump(state: State, seat: number, dx: number, dy: number, events: Events): void {
  tellIfBlocked(state, seat, shapeAt(state, seat), dx, dy, events);
}

function move(state: State, seat: number, turned: number, dx: number, dy: number): boolean {
  const { vars } = state;
  if (!fits(state, seat, shapeOf(vars[KIND + seat], turned), vars[X + seat] + dx, vars[Y + seat] + dy)) return false;
  vars[TURN + seat] = turned;
  vars[X + seat] += dx;
  vars[Y + seat] += dy;
  noteMove(state, seat, dy);
  return true;
}

function tellIfBlocked(state: State, seat: number, shape: Shape, dx: number, dy: number, events: Events): void {
  const left = state.vars[X + seat] + dx;
  const top = state.vars[Y + seat] + dy;
  const teammate = fitsStack(state, shape, left, top) ? teammateIn(state, seat, shape, left, top) : NOBODY;
  if (teammate !== NOBODY) events.add(WellEvent.blocked, columnOfPiece(state, seat), detailOf(seat, teammate));
}
