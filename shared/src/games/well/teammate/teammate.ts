import type { State } from "../../../core/state.ts";
import type { Teammate, Turn } from "../../../core/teammate.ts";
import { WellButton } from "../controls.ts";
import { isFalling, landingY } from "../falling.ts";
import { isOver } from "../goal.ts";
import { widthInUse } from "../stack.ts";
import { PIECES_LOCKED } from "../variables.ts";
import { costOfLanding, rowsOf } from "./appraisal.ts";
import { type Landing, landingsOf, TICKS_A_TAP } from "./landings.ts";
import { costToOthers, isFarAhead, mustDuck } from "./manners.ts";

/** Before the first tap for a new piece. */
const LOOK_TICKS = 9;
/** Of two landings that are as good it takes the nearer, and so does not dither between them. */
const TAP_COST = 1;

/** It chooses its landing afresh before each tap, so nothing that a teammate does can leave it with a stale plan. */
export class WellTeammate implements Teammate {
  private round: State | undefined;
  private piecesLocked = 0;
  private nextTapTick = 0;

  constructor(readonly seat: number) {}

  play(state: State, botSeats: readonly number[]): Turn | undefined {
    const { seat } = this;
    if (state !== this.round || state.vars[PIECES_LOCKED + seat] !== this.piecesLocked) {
      this.round = state;
      this.piecesLocked = state.vars[PIECES_LOCKED + seat];
      this.nextTapTick = state.tick + LOOK_TICKS;
    }
    if (state.tick < this.nextTapTick || !isFalling(state, seat) || isOver(state)) return undefined;
    this.nextTapTick = state.tick + TICKS_A_TAP;
    const pressed = chooseButton(state, seat, botSeats);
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
