// What the buttons mean in a cave: a queue of taps, a held direction, and giving up.

import { DIRECTION_COUNT, directionIn } from "../../core/direction.ts";
import { Button, type Buttons, DIRECTION_BUTTONS, heldOf, pressedOf } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { isStunned } from "./blame.ts";
import { has, Trait } from "./elements.ts";
import { neighbour } from "./grid.ts";
import { canUnlock } from "./keys.ts";
import { isGhost } from "./rescue.ts";
import { hasRoomToPush } from "./surroundings.ts";
import { GIVE_UP_TICK, LAST_TAP_TICK, POSITION, QUOTA_MET, STATUS, Status, TAPS } from "./variables.ts";

const GIVE_UP_AFTER_TICKS = TICKS_PER_SECOND;
const MAX_TAPS = 4;
/** A key that is down for less than this is a tap and nothing more, however fast the cave. */
const HOLD_AFTER_TICKS = 4;

// A move is four bits: a direction, whether it grabs, and one that tells it from a wait.
// The queue of taps is a row of moves in one variable, the oldest in the lowest bits.
export const WAIT = 0;
const GRAB = 4;
const ACT = 8;
export const MOVE_BITS = 4;
export const MOVE_MASK = (1 << MOVE_BITS) - 1;

export function moveOf(direction: number, grabs: boolean): number {
  return ACT | (grabs ? GRAB : 0) | direction;
}

export function directionOf(move: number): number {
  return move & 3;
}

export function isGrab(move: number): boolean {
  return (move & GRAB) !== 0;
}

export const MOVE_CHARACTERS: ReadonlyMap<string, Buttons> = new Map([
  [".", { held: 0, pressed: 0 }],
  ...[..."udlr"].flatMap((letter, direction): [string, Buttons][] => [
    [letter, { held: 0, pressed: 1 << direction }],
    [letter.toUpperCase(), { held: 0, pressed: (1 << direction) | Button.action }],
  ]),
]);

/** Runs on every tick, so that a tap between two steps is not missed. */
export function readButtons(state: State, seat: number, input: number): void {
  const { vars, tick } = state;
  const status = vars[STATUS + seat];
  const held = heldOf(input);
  const pressed = pressedOf(input);

  const canGiveUp = status === Status.alive || status === Status.waiting;
  if (!canGiveUp || !(held & Button.secondary)) vars[GIVE_UP_TICK + seat] = 0;
  // It takes a fresh press, so a button that stays down costs one life and not all of them.
  else if (pressed & Button.secondary) vars[GIVE_UP_TICK + seat] = tick + GIVE_UP_AFTER_TICKS;

  if (status === Status.alive ? isStunned(state, seat) : !isGhost(state, seat)) {
    vars[TAPS + seat] = 0;
    return;
  }
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    if (!(pressed & (1 << direction))) continue;
    queueTap(vars, seat, moveOf(direction, ((held | pressed) & Button.action) !== 0));
    vars[LAST_TAP_TICK + seat] = tick;
  }
}

export function hasGivenUp({ vars, tick }: State, seat: number): boolean {
  return vars[GIVE_UP_TICK + seat] !== 0 && tick >= vars[GIVE_UP_TICK + seat];
}

/** A digger's or a ghost's one move of this step: its oldest tap that can get anywhere, else its held direction. */
export function chooseMove(state: State, seat: number, input: number): number {
  const { vars } = state;
  if (isStunned(state, seat)) return WAIT;
  const heldMove = heldMoveOf(state, seat, heldOf(input));
  while (vars[TAPS + seat] !== 0) {
    const tap = vars[TAPS + seat] & MOVE_MASK;
    vars[TAPS + seat] >>= MOVE_BITS;
    const isLastWish = vars[TAPS + seat] === 0 && heldMove === WAIT;
    if (isLastWish || vars[STATUS + seat] !== Status.alive || !isWalledOff(state, seat, directionOf(tap))) return tap;
  }
  return heldMove;
}

function queueTap(vars: Int32Array, seat: number, tap: number): void {
  let length = 0;
  while (vars[TAPS + seat] >> (length * MOVE_BITS) !== 0) length++;
  if (length < MAX_TAPS) vars[TAPS + seat] |= tap << (length * MOVE_BITS);
}

function heldMoveOf({ vars, tick }: State, seat: number, held: number): number {
  const directions = held & DIRECTION_BUTTONS;
  if (directions === 0 || tick - vars[LAST_TAP_TICK + seat] < HOLD_AFTER_TICKS) return WAIT;
  return moveOf(directionIn(directions), (held & Button.action) !== 0);
}

function isWalledOff(state: State, seat: number, direction: number): boolean {
  const to = neighbour(state, state.vars[POSITION + seat], direction);
  const cell = state.cells[to];
  if (has(cell, Trait.pushable)) return !hasRoomToPush(state, to, direction);
  if (has(cell, Trait.exit)) return !has(cell, Trait.openExit) && !state.vars[QUOTA_MET];
  return has(cell, Trait.wall) && !canUnlock(state, seat, cell);
}
