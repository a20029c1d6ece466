// One integer per seat per tick: buttons held (bits 0-7), newly pressed (8-15), and presence.
// Replays store these integers, so the layout is fixed.

import { DOWN, LEFT, RIGHT, UP } from "./direction.ts";

export const Button = {
  up: 1 << UP,
  down: 1 << DOWN,
  left: 1 << LEFT,
  right: 1 << RIGHT,
  /** Grab, in the cave. */
  action: 1 << 4,
  /** Give up, in the cave. */
  secondary: 1 << 5,
} as const;

export const DIRECTION_BUTTONS = Button.up | Button.down | Button.left | Button.right;
export const ALL_BUTTONS = DIRECTION_BUTTONS | Button.action | Button.secondary;

/** Nothing kills a player who is `away`, or who is here but `shielded`. */
export const Presence = { empty: 0, here: 1, away: 2, shielded: 3 } as const;

export const MAX_SEATS = 8;
export const EMPTY_SEAT = 0;
export const MAX_INPUT = packInput(Presence.shielded, ALL_BUTTONS, ALL_BUTTONS);

export interface Buttons {
  readonly held: number;
  readonly pressed: number;
}

export function packInput(presence: number, held = 0, pressed = 0): number {
  return (presence << 16) | (pressed << 8) | held;
}

export function hasShield(presence: number): boolean {
  return presence === Presence.away || presence === Presence.shielded;
}

export function heldOf(input: number): number {
  return input & 0xff;
}

export function pressedOf(input: number): number {
  return (input >> 8) & 0xff;
}

export function presenceOf(input: number): number {
  return input >> 16;
}

/** What an input becomes on the next tick if nothing changes: a press lasts one tick. */
export function carriedOver(input: number): number {
  return input & ~0xff00;
}

export function carryOver(inputs: Int32Array): void {
  for (let seat = 0; seat < inputs.length; seat++) inputs[seat] = carriedOver(inputs[seat]);
}
