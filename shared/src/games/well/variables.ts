// Where the well keeps each of its variables in `state.vars`. Nothing counts down: a variable holds
// when something began, or when it is due.

import { layOutVariables } from "../../core/variables.ts";

export const WELL_SEATS = 4;

const { variable, count } = layOutVariables();

/** Read as `vars[NAME + seat]`. */
function perSeat(): number {
  return variable(WELL_SEATS);
}

// The level's rules.
/** The rows that win; 0 in an endless well. */
export const QUOTA = variable();
/** Only rows with rubble in them count toward the quota. */
export const IS_DIG = variable();
export const FIRST_PACE = variable();
/** When time is up; 0 where there is no limit. */
export const TIMEOUT_TICK = variable();

// The team.
/** How many of the grid's columns, from the left, are the well. */
export const WIDTH = variable();
export const ROWS = variable();
export const RUBBLE_ROWS = variable();
export const SCORE = variable();
/** An index into OUTCOMES. */
export const OUTCOME = variable();
export const WON_TICK = variable();
export const SAVED_BY_SHIELD = variable();

// Each seat's piece.
/** As in the seat's last input, so 0 if it is empty. */
export const PRESENCE = perSeat();
/** 0 while the piece waits to enter, or its player is away or gone. Then only KIND says anything of it. */
export const IS_FALLING = perSeat();
export const KIND = perSeat();
export const TURN = perSeat();
/** The corner of the piece's box, which may lie outside the well. */
export const X = perSeat();
export const Y = perSeat();
export const NEXT_KIND = perSeat();
/** A bit for each kind that is still in the bag. */
export const BAG = perSeat();
export const BAG_GENERATOR = perSeat();
/** When the piece is next due to fall a row. */
export const FALL_TICK = perSeat();
/** When the piece locks if it rests on the stack; 0 until it lands. */
export const LOCK_TICK = perSeat();
/** How often the lock has been put off since the piece came down to LOWEST_Y. */
export const REPRIEVES = perSeat();
export const LOWEST_Y = perSeat();

// Each seat's keys.
/** When each was last pressed. */
export const LEFT_PRESS_TICK = perSeat();
export const RIGHT_PRESS_TICK = perSeat();
export const DOWN_PRESS_TICK = perSeat();
/** A hard drop up to this tick was meant for a piece that has just locked by itself. */
export const LATE_DROP_TICK = perSeat();
/** What was pressed while the piece waited to enter: columns to the right, and quarter turns clockwise. */
export const EARLY_SHIFT = perSeat();
export const EARLY_TURN = perSeat();

// What each seat has done in the round, for its result. No rule reads these.
export const PIECES_LOCKED = perSeat();
export const ROWS_CLEARED = perSeat();

export const VAR_COUNT = count();
