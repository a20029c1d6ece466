// What the team shares: coins and score, and how its round ends.

import type { Events } from "../../core/events.ts";
import { OUTCOMES, type Outcome } from "../../core/game.ts";
import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { isCoin, PATH, POINTS_OF_CELL } from "./cells.ts";
import { MazeEvent } from "./events.ts";
import { isOutOfLives } from "./seats.ts";
import * as Var from "./variables.ts";

/** The last player who could play may have left by mistake, which must not lose the round. */
const REJOIN_GRACE_TICKS = 5 * TICKS_PER_SECOND;

export function outcomeOf({ vars }: State): Outcome {
  return OUTCOMES[vars[Var.OUTCOME]];
}

export function isOver(state: State): boolean {
  return outcomeOf(state) !== "playing";
}

export function takeCoin({ vars, cells }: State, at: number): void {
  vars[Var.SCORE] += POINTS_OF_CELL[cells[at]];
  vars[Var.COINS]++;
  cells[at] = PATH;
}

export function hasEveryCoin({ vars }: State): boolean {
  return vars[Var.COINS] === vars[Var.QUOTA];
}

export function decideOutcome(state: State, events: Events): void {
  const { vars, tick } = state;
  if (vars[Var.GHOST_COUNT] > 0 && vars[Var.GHOSTS_LEFT] === 0) awardCoins(state, events);
  if (hasEveryCoin(state)) {
    vars[Var.OUTCOME] = OUTCOMES.indexOf("won");
    vars[Var.WON_TICK] = tick;
  } else if (isWipedOut(state)) vars[Var.OUTCOME] = OUTCOMES.indexOf("dead");
  else if (tick === vars[Var.TIMEOUT_TICK]) vars[Var.OUTCOME] = OUTCOMES.indexOf("timeout");
}

function awardCoins(state: State, events: Events): void {
  for (let at = 0; at < state.cells.length; at++) {
    if (!isCoin(state.cells[at])) continue;
    events.add(MazeEvent.awarded, at, state.cells[at]);
    takeCoin(state, at);
  }
}

function isWipedOut(state: State): boolean {
  const { vars, tick } = state;
  let isAnyoneSeated = false;
  for (let seat = 0; seat < Var.MAZE_SEATS; seat++) {
    const isSeated = vars[Var.PRESENCE + seat] !== 0;
    const hasJustLeft = vars[Var.LEFT_TICK + seat] !== 0 && tick < vars[Var.LEFT_TICK + seat] + REJOIN_GRACE_TICKS;
    if (isSeated ? !isOutOfLives(state, seat) : hasJustLeft) return false;
    isAnyoneSeated ||= isSeated;
  }
  return isAnyoneSeated;
}
