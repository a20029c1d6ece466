// What a game says of its controls. Keys, gamepads, touch and the hints are written once, around this.

import type { Button } from "#shared/core/input.ts";
import type { GlyphName } from "../screens/parts/glyph.tsx";

export type ButtonName = keyof typeof Button;

export interface ButtonRules {
  /** The buttons that the game reads. No other is sent. */
  readonly buttons: number;
  /** Of these, only the one that was pressed last is held. */
  readonly rivals: number;
}

export interface ControlScheme extends ButtonRules {
  /** Buttons that do nothing alone, and change what others do while they are held. */
  readonly modifiers?: number;
  readonly extraKeys?: ExtraKeys;
  /** Play is a stream of quick presses, which does not stop the moment that a round does. */
  readonly isRapid?: boolean;
  readonly gamepad: GamepadLayout;
  readonly touch: PadLayout | KeypadLayout;
  /** A function, since the language may change. */
  words(): ControlWords;
}

export type KeyButtons = Readonly<Record<string, ButtonName | undefined>>;

/** Physical keys beside the settings' own. They give way to those: see `game-keys.ts`. */
export interface ExtraKeys {
  readonly alone: KeyButtons;
  /** For each of two players at one keyboard. */
  readonly shared: readonly [KeyButtons, KeyButtons];
}

/** LB, LT and Start are the same in every game. The last four are the arms of the cross. */
export type PadControl = "A" | "B" | "X" | "Y" | "RB" | "RT" | "up" | "down" | "left" | "right";

export interface GamepadLayout {
  /** The hints show the first control of each button. */
  readonly controls: Readonly<Partial<Record<PadControl, ButtonName>>>;
  /** The directions that the stick gives. */
  readonly stick: number;
  /** Below 1, the stick must lean further and straighter for up and down than for left and right. */
  readonly uprightWeight?: number;
}

/** A pad that a thumb slides across, and worded buttons for the other thumb. */
export interface PadLayout {
  readonly kind: "pad";
  readonly buttons: readonly ("action" | "secondary")[];
  /** A swipe anywhere else steers too. */
  readonly swipes?: boolean;
}

/** A block of keys for each thumb. */
export interface KeypadLayout {
  readonly kind: "keypad";
  readonly blocks: readonly [KeyBlock, KeyBlock];
  readonly glyphs: Readonly<Partial<Record<ButtonName, GlyphName>>>;
}

export interface KeyBlock {
  /** A key that is named twice in a row is twice as wide. */
  readonly rows: readonly (readonly ButtonName[])[];
  /** A thumb presses each key that it slides onto. Otherwise only the one that it lands on. */
  readonly slides?: boolean;
}

export interface ControlWords {
  /** What a button is called in this game, where that is not its plain name. */
  readonly names: Readonly<Partial<Record<ButtonName, string>>>;
  /** What a button on the screen says, where that is not its name. */
  readonly touchLabels?: Readonly<Partial<Record<ButtonName, string>>>;
  readonly hints: readonly Hint[];
  readonly touchHint: string;
}

export interface Hint {
  readonly buttons: readonly ButtonName[];
  readonly says: string;
}

export const DIRECTIONS: readonly ButtonName[] = ["up", "left", "down", "right"];
export const PLAIN_CROSS = { up: "up", down: "down", left: "left", right: "right" } as const;

export function takesSwipes({ touch }: ControlScheme): boolean {
  return touch.kind === "pad" && touch.swipes === true;
}
