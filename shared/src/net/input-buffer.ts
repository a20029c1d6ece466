import { Presence, packInput } from "../core/input.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";
import type { StampedInput } from "./protocol.ts";

export const MAX_LEAD_TICKS = 12;
/** An input that is stamped further from the present than this was meant for another moment. */
export const STALE_AFTER_TICKS = TICKS_PER_SECOND;
export const MAX_WAITING_INPUTS = 16;
export const RELEASE_AFTER_TICKS = TICKS_PER_SECOND / 2;
/** A player who is back keeps the shield this long, or until the first key, to see where they stand. */
export const SHIELD_GRACE_TICKS = 2 * TICKS_PER_SECOND;
/** Presses that arrive in a bunch keep up to this much of their spacing, so as not to swamp a game's queue. */
const MAX_SPACING_TICKS = 4;

const NEVER = 2 ** 31 - 1;

interface Waiting extends Required<StampedInput> {
  readonly due: number;
}

/** One seat's inputs, waiting for their tick. Turns any stream of messages into one input a tick. */
export class InputBuffer {
  /** Of the latest message that has been taken. */
  serial = 0;
  private waiting: Waiting[] = [];
  /** Of the first that waits, so that most ticks need not look at the list. */
  private nextDue = NEVER;
  private held = 0;
  private shieldedUntilTick = 0;

  constructor(private heardAtTick: number) {}

  /**
   * Gives the tick on which the input will be played, if it will be as it was sent. `now` is the
   * last tick that was played, here and below.
   */
  receive(sent: StampedInput, now: number): number | undefined {
    this.heardAtTick = now;
    const isStale = Math.abs(sent.tick - now) > STALE_AFTER_TICKS;
    const { serial = 0 } = sent;
    const { tick, held, pressed } = isStale ? { tick: now, held: 0, pressed: 0 } : sent;
    const { waiting } = this;
    const soonest = Math.min(Math.max(tick, now + 1), now + MAX_LEAD_TICKS);
    const last = waiting.at(-1);
    if (last && waiting.length === MAX_WAITING_INPUTS) {
      // A flood loses presses, but never the release that ends it.
      waiting[waiting.length - 1] = { ...last, held, serial };
      return undefined;
    }
    if (last && last.pressed === 0 && last.due >= soonest) waiting.pop();
    const due = last && pressed ? Math.max(soonest, this.nextPressTick(tick)) : soonest;
    waiting.push({ tick, held, pressed, serial, due });
    this.nextDue = waiting[0].due;
    return isStale ? undefined : due;
  }

  take(tick: number): number {
    let pressed = 0;
    // Stopping at a press keeps presses that arrive together apart, and in order.
    while (pressed === 0 && this.nextDue <= tick) {
      ({ held: this.held, pressed, serial: this.serial } = this.waiting[0]);
      this.waiting.shift();
      this.nextDue = this.waiting.length > 0 ? this.waiting[0].due : NEVER;
    }
    if (tick - this.heardAtTick >= RELEASE_AFTER_TICKS) this.held = 0;
    if (this.held | pressed) this.shieldedUntilTick = 0;
    if (this.shieldedUntilTick === Infinity) return packInput(Presence.away);
    return packInput(tick < this.shieldedUntilTick ? Presence.shielded : Presence.here, this.held, pressed);
  }

  /** Releases every key, and forgets what has not been played. */
  letGo(): void {
    this.waiting = [];
    this.nextDue = NEVER;
    this.held = 0;
    this.serial = 0;
  }

  setAway(isAway: boolean, now: number): void {
    if (isAway) this.letGo();
    this.shieldedUntilTick = isAway ? Infinity : Math.min(this.shieldedUntilTick, now + SHIELD_GRACE_TICKS);
  }

  /** Gives the shield of a player who is just back. */
  welcomeBack(now: number): void {
    this.shieldedUntilTick = Math.max(this.shieldedUntilTick, now + SHIELD_GRACE_TICKS);
  }

  private nextPressTick(tick: number): number {
    const previous = this.waiting.findLast(({ pressed }) => pressed !== 0);
    return previous ? previous.due + Math.min(tick - previous.tick, MAX_SPACING_TICKS) : 0;
  }
}
