// Gamepads, which steer players while there are any to steer, and otherwise the menus.

import { directionIn } from "#shared/core/direction.ts";
import { Button, DIRECTION_BUTTONS } from "#shared/core/input.ts";
import { noteDevice } from "./device.ts";
import { goBack, moveFocus, openMenu, pressFocused } from "./menu-focus.ts";
import { buttonsHeld, buttonsPressed, type Grip, withoutDirections } from "./pad-buttons.ts";
import { PAD_FACES, PadButton, signalByPad } from "./pad-signals.ts";
import { isRunOn } from "./run-on.ts";
import type { GamepadLayout } from "./scheme.ts";
import type { SignalControls } from "./signal-controls.ts";
import { directionOf } from "./stick.ts";

/** Quicker than frames may be drawn, so that no tap falls between two looks. */
const POLL_MS = 12;
const DEAD_ZONE = 0.5;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

// Buttons of our own, above the game's.
const BACK = 1 << 6;
const MENU = 1 << 7;

/** In menus and signals. By the standard layout: A, B, X, Y, the shoulders and triggers, Start, and the cross. */
const MEANINGS: Readonly<Record<number, number | undefined>> = {
  0: Button.action | PAD_FACES.A,
  1: BACK | PAD_FACES.B,
  2: Button.action | PAD_FACES.X,
  3: PAD_FACES.Y,
  4: PadButton.ping,
  5: Button.action,
  6: PadButton.emote,
  7: Button.action,
  9: MENU,
  12: Button.up,
  13: Button.down,
  14: Button.left,
  15: Button.right,
};

interface PadState extends Grip {
  /** What is down, as bits of `MEANINGS`, with the direction of the stick. */
  readonly down: number;
  readonly repeatAtMs: number;
}

const AT_REST: PadState = { indices: 0, stick: 0, down: 0, repeatAtMs: 0 };
const states = new Map<number, PadState>();
let steered: readonly SignalControls[] = [];
let layout: GamepadLayout | undefined;
let timer: ReturnType<typeof setInterval> | undefined;

/** A browser tells of a gamepad only once one of its buttons has been pressed. */
export function watchGamepads(): void {
  window.addEventListener("gamepadconnected", () => {
    noteDevice("gamepad");
    for (const controls of steered) controls.releaseAll();
    timer ??= setInterval(poll, POLL_MS);
  });
  window.addEventListener("gamepaddisconnected", ({ gamepad }) => {
    states.delete(gamepad.index);
    for (const controls of steered) controls.releaseAll();
    if (connectedPads().length > 0) return;
    clearInterval(timer);
    timer = undefined;
  });
}

/** Feeds gamepads to the players at this screen until the returned function is called. */
export function listenToGamepads(players: readonly SignalControls[], gamepad: GamepadLayout): () => void {
  steered = players;
  layout = gamepad;
  // A direction that is held already counts, as a key does by its repeats. The button that began the round does not.
  for (const [index, state] of states) states.set(index, { ...state, ...withoutDirections(gamepad, state) });
  return () => {
    for (const controls of players) controls.releaseAll();
    steered = [];
    layout = undefined;
  };
}

/** Of two players at one screen. The first gamepad to wake goes to the second, who may have no other controls. */
export function hasGamepad(rank: number): boolean {
  return connectedPads().length > 1 - rank;
}

/** Some browsers keep gamepads for HTTPS, and refuse them in a frame. */
function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

function poll(): void {
  const nowMs = performance.now();
  for (const pad of connectedPads()) {
    const known = states.get(pad.index);
    const before = known ?? AT_REST;
    const grip = gripOf(pad, before);
    const down = pad.buttons.reduce(
      (all, { pressed }, index) => all | (pressed ? (MEANINGS[index] ?? 0) : 0),
      grip.stick,
    );
    // The press that woke the gamepad was not aimed at anything.
    const pressed = known ? down & ~before.down : 0;
    const repeats = !pressed && nowMs >= before.repeatAtMs;
    const repeatAtMs = repeats ? nowMs + REPEAT_MS : pressed ? nowMs + FIRST_REPEAT_MS : before.repeatAtMs;
    const state = { ...grip, down, repeatAtMs: known ? repeatAtMs : Infinity };
    states.set(pad.index, state);

    if (pressed) noteDevice("gamepad");
    const controls = steered.at(-1 - ([...states.keys()].indexOf(pad.index) % steered.length));
    if (pressed & MENU) openMenu();
    else if (controls && layout) steer(controls, layout, `gamepad ${pad.index}`, state, known ?? state);
    else if (!pressed || !isRunOn(nowMs)) browse(pressed | (repeats ? down & DIRECTION_BUTTONS : 0));
  }
}

function gripOf({ buttons, axes: [x = 0, y = 0] }: Gamepad, before: Grip): Grip {
  return {
    indices: buttons.reduce((all, { pressed }, index) => all | (pressed && index in MEANINGS ? 1 << index : 0), 0),
    stick: directionOf(x, y * (layout?.uprightWeight ?? 1), DEAD_ZONE, before.stick),
  };
}

function steer(controls: SignalControls, layout: GamepadLayout, name: string, now: PadState, before: PadState): void {
  let [pressed, held] = [buttonsPressed(layout, now, before), buttonsHeld(layout, now)];
  if ((now.down | before.down) & (PadButton.ping | PadButton.emote)) {
    const directions = signalByPad(controls, name, now.down & ~before.down, now.down);
    if (controls.padOffer) pressed &= directions;
    // A ping is aimed with the plain directions, whatever they do in the game.
    if (controls.padOffer && controls.aimed) [pressed, held] = [directions, held | (now.down & DIRECTION_BUTTONS)];
  }
  // The action first, so that one pressed together with a direction is a grab.
  for (const button of Object.values(Button).reverse()) {
    const holder = `${name} ${button}`;
    if (pressed & button) controls.press(holder, button);
    else if (!(held & button)) controls.release(holder);
  }
}

function browse(pressed: number): void {
  if (pressed & Button.action) pressFocused();
  else if (pressed & BACK) goBack();
  else if (pressed & DIRECTION_BUTTONS) moveFocus(directionIn(pressed & DIRECTION_BUTTONS));
}
