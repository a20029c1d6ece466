import type { Buttons } from "./input.ts";
import type { State } from "./state.ts";

/** A ping: a cell that a player has marked, and what for. */
export interface Call {
  readonly kind: "here" | "wait" | "danger" | "go";
  readonly at: number;
}

export type Remark =
  | (Call & { readonly type: "ping" })
  | { readonly type: "emote"; readonly kind: "thanks" | "sorry" | "laugh" | "cheer" };

export interface Turn {
  readonly buttons: Buttons;
  readonly remark?: Remark;
}

/** A computer teammate, in any game. It sees what a player sees, answers with buttons, and has no clock or luck. */
export interface Teammate {
  readonly seat: number;
  /**
   * Call as often as you like in play: it answers only when it has something to press. A new round
   * must be a new `state` object. `botSeats` are those of all computer teammates, this one too.
   */
  play(state: State, botSeats: readonly number[]): Turn | undefined;
  /** `agreed` is the state that the server has confirmed. */
  hear?(state: State, botSeats: readonly number[], from: number, call: Call, agreed?: State): void;
  seeButtons?(seat: number, buttons: Buttons): void;
}
