// Which key does what. Keys are physical, so that WASD is the same four keys on every layout.

import { Button } from "#shared/core/input.ts";
import { EMOTES, PINGS, type Signal } from "#shared/net/signals.ts";

export type Action = keyof typeof Button | Signal["kind"];
const SIGNAL_ACTIONS: readonly Action[] = [...PINGS, ...EMOTES];
export const ACTIONS: readonly Action[] = [...(Object.keys(Button) as Action[]), ...SIGNAL_ACTIONS];

/** One set for each of two players. Someone who plays alone has both. */
export type KeySets = readonly Readonly<Record<Action, string>>[];

// biome-ignore format: a table reads best with one group of keys a line
export const DEFAULT_KEYS: KeySets = [
  {
    up: "KeyW", down: "KeyS", left: "KeyA", right: "KeyD", action: "Space", secondary: "KeyG",
    here: "Digit1", wait: "Digit2", danger: "Digit3", go: "Digit4",
    thanks: "KeyZ", sorry: "KeyX", laugh: "KeyC", cheer: "KeyV",
  },
  {
    up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", action: "Enter", secondary: "Backspace",
    here: "Digit7", wait: "Digit8", danger: "Digit9", go: "Digit0",
    thanks: "KeyH", sorry: "KeyJ", laugh: "KeyK", cheer: "KeyL",
  },
];

/** For a signal whose usual key is taken. There is one for each key that could be in the way, and none is a hotkey. */
const STAND_INS = [..."BNMYUIOTFEQ"].map((letter) => `Key${letter}`).concat("Digit5", "Digit6");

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

/** Stored sets may have no keys for the signals. Those get their usual ones, unless the player digs with them. */
export function keySetsFrom(stored: unknown): KeySets {
  if (!Array.isArray(stored) || stored.length !== DEFAULT_KEYS.length) return DEFAULT_KEYS;
  const taken = new Set<unknown>(stored.flatMap((set) => ACTIONS.map((action) => set?.[action])));
  const standIns = STAND_INS.filter((code) => !taken.has(code));
  const keys = stored.map((set, rank) => {
    const freeKey = (usual: string): string | undefined => (taken.has(usual) ? standIns.shift() : usual);
    const signals = SIGNAL_ACTIONS.map((action) => [action, set?.[action] ?? freeKey(DEFAULT_KEYS[rank][action])]);
    return { ...set, ...Object.fromEntries(signals) };
  });
  return isKeySets(keys) ? keys : DEFAULT_KEYS;
}
