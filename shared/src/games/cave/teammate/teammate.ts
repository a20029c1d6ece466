import type { Buttons } from "../../../core/input.ts";
import type { State } from "../../../core/state.ts";
import { stepsPlayed } from "../clock.ts";
import { isOver } from "../team.ts";
import { TAPS } from "../variables.ts";
import { Mind } from "./mind.ts";
import type { Call } from "./orders.ts";
import type { Remark } from "./voice.ts";

export interface Turn {
  readonly buttons: Buttons;
  readonly remark?: Remark;
}

/**
 * A computer teammate. It sees what a player sees, and answers with buttons. It has no clock or
 * luck, so the same round and the same pings always get the same moves.
 */
export class Teammate {
  private mind: Mind | undefined;
  private thoughtAtStep = -1;

  constructor(readonly seat: number) {}

  /**
   * Call as often as you like in play: it answers once a step. A new round must be a new `state` object.
   * `botSeats` are those of all computer teammates, this one too.
   */
  play(state: State, botSeats: readonly number[]): Turn | undefined {
    const mind = this.mindFor(state);
    // A tap that came too late for the last step is this step's move.
    if (stepsPlayed(state) === this.thoughtAtStep || state.vars[TAPS + this.seat] || isOver(state)) return undefined;
    this.thoughtAtStep = stepsPlayed(state);
    const { company, voice } = mind.outlook;
    company.look(botSeats);
    const buttons = mind.think();
    const remark = voice.take();
    return { buttons, remark: company.hasHuman ? remark : undefined };
  }

  /** Bots take no orders from each other. `agreed` is the state that the server has confirmed. */
  hear(state: State, botSeats: readonly number[], from: number, call: Call, agreed = state): void {
    if (!botSeats.includes(from) && call.at < state.cells.length)
      this.mindFor(state).orders.hear(call, agreed, botSeats);
  }

  seeButtons(seat: number, buttons: Buttons): void {
    this.mind?.outlook.company.seeButtons(seat, buttons);
  }

  private mindFor(state: State): Mind {
    if (this.mind?.outlook.state === state) return this.mind;
    this.thoughtAtStep = -1;
    this.mind = new Mind(state, this.seat);
    return this.mind;
  }
}
