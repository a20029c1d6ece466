import { Presence, packInput } from "../core/input.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";
import type { StampedInput } from "./protocol.ts";

export const MAX_LEAD_TICKS = 12;
export const MAX_WAITING_INPUTS = 16;
export const RELEASE_AFTER_TICKS = TICKS_PER_SECOND / 2;
export const AWAY_AFTER_TICKS = 3 * TICKS_PER_SECOND;

/** One seat's inputs, waiting for their tick. Turns any stream of messages into one input a tick. */
export class InputBuffer {
  private readonly waiting: StampedInput[] = [];
  private held = 0;

  constructor(private heardAtTick: number) {}

  /** `now` is the last tick that was played. */
  receive({ tick, held, pressed }: StampedInput, now: number): void {
    this.heardAtTick = now;
    const due = Math.min(Math.max(tick, now + 1), now + MAX_LEAD_TICKS);
    const lastIndex = this.waiting.length - 1;
    const last = this.waiting.at(-1);
    if (last && last.pressed === 0 && last.tick >= due) {
      this.waiting[lastIndex] = { tick: due, held, pressed };
    } else if (last && this.waiting.length === MAX_WAITING_INPUTS) {
      // A flood loses presses, but never the release that ends it.
      this.waiting[lastIndex] = { ...last, held };
    } else {
      this.waiting.push({ tick: due, held, pressed });
    }
  }

  take(tick: number): number {
    let pressed = 0;
    // Stopping at a press keeps presses that arrive together apart, and in order.
    while (pressed === 0 && this.waiting.length > 0 && this.waiting[0].tick <= tick) {
      ({ held: this.held, pressed } = this.waiting[0]);
      this.waiting.shift();
    }
    const silentTicks = tick - this.heardAtTick;
    if (silentTicks >= RELEASE_AFTER_TICKS) this.held = 0;
    return packInput(silentTicks >= AWAY_AFTER_TICKS ? Presence.away : Presence.here, this.held, pressed);
  }
}
