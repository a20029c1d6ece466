// Where the maze keeps each of its variables in `state.vars`.
//
// Nothing is counted down: a variable holds the tick on which something happened, or is due.

import { layOutVariables } from "../../core/variables.ts";

export const MAZE_SEATS = 4;
export const MAX_GHOSTS = 32;

const { variable, count } = layOutVariables();

// The level's rules, as level.ts describes them.
/** Players move on the ticks that are a multiple of this, each of which ends a step. */
export const PLAYER_PACE = variable();
export const CHASE_PERCENT = variable();
export const WEAK_TICKS = variable();
/** 0 where there is no time limit. */
export const TIMEOUT_TICK = variable();
/** How many ghosts the maze began with. */
export const GHOST_COUNT = variable();
/** An index into THEMES, for views and sound. */
export const THEME = variable();

// The team.
/** How many coins the maze began with, big and small. */
export const QUOTA = variable();
/** How many of them the team has, eaten or awarded. */
export const COINS = variable();
export const GHOSTS_LEFT = variable();
export const SCORE = variable();
export const LIVES = variable();
export const LIVES_SPENT = variable();
/** Ghosts are weak before this tick. */
export const RECOVERY_TICK = variable();
/** An index into OUTCOMES. */
export const OUTCOME = variable();
export const WON_TICK = variable();
export const SAVED_BY_SHIELD = variable();

// Each seat, read as `vars[NAME + seat]`.
/** As in the seat's last input, so 0 if it is empty. */
export const PRESENCE = variable(MAZE_SEATS);
export const STATUS = variable(MAZE_SEATS);
/** The player's cell, or the last one that it stood in. */
export const POSITION = variable(MAZE_SEATS);
/** The cell that the player starts from and comes back to. */
export const START = variable(MAZE_SEATS);
/** The direction of the next move. */
export const FACING = variable(MAZE_SEATS);
/** 0 until the player is steered, and again once a wall stops it. */
export const IS_MOVING = variable(MAZE_SEATS);
/** The direction of the last move. */
export const CAME = variable(MAZE_SEATS);
/** The tick of the last move; 0 if there has been none since the player entered. */
export const MOVED_TICK = variable(MAZE_SEATS);
/** The direction that was pressed last, and when; the tick is 0 until one has been. */
export const WISH = variable(MAZE_SEATS);
export const WISH_TICK = variable(MAZE_SEATS);
export const CAUGHT_TICK = variable(MAZE_SEATS);
/** When a caught player comes back; 0 if the team had no life for it. */
export const RETURN_TICK = variable(MAZE_SEATS);
/** No ghost catches the player before this tick. */
export const SAFE_UNTIL = variable(MAZE_SEATS);
/** When a player who could still play left the seat; 0 once it is taken again. */
export const LEFT_TICK = variable(MAZE_SEATS);

// What each seat has done in the round, for its result. No rule reads these.
export const COINS_EATEN = variable(MAZE_SEATS);
export const GHOSTS_EATEN = variable(MAZE_SEATS);
export const DEATHS = variable(MAZE_SEATS);

// Each ghost, read as `vars[NAME + ghost]`, up to GHOST_COUNT.
/** The ghost's cell, or the one where it was eaten. */
export const GHOST_POSITION = variable(MAX_GHOSTS);
/** The direction of the next move, which a ghost chooses as it arrives. */
export const GHOST_FACING = variable(MAX_GHOSTS);
/** The direction of the last move. */
export const GHOST_CAME = variable(MAX_GHOSTS);
/** The ghost moves on the ticks that are a multiple of this. */
export const GHOST_PACE = variable(MAX_GHOSTS);
export const GHOST_IS_HUNTER = variable(MAX_GHOSTS);
/** 0 while the ghost is in the maze. */
export const GHOST_EATEN_TICK = variable(MAX_GHOSTS);

export const VAR_COUNT = count();

export const Status = {
  /** Not in the maze, and free to enter. */
  waiting: 0,
  alive: 1,
  /** Caught. */
  down: 2,
} as const;
