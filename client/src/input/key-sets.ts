// Which key does what. Keys are physical, so that WASD is the same four keys on every layout.

import { Button } from "#shared/core/input.ts";

export type Action = keyof typeof Button;
export const ACTIONS = Object.keys(Button) as Action[];

/** One set for each of two players. Someone who plays alone has both. */
export type KeySets = readonly Readonly<Record<Action, string>>[];

export const DEFAULT_KEYS: KeySets = [
  { up: "KeyW", down: "KeyS", left: "KeyA", right: "KeyD", action: "Space", secondary: "KeyG" },
  { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", action: "Enter", secondary: "Backspace" },
];

/** Each player's second key for the action, for as long as it has no other use. */
const SPARE_ACTION_KEYS = ["ShiftLeft", "ShiftRight"];
/** Ctrl with W closes the tab. The others are the browser's or the system's too, or lead to our menu. */
const RESERVED = /^(Control|Alt|Meta|OS|F\d|Tab$|Escape$|CapsLock$|ContextMenu$|Unidentified$)/;

export interface Binding {
  readonly rank: number;
  readonly action: Action;
}

export function bindingOf(keys: KeySets, code: string): Binding | undefined {
  const bindings = keys.flatMap((set, rank) =>
    ACTIONS.filter((action) => set[action] === code).map((action) => ({ rank, action })),
  );
  const spare = SPARE_ACTION_KEYS.indexOf(code);
  return bindings.at(0) ?? (spare >= 0 ? { rank: spare, action: "action" } : undefined);
}

export function canBind(code: unknown): boolean {
  return typeof code === "string" && /^\w{1,30}$/.test(code) && !RESERVED.test(code);
}

/** If the key is in use, the two swap, so that nothing is ever left without a key. */
export function rebind(keys: KeySets, { rank, action }: Binding, code: string): KeySets {
  const old = keys[rank][action];
  const swapped = (key: string): string => (key === old ? code : key === code ? old : key);
  return keys.map((set) => ({ ...set, ...Object.fromEntries(ACTIONS.map((each) => [each, swapped(set[each])])) }));
}

export function isKeySets(value: unknown): value is KeySets {
  if (!Array.isArray(value) || value.length !== DEFAULT_KEYS.length) return false;
  const codes: unknown[] = value.flatMap((set) => ACTIONS.map((action) => set?.[action]));
  return codes.every(canBind) && new Set(codes).size === codes.length;
}
