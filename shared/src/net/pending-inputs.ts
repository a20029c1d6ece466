import { packInput } from "../core/input.ts";
import { STALE_AFTER_TICKS } from "./input-buffer.ts";
import type { StampedInput } from "./protocol.ts";

const MAX_PENDING = 64;

/** The inputs of one seat that a client knows of, and that are not yet in the confirmed state. */
export class PendingInputs {
  private inputs: StampedInput[] = [];
  private next = 0;
  private held = 0;

  add(input: StampedInput): void {
    if (this.inputs.length < MAX_PENDING) this.inputs.push(input);
  }

  /**
   * The confirmed state stands at `tick`, with `serial` applied. An own input may be played late,
   * though not once it is stale. A teammate's has no serial, and bears the tick that the server gave it.
   */
  confirm(serial: number, tick: number): void {
    const isDone = (input: StampedInput): boolean =>
      input.serial === undefined
        ? input.tick <= tick
        : input.serial === serial || tick - input.tick > STALE_AFTER_TICKS;
    this.inputs.splice(0, this.inputs.findLastIndex(isDone) + 1);
  }

  clear(): void {
    this.inputs = [];
  }

  /** Goes back to the confirmed state, in which the seat holds `held`. */
  rewind(held: number): void {
    this.next = 0;
    this.held = held;
  }

  /** As the server's buffer does it: one press a tick, and a late one at the first chance. */
  take(tick: number, presence: number): number {
    const { inputs } = this;
    let pressed = 0;
    while (pressed === 0 && this.next < inputs.length && inputs[this.next].tick <= tick) {
      ({ held: this.held, pressed } = inputs[this.next++]);
    }
    return packInput(presence, this.held, pressed);
  }
}
