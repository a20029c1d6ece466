import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { detailOf, WellEvent } from "./events.ts";
import { isFalling, shapeAt } from "./falling.ts";
import { end, rowsToGo } from "./goal.ts";
import { paceOf } from "./pace.ts";
import { cellAt, EMPTY, GRID_WIDTH, hasRubble, isRowFull, WELL_HEIGHT } from "./stack.ts";
import { LOWEST_Y, ROWS, ROWS_CLEARED, RUBBLE_ROWS, SCORE, WELL_SEATS, WIDTH, Y } from "./variables.ts";

export function pointsFor(rows: number): number {
  return rows * rows;
}

/** Clears the rows that a seat's piece has just filled. */
export function clearRows(state: State, seat: number, events: Events): void {
  const { vars } = state;
  const pace = paceOf(state);
  let count = 0;
  let highest = 0;
  let rowBits = 0;
  for (let y = 0; y < WELL_HEIGHT; y++) {
    if (!isRowFull(state, y, vars[WIDTH])) continue;
    if (count++ === 0) highest = y;
    rowBits |= 1 << (y - highest);
    if (hasRubble(state, y)) vars[RUBBLE_ROWS]++;
    removeRow(state, y);
  }
  if (count === 0) return;
  vars[ROWS] += count;
  vars[ROWS_CLEARED + seat] += count;
  vars[SCORE] += pointsFor(count);
  events.add(WellEvent.cleared, cellAt(0, highest), detailOf(seat, rowBits));
  if (rowsToGo(state) === 0) end(state, "won");
  else if (paceOf(state) > pace) events.add(WellEvent.quickened, 0, detailOf(seat, paceOf(state)));
}

/**
 * All that is above the row comes down by one, falling pieces too. No piece reaches across a full
 * row, so each keeps its place among its neighbours, and cannot end up inside anything.
 */
function removeRow(state: State, y: number): void {
  const { cells, vars } = state;
  cells.copyWithin(GRID_WIDTH, 0, cellAt(0, y));
  cells.fill(EMPTY, 0, GRID_WIDTH);
  for (let seat = 0; seat < WELL_SEATS; seat++) {
    if (!isFalling(state, seat) || vars[Y + seat] + shapeAt(state, seat)[0].y > y) continue;
    vars[Y + seat]++;
    vars[LOWEST_Y + seat]++;
  }
}
