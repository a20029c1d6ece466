// What a hint shows before its words: groups of keys, any one of which will do.

import { Button } from "#shared/core/input.ts";
import { text } from "../text.ts";
import type { GameKeys } from "./game-keys.ts";
import { labelOf } from "./key-labels.ts";
import { type ButtonName, DIRECTIONS, type GamepadLayout } from "./scheme.ts";

export type KeyGroups = readonly (readonly string[])[];

const ARMS: Readonly<Record<string, string | undefined>> = { up: "↑", down: "↓", left: "←", right: "→" };

/** Directions are shown in every set of keys. Another button has its extra keys, which are handier, or else one. */
export function keyboardGroups(keys: GameKeys, buttons: readonly ButtonName[], rank?: number): KeyGroups {
  const bound = buttons.map((button) => keys.boundTo(button, rank).map(labelOf));
  if (buttons.length > 1) return bound[0].map((_, set) => bound.map((labels) => labels[set]));
  const extras = keys.extrasFor(buttons[0], rank).map(labelOf);
  if (DIRECTIONS.includes(buttons[0])) return [[...bound[0], ...extras]];
  return [extras.length > 0 ? extras : bound[0].slice(0, 1)];
}

export function gamepadGroups({ controls, stick }: GamepadLayout, buttons: readonly ButtonName[]): KeyGroups {
  const isOnStick = (button: ButtonName): boolean => (stick & Button[button]) !== 0;
  if (buttons.length > 1 && buttons.every(isOnStick)) return [[text.controls.stick], [text.controls.cross]];
  const labels = buttons.flatMap((button) => {
    const all = Object.entries(controls).flatMap(([control, meant]) => (meant === button ? [control] : []));
    // An arm of the cross is shown in any case: nobody would guess that it is a button.
    return all.filter((control, index) => index === 0 || control in ARMS).map((control) => ARMS[control] ?? control);
  });
  return [labels];
}
