// What a gamepad's controls are in one game.

import { Button } from "#shared/core/input.ts";
import { DIRECTIONS, type GamepadLayout, type PadControl } from "./scheme.ts";

/** By the standard layout. */
// biome-ignore format: a table reads best with one group of controls a line
const PAD_INDICES: Readonly<Record<PadControl, number>> = {
  A: 0, B: 1, X: 2, Y: 3, RB: 5, RT: 7,
  up: 12, down: 13, left: 14, right: 15,
};

/** How a gamepad is held at one moment. */
export interface Grip {
  /** A bit for each index that is down. */
  readonly indices: number;
  /** The direction that the stick leans in. */
  readonly stick: number;
}

const ARMS = DIRECTIONS as readonly PadControl[];

export function buttonsHeld(layout: GamepadLayout, { indices, stick }: Grip): number {
  return Object.entries(layout.controls).reduce(
    (held, [control, button]) => held | (indices & bitsOf([control as PadControl]) ? Button[button] : 0),
    stick & layout.stick,
  );
}

/** A thumb rocks on the cross, so an arm that is a button rather than a direction counts only when it is alone. */
export function buttonsPressed(layout: GamepadLayout, grip: Grip, before: Grip): number {
  const isRocking = ARMS.filter((arm) => grip.indices & bitsOf([arm])).length > 1;
  const slips = isRocking ? bitsOf(ARMS) & ~steeringArms(layout) : 0;
  const indices = grip.indices & ~before.indices & ~slips;
  return buttonsHeld(layout, { ...grip, indices }) & ~buttonsHeld(layout, before);
}

export function withoutDirections(layout: GamepadLayout, { indices }: Grip): Grip {
  return { indices: indices & ~steeringArms(layout), stick: 0 };
}

function steeringArms({ controls }: GamepadLayout): number {
  return bitsOf(ARMS.filter((arm) => controls[arm] === arm));
}

function bitsOf(controls: readonly PadControl[]): number {
  return controls.reduce((bits, control) => bits | (1 << PAD_INDICES[control]), 0);
}
