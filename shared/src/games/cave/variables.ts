// Where the cave keeps each of its variables in `state.vars`.
//
// Nothing is counted up or down from step to step: a variable holds when something began, or when
// it is due. So a quiet cave changes no variable and sends no frame.

import { MAX_SEATS } from "../../core/input.ts";
import { layOutVariables } from "../../core/variables.ts";

const { variable, count } = layOutVariables();

/** Read as `vars[NAME + seat]`. */
function perSeat(): number {
  return variable(MAX_SEATS);
}

/** Read and written through timers.ts. */
function timer(): number {
  return variable(2);
}

// The level's rules, as rules.ts describes them. Times are in jiffies.
export const SECOND = variable();
export const DIAMOND_POINTS = variable();
export const EXTRA_DIAMOND_POINTS = variable();
export const SECOND_POINTS = variable();
export const WINS_AT_QUOTA = variable();
export const IDLE_STEP = variable();
export const SHORTEST_STEP = variable();
export const SLOWS_WHEN_BUSY = variable();
export const LIFE_LOAD = variable();
export const HATCHES = variable();
export const HATCH_STEPS = variable();
export const HATCH_TIME = variable();
export const LINGER_STEPS = variable();
export const STEPS_PER_FALL = variable();
export const STEPS_PER_ENEMY_MOVE = variable();
export const CHASE_CHANCE = variable();
export const PUSH_CHANCE = variable();
export const HAS_SHORT_BLASTS = variable();
export const SCANS_BORDER = variable();
export const RING = variable();
export const RING_RECIPROCAL = variable();
export const AMOEBA_LIMIT = variable();
export const SLOW_GROWTH_CHANCE = variable();
export const FAST_GROWTH_CHANCE = variable();
export const AMOEBA_AGES_DORMANT = variable();
export const AMOEBA_WAITS_FOR_START = variable();
export const OVERGROWN_ELEMENT = variable();
export const ENCLOSED_ELEMENT = variable();
export const MAGIC_WAITS_FOR_START = variable();
export const MAGIC_ENCLOSES_AMOEBA = variable();
export const MAGIC_BREAKS_SCAN = variable();
export const IS_SLIME_PREDICTABLE = variable();
export const SLIME_MASK = variable();
export const SLIME_CHANCE = variable();
export const VOODOO_COLLECTS = variable();
export const IS_VOODOO_CRUSHABLE = variable();
export const VOODOO_LEAVES_GRAVE = variable();
export const PENALTY = variable();
export const DOOR_TICKS = variable();
/** The house rule. */
export const FRIENDLY_STUN = variable();
/** An index into THEMES, for views and sound. */
export const THEME = variable();

// The pace, as of the last step whose length differed from the one before: see clock.ts.
export const STEP_LENGTH = variable();
export const PACE_TICK = variable();
export const PACE_STEPS = variable();
export const PACE_TIME = variable();
export const PACE_DELAY = variable();

// The cave.
export const BYTE_GENERATOR = variable(2);
export const CLOCK = timer();
export const AMOEBA_TIMER = timer();
export const MAGIC_TIMER = timer();
export const AMOEBA_STATE = variable();
export const IS_AMOEBA_FAST = variable();
export const MAGIC_STATE = variable();
/** The wait for hatching is over, and the clock runs. */
export const STARTED = variable();
/** The entrance has given its digger or been lost, so that others may enter. */
export const HATCHED = variable();
/** A creature touched a voodoo in the last step. */
export const DOOMED = variable();
/** The first of the steps in a row in which no digger or entrance has had a turn, else 0. */
export const FIRST_UNSEEN_STEP = variable();
/** Timed doors are open before this tick, and while a timer plate is pressed. */
export const DOORS_SHUT_TICK = variable();

// The tally of the scan under way. All 0 between steps.
export const FIRST_TALLY = count();
export const LOAD = variable();
export const AMOEBA_CELLS = variable();
export const AMOEBA_HAS_ROOM = variable();
/** Something fell into a magic wall, in a cave where that turns the amoeba that the scan comes to next. */
export const IS_SCAN_BROKEN = variable();
export const VOODOO_TOUCHED = variable();
export const DIGGER_SEEN = variable();
export const ENTRANCE_SEEN = variable();
export const TALLY_END = count();

// The team.
export const QUOTA = variable();
export const DIAMONDS = variable();
export const SCORE = variable();
export const LIVES = variable();
export const LIVES_SPENT = variable();
export const QUOTA_MET = variable();
/** An index into OUTCOMES. */
export const OUTCOME = variable();
export const WON_TICK = variable();
export const OVER = variable();
export const SAVED_BY_SHIELD = variable();

// Each seat.
/** As in the seat's last input, so 0 if it is empty. */
export const PRESENCE = perSeat();
export const STATUS = perSeat();
/** The digger's cell, or the last one that it stood in. While it is down, where its lantern is. */
export const POSITION = perSeat();
/** The cell that the digger starts from and comes back to. */
export const START = perSeat();
/** When a living digger was lifted out because its player left; 0 once it is back or down. */
export const LIFTED_TICK = perSeat();
export const FALLEN_TICK = perSeat();
/** The cell of a fallen digger's ghost. */
export const GHOST = perSeat();
/** One more than the seat of whoever has reached the lantern; 0 until someone has. */
export const RESCUER = perSeat();
export const STUNNED_UNTIL = perSeat();
/** The element of the key that the digger carries, else 0. */
export const CARRIED_KEY = perSeat();
export const DEATH_CAUSE = perSeat();
/** 0 unless the give-up button is held. */
export const GIVE_UP_TICK = perSeat();
export const TAPS = perSeat();
export const LAST_TAP_TICK = perSeat();
/** The move that the digger has yet to make in this step. */
export const MOVE = perSeat();

// What each seat has done in the round, for its result. No rule reads these.
export const DIAMONDS_TAKEN = perSeat();
export const CELLS_DUG = perSeat();
export const PUSHES = perSeat();
export const DEATHS = perSeat();
export const RESCUES = perSeat();

/** A cave has one more for each of its plates and doors: see doors.ts. */
export const VAR_COUNT = count();

export const Status = {
  /** Not in the cave, and free to enter. */
  waiting: 0,
  alive: 1,
  /** Dead; coming back takes a rescue or a team life. */
  down: 2,
  /** Through the exit. */
  out: 3,
} as const;

export const AmoebaState = {
  /** It has not yet had room to grow. */
  dormant: 0,
  awake: 1,
  overgrown: 2,
  enclosed: 3,
} as const;

export const MagicState = { dormant: 0, active: 1, spent: 2 } as const;
