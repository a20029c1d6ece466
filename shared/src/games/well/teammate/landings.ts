// The places that a piece can be tapped to in time: turned first, then shifted, then dropped.
// Teammates' pieces are left out, since they will soon be gone.

import type { State } from "../../../core/state.ts";
import { WellButton } from "../controls.ts";
import { ANTICLOCKWISE, CLOCKWISE } from "../moving.ts";
import { ticksARow } from "../pace.ts";
import { type Shape, shapeOf, TURN_COUNT } from "../pieces.ts";
import { fitsStack } from "../stack.ts";
import { KIND, TURN, X, Y } from "../variables.ts";

/** Six taps a second. It also leaves a tap time to show in the state before the next is chosen. */
export const TICKS_A_TAP = 5;

export interface Landing {
  readonly shape: Shape;
  readonly x: number;
  /** On the stack, whatever is falling below. */
  readonly y: number;
  readonly taps: number;
  /** The first tap on the way there, or 0 if only the drop is left. */
  readonly button: number;
}

export function landingsOf(state: State, seat: number): Landing[] {
  const { vars } = state;
  const shapeAfter = (way: number): Shape => shapeOf(vars[KIND + seat], (vars[TURN + seat] + way) % TURN_COUNT);
  const here: Landing = { shape: shapeAfter(0), x: vars[X + seat], y: vars[Y + seat], taps: 0, button: 0 };

  /** Where the piece is one tap later, having sunk meanwhile, if that tap can be made. */
  const tap = (from: Landing | undefined, button: number, shape: Shape, dx: number): Landing | undefined => {
    if (!from || !fitsStack(state, shape, from.x + dx, from.y)) return undefined;
    const [x, taps] = [from.x + dx, from.taps + 1];
    const lowest = here.y + Math.ceil((taps * TICKS_A_TAP) / ticksARow(state));
    return { shape, x, y: sunk(state, shape, x, from.y, lowest), taps, button: from.button || button };
  };
  const slide = (from: Landing, button: number, dx: number): Landing[] => {
    const next = tap(from, button, from.shape, dx);
    return next ? [next, ...slide(next, button, dx)] : [];
  };

  const once = tap(here, WellButton.clockwise, shapeAfter(CLOCKWISE), 0);
  const twice = tap(once, WellButton.clockwise, shapeAfter(2 * CLOCKWISE), 0);
  const back = tap(here, WellButton.anticlockwise, shapeAfter(ANTICLOCKWISE), 0);
  return [here, once, back, twice]
    .flatMap((at) => (at ? [at, ...slide(at, WellButton.left, -1), ...slide(at, WellButton.right, 1)] : []))
    .map((at) => ({ ...at, y: sunk(state, at.shape, at.x, at.y, Infinity) }));
}

function sunk(state: State, shape: Shape, x: number, from: number, lowest: number): number {
  let y = from;
  while (y < lowest && fitsStack(state, shape, x, y + 1)) y++;
  return y;
}
