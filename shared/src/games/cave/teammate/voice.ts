import type { State } from "../../../core/state.ts";
import type { Remark } from "../../../core/teammate.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";

const QUIET_TICKS = 3 * TICKS_PER_SECOND;
const ASK_AGAIN_TICKS = 20 * TICKS_PER_SECOND;

/** A computer teammate's pings and emotes. What comes too soon after the last remark goes unsaid. */
export class Voice {
  private remark: Remark | undefined;
  private spokeAtTick = -Infinity;
  private askedAtTick = -Infinity;

  constructor(private readonly state: State) {}

  emote(kind: "thanks" | "sorry" | "cheer"): void {
    this.say({ type: "emote", kind });
  }

  askFor(at: number): void {
    const { tick } = this.state;
    if (tick >= this.askedAtTick + ASK_AGAIN_TICKS && this.say({ type: "ping", kind: "here", at }))
      this.askedAtTick = tick;
  }

  take(): Remark | undefined {
    const { remark } = this;
    this.remark = undefined;
    return remark;
  }

  private say(remark: Remark): boolean {
    if (this.state.tick < this.spokeAtTick + QUIET_TICKS) return false;
    this.spokeAtTick = this.state.tick;
    this.remark = remark;
    return true;
  }
}
