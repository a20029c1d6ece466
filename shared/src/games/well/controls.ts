// What the buttons do. A press acts on its own tick; a held key repeats, counted from its press.

import { DX, LEFT, RIGHT } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { Button, type Buttons, heldOf, pressedOf } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { detailOf, WellEvent } from "./events.ts";
import { columnOfPiece, isFalling } from "./falling.ts";
import { hardDrop } from "./locking.ts";
import { ANTICLOCKWISE, bump, CLOCKWISE, fall, shift, turn } from "./moving.ts";
import { TURN_COUNT } from "./pieces.ts";
import { GRID_WIDTH } from "./stack.ts";
import {
  DOWN_PRESS_TICK,
  EARLY_SHIFT,
  EARLY_TURN,
  LATE_DROP_TICK,
  LEFT_PRESS_TICK,
  RIGHT_PRESS_TICK,
} from "./variables.ts";

/** Longer than the four ticks that a client takes to say that a key is held, so the first repeat is never late. */
const REPEAT_AFTER_TICKS = 5;
const TICKS_A_SHIFT = 2;

export const WellButton = {
  left: Button.left,
  right: Button.right,
  softDrop: Button.down,
  hardDrop: Button.action,
  clockwise: Button.up,
  anticlockwise: Button.secondary,
} as const;

/** Each is a tap: nothing is held, so nothing repeats. */
export const MOVE_CHARACTERS: ReadonlyMap<string, Buttons> = new Map(
  Object.entries({
    ".": 0,
    l: WellButton.left,
    r: WellButton.right,
    d: WellButton.softDrop,
    D: WellButton.hardDrop,
    u: WellButton.clockwise,
    U: WellButton.anticlockwise,
  }).map(([character, pressed]) => [character, { held: 0, pressed }]),
);

/** Of presses on one tick, turns come first and the hard drop last. */
export function readButtons(state: State, seat: number, input: number, events: Events): void {
  const { tick, vars } = state;
  const pressed = pressedOf(input);
  if (pressed & WellButton.left) vars[LEFT_PRESS_TICK + seat] = tick;
  if (pressed & WellButton.right) vars[RIGHT_PRESS_TICK + seat] = tick;
  if (pressed & WellButton.softDrop) vars[DOWN_PRESS_TICK + seat] = tick;
  if (!isFalling(state, seat)) {
    keepForEntry(vars, seat, pressed);
    return;
  }
  playEarlyPresses(state, seat, events);
  if (pressed & WellButton.clockwise) turn(state, seat, CLOCKWISE, events);
  if (pressed & WellButton.anticlockwise) turn(state, seat, ANTICLOCKWISE, events);
  if (pressed & WellButton.left) tapSideways(state, seat, LEFT, events);
  if (pressed & WellButton.right) tapSideways(state, seat, RIGHT, events);
  repeatSideways(state, seat, heldOf(input), events);
  softDrop(state, seat, input, events);
  if (pressed & WellButton.hardDrop && tick > vars[LATE_DROP_TICK + seat]) hardDrop(state, seat, events);
}

function tapSideways(state: State, seat: number, direction: number, events: Events): void {
  if (!shift(state, seat, direction, events)) bump(state, seat, DX[direction], 0, events);
}

/** With both keys held, the newer wins. */
function repeatSideways(state: State, seat: number, held: number, events: Events): void {
  const { tick, vars } = state;
  const overdue = tick - Math.max(vars[LEFT_PRESS_TICK + seat], vars[RIGHT_PRESS_TICK + seat]) - REPEAT_AFTER_TICKS;
  if (overdue < 0 || overdue % TICKS_A_SHIFT !== 0) return;
  const isLeftNewer = vars[LEFT_PRESS_TICK + seat] > vars[RIGHT_PRESS_TICK + seat];
  if (held & WellButton.left && (isLeftNewer || !(held & WellButton.right))) shift(state, seat, LEFT, events);
  else if (held & WellButton.right) shift(state, seat, RIGHT, events);
}

/** A row for the press, then one a tick. */
function softDrop(state: State, seat: number, input: number, events: Events): void {
  const isPressed = pressedOf(input) & WellButton.softDrop;
  const isHeld =
    heldOf(input) & WellButton.softDrop && state.tick - state.vars[DOWN_PRESS_TICK + seat] >= REPEAT_AFTER_TICKS;
  if (!isPressed && !isHeld) return;
  if (fall(state, seat)) events.add(WellEvent.lowered, columnOfPiece(state, seat), detailOf(seat));
  else if (isPressed) bump(state, seat, 0, 1, events);
}

/** Drops are not kept: nobody means to drop a piece that they have not seen. */
function keepForEntry(vars: Int32Array, seat: number, pressed: number): void {
  const dx = (pressed & WellButton.right ? 1 : 0) - (pressed & WellButton.left ? 1 : 0);
  const way =
    (pressed & WellButton.clockwise ? CLOCKWISE : 0) + (pressed & WellButton.anticlockwise ? ANTICLOCKWISE : 0);
  if (Math.abs(vars[EARLY_SHIFT + seat] + dx) < GRID_WIDTH) vars[EARLY_SHIFT + seat] += dx;
  vars[EARLY_TURN + seat] = (vars[EARLY_TURN + seat] + way) % TURN_COUNT;
}

function playEarlyPresses(state: State, seat: number, events: Events): void {
  const { vars } = state;
  if (vars[EARLY_TURN + seat] === ANTICLOCKWISE) turn(state, seat, ANTICLOCKWISE, events);
  else for (let i = 0; i < vars[EARLY_TURN + seat]; i++) turn(state, seat, CLOCKWISE, events);
  const dx = vars[EARLY_SHIFT + seat];
  for (let i = 0; i < Math.abs(dx); i++) shift(state, seat, dx < 0 ? LEFT : RIGHT, events);
  vars[EARLY_TURN + seat] = 0;
  vars[EARLY_SHIFT + seat] = 0;
}
