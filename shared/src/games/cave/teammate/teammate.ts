import type { Buttons } from "../../../core/input.ts";
import type { State } from "../../../core/state.ts";
import type { Call, Teammate, Turn } from "../../../core/teammate.ts";
import { stepsPlayed } from "../clock.ts";
import { isOver } from "../team.ts";
import { TAPS } from "../variables.ts";
import { Mind } from "./mind.ts";

export class CaveTeammate implements Teammate {
  private mind: Mind | undefined;
  private thoughtAtStep = -1;

  constructor(readonly seat: number) {}

  /** It answers once a step. */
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

  /** Bots take no orders from each other. */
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
