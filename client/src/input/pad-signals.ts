// Signals on a gamepad: the left shoulder aims a ping, and the left trigger makes the face buttons emotes.

import { DIRECTION_BUTTONS } from "#shared/core/input.ts";
import { EMOTES, PINGS } from "#shared/net/signals.ts";
import type { SignalControls } from "./signal-controls.ts";

// Above the game's buttons and the menus'.
export const PadButton = { ping: 1 << 8, emote: 1 << 9 } as const;
/** In the order of the pings, and of the emotes. */
export const PAD_FACES = { A: 1 << 10, X: 1 << 11, B: 1 << 12, Y: 1 << 13 } as const;

/** Gives the presses that are left for the player: a face button that signals must not also act in the game. */
export function signalByPad(controls: SignalControls, holder: string, pressed: number, down: number): number {
  if (pressed & PadButton.ping) controls.aim(holder, "here");
  const offer = down & PadButton.ping ? "ping" : down & PadButton.emote ? "emote" : undefined;
  const face = Object.values(PAD_FACES).findIndex((button) => pressed & button);
  if (face >= 0 && offer === "ping") controls.ping(PINGS[face]);
  if (face >= 0 && offer === "emote") controls.sender.emote(EMOTES[face]);
  if (offer !== "ping") controls.release(holder);
  controls.padOffer = offer;
  return offer ? pressed & DIRECTION_BUTTONS : pressed;
}
