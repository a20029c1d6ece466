import type { State } from "../../../core/state.ts";
import type { Teammate, Turn } from "../../../core/teammate.ts";
import { stepsPlayed } from "../clock.ts";
import { isOver } from "../team.ts";
import { FACING, IS_MOVING, POSITION, STATUS, Status, WISH } from "../variables.ts";
import { appetiteOf } from "./appetite.ts";
import { bestDirection } from "./route.ts";

export class MazeTeammate implements Teammate {
  private thought?: { readonly state: State; readonly step: number; readonly at: number };

  constructor(readonly seat: number) {}

  /** It thinks once a step, and again if the server moves it. */
  play(state: State): Turn | undefined {
    const { seat, thought } = this;
    const { vars } = state;
    const [step, at] = [stepsPlayed(state), vars[POSITION + seat]];
    if (vars[STATUS + seat] !== Status.alive || isOver(state)) return undefined;
    if (thought?.state === state && thought.step === step && thought.at === at) return undefined;
    this.thought = { state, step, at };

    const direction = bestDirection(state, seat, appetiteOf(state, seat));
    // A press that came too late is still remembered, and only another press unsays it.
    const isOnCourse = vars[IS_MOVING + seat] && vars[FACING + seat] === direction && vars[WISH + seat] === direction;
    return direction === undefined || isOnCourse ? undefined : { buttons: { held: 0, pressed: 1 << direction } };
  }
}
