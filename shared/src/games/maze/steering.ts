// What the buttons mean in a maze. A player keeps going, so they only ever turn it.

import { DIRECTION_COUNT, directionIn, opposite } from "../../core/direction.ts";
import { type Buttons, DIRECTION_BUTTONS } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { isOpen } from "./cells.ts";
import { FACING, IS_MOVING, PLAYER_PACE, POSITION, WISH, WISH_TICK } from "./variables.ts";

/** A turn into a wall is tried for this many steps. */
const REMEMBERED_STEPS = 3;
/** A key is not reported as held until it has been down almost this long. Until then an older key must not win. */
const TAP_TICKS = 5;

export const MOVE_CHARACTERS: ReadonlyMap<string, Buttons> = new Map([
  [".", { held: 0, pressed: 0 }],
  ...[..."udlr"].map((letter, direction): [string, Buttons] => [letter, { held: 0, pressed: 1 << direction }]),
]);

/** Of two directions pressed at once, the one that is a turn counts. */
export function notePress({ vars, tick }: State, seat: number, pressed: number): void {
  const directions = pressed & DIRECTION_BUTTONS;
  if (directions === 0) return;
  const turns = directions & ~(1 << vars[FACING + seat]);
  vars[WISH + seat] = directionIn(turns || directions);
  vars[WISH_TICK + seat] = tick;
}

/** Takes the latest press if its way is open, else any other direction that is held. */
export function steer(state: State, seat: number, held: number): void {
  const wish = state.vars[WISH + seat];
  const isWished = (held & (1 << wish)) !== 0 || isRemembered(state, seat);
  if (isWished && turn(state, seat, wish)) return;
  const others = isWished ? held & ~(1 << opposite(wish)) : held;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    if (others & (1 << direction) && turn(state, seat, direction)) return;
  }
}

function isRemembered({ vars, tick }: State, seat: number): boolean {
  const isTaken = vars[IS_MOVING + seat] && vars[FACING + seat] === vars[WISH + seat];
  const ticks = isTaken ? TAP_TICKS : REMEMBERED_STEPS * vars[PLAYER_PACE];
  return vars[WISH_TICK + seat] !== 0 && tick < vars[WISH_TICK + seat] + ticks;
}

function turn(state: State, seat: number, direction: number): boolean {
  if (!isOpen(state, state.vars[POSITION + seat], direction)) return false;
  state.vars[FACING + seat] = direction;
  state.vars[IS_MOVING + seat] = 1;
  return true;
}
