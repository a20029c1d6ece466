// Seats and their players: entering the maze, being caught, coming back and leaving.

import type { Events } from "../../core/events.ts";
import { presenceOf } from "../../core/input.ts";
import { columnOf, rowOf, type State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { MazeEvent } from "./events.ts";
import * as Var from "./variables.ts";

export const RETURN_AFTER_TICKS = 1.5 * TICKS_PER_SECOND;
const SAFE_TICKS = 2 * TICKS_PER_SECOND;
/** Two players this far apart can reach the same coin or ghost before either has heard of the other's turn. */
const NEAR_CELLS = 8;

/** A seat keeps what befell its player, so leaving and joining again gives no free life. */
export function followPresence(state: State, events: Events, seat: number, input: number): void {
  const { vars, tick } = state;
  const presence = presenceOf(input);
  if (presence) vars[Var.LEFT_TICK + seat] = 0;
  else if (vars[Var.PRESENCE + seat] && !isOutOfLives(state, seat)) vars[Var.LEFT_TICK + seat] = tick;
  vars[Var.PRESENCE + seat] = presence;

  const status = vars[Var.STATUS + seat];
  const isFree = status === Var.Status.down ? tick === vars[Var.RETURN_TICK + seat] : !presence;
  if (isFree) {
    vars[Var.STATUS + seat] = Var.Status.waiting;
    vars[Var.IS_MOVING + seat] = 0;
  }
  if (presence && vars[Var.STATUS + seat] === Var.Status.waiting) enter(state, events, seat);
}

/** Spends a team life on the player's return, if there is one. */
export function putDown({ vars, tick }: State, events: Events, seat: number): void {
  const hasLife = vars[Var.LIVES] > 0;
  if (hasLife) {
    vars[Var.LIVES]--;
    vars[Var.LIVES_SPENT]++;
  }
  vars[Var.RETURN_TICK + seat] = hasLife ? tick + RETURN_AFTER_TICKS : 0;
  vars[Var.STATUS + seat] = Var.Status.down;
  vars[Var.CAUGHT_TICK + seat] = tick;
  vars[Var.IS_MOVING + seat] = 0;
  vars[Var.DEATHS + seat]++;
  events.add(MazeEvent.caught, vars[Var.POSITION + seat], seat);
}

/** Caught, and not coming back. */
export function isOutOfLives({ vars }: State, seat: number): boolean {
  return vars[Var.STATUS + seat] === Var.Status.down && vars[Var.RETURN_TICK + seat] === 0;
}

export function isStandingBy({ vars }: State, seat: number): boolean {
  return vars[Var.STATUS + seat] !== Var.Status.alive;
}

export function areNear(state: State, seat: number, other: number): boolean {
  const [from, to] = [state.vars[Var.POSITION + seat], state.vars[Var.POSITION + other]];
  const across = Math.abs(columnOf(state, from) - columnOf(state, to));
  const down = Math.abs(rowOf(state, from) - rowOf(state, to));
  return Math.min(across, state.width - across) + Math.min(down, state.height - down) <= NEAR_CELLS;
}

function enter({ vars, tick }: State, events: Events, seat: number): void {
  vars[Var.STATUS + seat] = Var.Status.alive;
  vars[Var.POSITION + seat] = vars[Var.START + seat];
  vars[Var.MOVED_TICK + seat] = 0;
  vars[Var.SAFE_UNTIL + seat] = tick + SAFE_TICKS;
  events.add(MazeEvent.entered, vars[Var.START + seat], seat);
}
