import type { State } from "../../../core/state.ts";
import type { Teammate, Turn } from "../../../core/teammate.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { type Habit, Stint } from "../../stint.ts";
import { WellButton } from "../controls.ts";
import { isFalling, landingY } from "../falling.ts";
import { isOver } from "../goal.ts";
import { widthInUse } from "../stack.ts";
import { PIECES_LOCKED } from "../variables.ts";
import { costOfLanding, rowsOf } from "./appraisal.ts";
import { type Landing, landingsOf, TICKS_A_TAP } from "./landings.ts";
import { costToOthers, isFarAhead, mustDuck, peopleBeside } from "./manners.ts";

/** Before the first tap for a new piece. */
const LOOK_TICKS = 9;
/** Of two landings that are as good it takes the nearer, and so does not dither between them. */
const TAP_COST = 1;
/** A piece for a piece. While it rests it still steers, and only holds back the hard drop. */
const HABIT: Habit = {
  workOf: ({ vars }, seat) => vars[PIECES_LOCKED + seat],
  stint: 1,
  maxRestTicks: 5 * TICKS_PER_SECOND,
};

/** It chooses its landing afresh before each tap, so nothing that a teammate does can leave it with a stale plan. */
export class WellTeammate implements Teammate {
  private round: State | undefined;
  private piecesLocked = 0;
  private nextTapTick = 0;
  private readonly stint: Stint;

  constructor(readonly seat: number) {
    this.stint = new Stint(seat, HABIT);
  }

  play(state: State, botSeats: readonly number[]): Turn | undefined {
    const { seat } = this;
    if (state !== this.round || state.vars[PIECES_LOCKED + seat] !== this.piecesLocked) {
      this.round = state;
      this.piecesLocked = state.vars[PIECES_LOCKED + seat];
      this.nextTapTick = state.tick + LOOK_TICKS;
    }
    const isResting = this.stint.isResting(state, peopleBeside(state, seat, botSeats));
    if (state.tick < this.nextTapTick || !isFalling(state, seat) || isOver(state)) return undefined;
    this.nextTapTick = state.tick + TICKS_A_TAP;
    const pressed = chooseButton(state, seat, botSeats);
    if (isResting && pressed === WellButton.hardDrop) return undefined;
    return pressed ? { buttons: { held: 0, pressed } } : undefined;
  }
}

/** The next tap toward the best landing, or 0 to let the piece sink. */
export function chooseButton(state: State, seat: number, botSeats: readonly number[]): number {
  const rows = rowsOf(state);
  const costOf = (landing: Landing): number =>
    costOfLanding(rows, widthInUse(state), landing.shape, landing.x, landing.y) +
    costToOthers(state, seat, botSeats, landing) +
    TAP_COST * landing.taps;
  const landings = landingsOf(state, seat);
  const costs = landings.map(costOf);
  const { button, y } = landings[costs.indexOf(Math.min(...costs))];
  if (button) return mustDuck(state, seat, button) ? WellButton.softDrop : button;
  const isWayClear = landingY(state, seat) === y;
  return isWayClear && !isFarAhead(state, seat, botSeats, rows) ? WellButton.hardDrop : 0;
}
