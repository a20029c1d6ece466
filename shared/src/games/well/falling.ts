// What there is to know about the falling pieces. Nothing here changes the state.

import type { State } from "../../core/state.ts";
import { CELLS_A_PIECE, type Offset, type Shape, shapeOf } from "./pieces.ts";
import { fitsStack } from "./stack.ts";
import { IS_FALLING, KIND, NEXT_KIND, TURN, WELL_SEATS, X, Y } from "./variables.ts";

export const NOBODY = -1;

export function isFalling({ vars }: State, seat: number): boolean {
  return vars[IS_FALLING + seat] !== 0;
}

export function shapeAt({ vars }: State, seat: number): Shape {
  return shapeOf(vars[KIND + seat], vars[TURN + seat]);
}

/** The kind that enters next, for the preview. */
export function nextKind(state: State, seat: number): number {
  return state.vars[(isFalling(state, seat) ? NEXT_KIND : KIND) + seat];
}

/** Where a seat's piece is, or would be with its box at row `top`. Empty if none is falling. */
export function cellsOfPiece(state: State, seat: number, top = state.vars[Y + seat]): Offset[] {
  if (!isFalling(state, seat)) return [];
  return shapeAt(state, seat).map(({ x, y }) => ({ x: state.vars[X + seat] + x, y: top + y }));
}

export function cellsOfShadow(state: State, seat: number): Offset[] {
  return isFalling(state, seat) ? cellsOfPiece(state, seat, landingY(state, seat)) : [];
}

/** Where a hard drop would take the piece's box: down to the stack, or to a teammate's piece. */
export function landingY(state: State, seat: number): number {
  const shape = shapeAt(state, seat);
  let y = state.vars[Y + seat];
  while (fits(state, seat, shape, state.vars[X + seat], y + 1)) y++;
  return y;
}

/** A column that the piece is in, for an event. */
export function columnOfPiece(state: State, seat: number): number {
  return state.vars[X + seat] + shapeAt(state, seat)[0].x;
}

/** A teammate's piece is nothing to rest on. */
export function restsOnStack(state: State, seat: number): boolean {
  return !fitsStack(state, shapeAt(state, seat), state.vars[X + seat], state.vars[Y + seat] + 1);
}

export function fits(state: State, seat: number, shape: Shape, left: number, top: number): boolean {
  return fitsStack(state, shape, left, top) && teammateIn(state, seat, shape, left, top) === NOBODY;
}

/** The seat of a teammate whose piece overlaps a shape there, or NOBODY. */
export function teammateIn(state: State, seat: number, shape: Shape, left: number, top: number): number {
  for (let other = 0; other < WELL_SEATS; other++) {
    if (other !== seat && isFalling(state, other) && overlaps(state, other, shape, left, top)) return other;
  }
  return NOBODY;
}

/** Whether a seat's piece shares a cell with a shape there. */
export function overlaps(state: State, seat: number, shape: Shape, left: number, top: number): boolean {
  for (let i = 0; i < CELLS_A_PIECE; i++) if (covers(state, seat, left + shape[i].x, top + shape[i].y)) return true;
  return false;
}

function covers(state: State, seat: number, x: number, y: number): boolean {
  const shape = shapeAt(state, seat);
  for (let i = 0; i < CELLS_A_PIECE; i++) {
    if (state.vars[X + seat] + shape[i].x === x && state.vars[Y + seat] + shape[i].y === y) return true;
  }
  return false;
}
