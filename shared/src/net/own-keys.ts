import { DIRECTION_COUNT } from "../core/direction.ts";
import { type Buttons, DIRECTION_BUTTONS } from "../core/input.ts";
import { nextSerial } from "./protocol.ts";

/**
 * A direction is sent as held only once it has been down for longer than a tap. So a tap is one
 * message, and no delay of its release can turn it into a walk. With the 20 ms that an update may
 * take to come, it must stay under the four ticks after which a cave walks on, or a walk would stutter.
 * Someone who is walking already and turns is not tapping, so that is one message too.
 */
export const HOLD_AFTER_MS = 110;

/** A player's keys, as far as the server has been told of them. */
export class OwnKeys {
  held = 0;
  /** Of the latest change. */
  serial = 0;
  /** The server has forgotten what is held. */
  mustResend = false;
  private down = 0;
  private readonly pressedAtMs: number[] = Array(DIRECTION_COUNT).fill(-Infinity);

  set({ held, pressed }: Buttons, nowMs: number): void {
    const isTurn = (this.held & DIRECTION_BUTTONS & ~held) !== 0;
    this.down = held;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      if (pressed & (1 << direction)) this.pressedAtMs[direction] = isTurn ? -Infinity : nowMs;
    }
  }

  /** Brings `held` and `serial` up to date, and says whether the server has anything to learn. */
  takeChange(pressed: number, nowMs: number): boolean {
    const held = this.pressedAtMs.reduce(
      (buttons, atMs, direction) => (nowMs - atMs < HOLD_AFTER_MS ? buttons & ~(1 << direction) : buttons),
      this.down,
    );
    if (pressed === 0 && held === this.held && !this.mustResend) return false;
    this.mustResend = false;
    this.held = held;
    this.serial = nextSerial(this.serial);
    return true;
  }
}
