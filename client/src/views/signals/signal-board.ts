import type { Signal } from "#shared/net/signals.ts";
import type { Point } from "../geometry.ts";

const LIFE_MS = { ping: 4500, emote: 2600 } as const;
const FADE_MS = 600;

export interface Posting {
  readonly seat: number;
  readonly signal: Signal;
  readonly sinceMs: number;
  /** Where its badge last sat. */
  side?: Point;
}

/** The signals that are on show: each seat's newest ping, and its newest emote. */
export class SignalBoard {
  private postings: Posting[] = [];

  post(seat: number, signal: Signal, nowMs: number): void {
    const others = this.postings.filter((old) => old.seat !== seat || old.signal.type !== signal.type);
    this.postings = [...others, { seat, signal, sinceMs: nowMs }];
  }

  /** Oldest first. */
  showing(nowMs: number): readonly Posting[] {
    return this.postings.filter((posting) => opacityOf(posting, nowMs) > 0);
  }

  clear(): void {
    this.postings = [];
  }
}

export function opacityOf({ signal, sinceMs }: Posting, nowMs: number): number {
  return Math.min(1, (sinceMs + LIFE_MS[signal.type] - nowMs) / FADE_MS);
}
