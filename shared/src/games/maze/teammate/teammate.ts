import type { State } from "../../../core/state.ts";
import type { Teammate, Turn } from "../../../core/teammate.ts";
import { Stint } from "../../stint.ts";
import { stepsPlayed } from "../clock.ts";
import { isOver } from "../team.ts";
import { FACING, IS_MOVING, POSITION, STATUS, Status, WISH } from "../variables.ts";
import { appetiteOf, fasting } from "./appetite.ts";
import { HABIT, peopleIn } from "./manners.ts";
import { bestDirection } from "./route.ts";

export class MazeTeammate implements Teammate {
  private thought?: { readonly state: State; readonly step: number; readonly at: number };
  private readonly stint: Stint;

  constructor(readonly seat: number) {
    this.stint = new Stint(seat, HABIT);
  }

  /** It thinks once a step, and again if the server moves it. */
  play(state: State, botSeats: readonly number[]): Turn | undefined {
    const { seat, thought } = this;
    const { vars } = state;
    const [step, at] = [stepsPlayed(state), vars[POSITION + seat]];
    if (vars[STATUS + seat] !== Status.alive || isOver(state)) return undefined;
    if (thought?.state === state && thought.step === step && thought.at === at) return undefined;
    this.thought = { state, step, at };

    const isResting = this.stint.isResting(state, peopleIn(state, botSeats));
    const direction = bestDirection(state, seat, isResting ? fasting(state) : appetiteOf(state, seat));
    // A press that came too late is still remembered, and only another press unsays it.
    const isOnCourse = vars[IS_MOVING + seat] && vars[FACING + seat] === direction && vars[WISH + seat] === direction;
    return direction === undefined || isOnCourse ? undefined : { buttons: { held: 0, pressed: 1 << direction } };
  }
}
