// What players say to each other without words. Signals are passed on, and never affect play.

import type { State } from "../core/state.ts";
import { RateLimit } from "./rate-limit.ts";

export const SIGNAL_BURST = 4;
export const SIGNAL_REFILL_MS = 1000;

export const PINGS = ["here", "wait", "danger", "go"] as const;
export const EMOTES = ["thanks", "sorry", "laugh", "cheer"] as const;

export interface Ping {
  readonly type: "ping";
  readonly kind: (typeof PINGS)[number];
  /** The cell that it marks. */
  readonly at: number;
}

export interface Emote {
  readonly type: "emote";
  readonly kind: (typeof EMOTES)[number];
}

export type Signal = Ping | Emote;

export function fitsIn({ cells }: State, signal: Signal): boolean {
  return signal.type === "emote" || (signal.at >= 0 && signal.at < cells.length);
}

/** One player's allowance. The room drops what goes over it. */
export class SignalLimit extends RateLimit {
  constructor() {
    super(SIGNAL_BURST, SIGNAL_REFILL_MS);
  }
}
