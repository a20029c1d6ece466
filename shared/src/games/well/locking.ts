// How a piece joins the stack: by a hard drop, or by itself when its delay runs out.

import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { deal } from "./bag.ts";
import { detailOf, WellEvent } from "./events.ts";
import { landingY, restsOnStack, shapeAt } from "./falling.ts";
import { noteMove, runLockDelay } from "./lock-delay.ts";
import { bump, fall } from "./moving.ts";
import { CELLS_A_PIECE, TURN_COUNT } from "./pieces.ts";
import { clearRows } from "./rows.ts";
import { cellAt } from "./stack.ts";
import { FALL_TICK, IS_FALLING, KIND, LATE_DROP_TICK, PIECES_LOCKED, TURN, X, Y } from "./variables.ts";

/** About a player's time to react: a hard drop this soon after a piece locked by itself was meant for that piece. */
const LATE_DROP_TICKS = 6;

/** On a teammate's piece it stops without locking, and is still its player's to move. */
export function hardDrop(state: State, seat: number, events: Events): void {
  const rows = landingY(state, seat) - state.vars[Y + seat];
  events.add(WellEvent.dropped, cellOfPiece(state, seat, 0), detailOf(seat, rows));
  state.vars[Y + seat] += rows;
  if (rows > 0) noteMove(state, seat, rows);
  if (restsOnStack(state, seat)) lock(state, seat, events);
  else bump(state, seat, 0, 1, events);
}

export function sink(state: State, seat: number, events: Events): void {
  const { tick, vars } = state;
  if (tick >= vars[FALL_TICK + seat]) fall(state, seat);
  if (!runLockDelay(state, seat)) return;
  vars[LATE_DROP_TICK + seat] = tick + LATE_DROP_TICKS;
  lock(state, seat, events);
}

function lock(state: State, seat: number, events: Events): void {
  const { cells, vars } = state;
  const kind = vars[KIND + seat];
  for (let i = 0; i < CELLS_A_PIECE; i++) cells[cellOfPiece(state, seat, i)] = kind;
  events.add(WellEvent.locked, cellOfPiece(state, seat, 0), detailOf(seat, kind * TURN_COUNT + vars[TURN + seat]));
  vars[IS_FALLING + seat] = 0;
  vars[PIECES_LOCKED + seat]++;
  deal(vars, seat);
  clearRows(state, seat, events);
}

function cellOfPiece(state: State, seat: number, index: number): number {
  const { x, y } = shapeAt(state, seat)[index];
  return cellAt(state.vars[X + seat] + x, state.vars[Y + seat] + y);
}
