// Where the cave keeps each of its variables in `state.vars`.
//
// Times are stored as the tick on which something happens, never counted down, so that a quiet
// cave changes no variable and sends no frame.

import { MAX_SEATS } from "../../core/input.ts";
import { FIRST_GAME_VAR } from "../../core/random.ts";

let count = FIRST_GAME_VAR;

function variable(): number {
  return count++;
}

/** Read as `vars[NAME + seat]`. */
function perSeat(): number {
  count += MAX_SEATS;
  return count - MAX_SEATS;
}

// The level's settings.
export const QUOTA = variable();
export const TIME_LIMIT_TICKS = variable();
export const TICKS_PER_STEP = variable();
export const STEPS_PER_FALL = variable();
export const STEPS_PER_ENEMY_MOVE = variable();
export const CHASE_CHANCE = variable();
export const PUSH_CHANCE = variable();

// The team.
export const DIAMONDS = variable();
export const SCORE = variable();
export const LIVES = variable();
export const QUOTA_MET = variable();
/** An index into OUTCOMES. */
export const OUTCOME = variable();
export const WON_TICK = variable();
export const OVER = variable();

// Each seat.
export const SEATED = perSeat();
export const STATUS = perSeat();
/** The digger's cell, or the last one that it stood in. */
export const POSITION = perSeat();
/** The cell that the digger starts from and comes back to. */
export const START = perSeat();
/** When a living digger was lifted out because its player left; 0 once it is back or down. */
export const LIFTED_TICK = perSeat();
export const RETURN_TICK = perSeat();
export const DEATH_CAUSE = perSeat();
/** 0 unless the give-up button is held. */
export const GIVE_UP_TICK = perSeat();
export const TAPS = perSeat();
export const LAST_TAP_TICK = perSeat();
/** The move that the digger has yet to make in this step. */
export const MOVE = perSeat();

export const VAR_COUNT = count;

export const Status = {
  /** Not in the cave, and free to enter. */
  waiting: 0,
  alive: 1,
  /** Dead; coming back costs a team life. */
  down: 2,
  /** Through the exit. */
  out: 3,
} as const;
