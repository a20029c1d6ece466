import type { Events } from "../../core/events.ts";
import { hasShield } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { detailOf, WellEvent } from "./events.ts";
import { NOBODY, teammateIn } from "./falling.ts";
import { end } from "./goal.ts";
import { resetLockDelay } from "./lock-delay.ts";
import { ticksARow } from "./pace.ts";
import { boxSideOf, shapeOf } from "./pieces.ts";
import { laneColumn } from "./seats.ts";
import { fitsStack } from "./stack.ts";
import { FALL_TICK, IS_FALLING, KIND, PRESENCE, SAVED_BY_SHIELD, TURN, X, Y } from "./variables.ts";

/**
 * Brings a seat's piece in at the top of its lane. It waits while a teammate's piece is there. If the
 * stack is there the round is lost, but for a shielded player, who waits too.
 */
export function enter(state: State, seat: number, events: Events): void {
  const { vars } = state;
  const kind = vars[KIND + seat];
  const shape = shapeOf(kind, 0);
  const middle = laneColumn(state, seat, 1);
  const left = entryX(state, seat);
  if (!fitsStack(state, shape, left, 0)) topOut(state, seat, middle, events);
  else if (teammateIn(state, seat, shape, left, 0) === NOBODY) {
    vars[IS_FALLING + seat] = 1;
    vars[TURN + seat] = 0;
    vars[X + seat] = left;
    vars[Y + seat] = 0;
    vars[FALL_TICK + seat] = state.tick + ticksARow(state);
    resetLockDelay(state, seat);
    events.add(WellEvent.entered, middle, detailOf(seat, kind));
  }
}

/** The corner of the box of a seat's piece as it enters. */
export function entryX(state: State, seat: number): number {
  return laneColumn(state, seat, 1) - Math.ceil(boxSideOf(state.vars[KIND + seat]) / 2);
}

function topOut(state: State, seat: number, column: number, events: Events): void {
  if (hasShield(state.vars[PRESENCE + seat])) state.vars[SAVED_BY_SHIELD] = 1;
  else {
    end(state, "dead");
    events.add(WellEvent.toppedOut, column, detailOf(seat));
  }
}
