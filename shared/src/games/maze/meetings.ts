// What happens when a player and a ghost touch.

import { opposite } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { hasShield } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { neighbour } from "./cells.ts";
import { areGhostsWeak, isSafe } from "./clock.ts";
import { MazeEvent, mealOf } from "./events.ts";
import { isGhostsTick } from "./ghosts.ts";
import { putDown } from "./seats.ts";
import { hasEveryCoin } from "./team.ts";
import * as Var from "./variables.ts";

export const GHOST_POINTS = 10;

/** Runs on every tick, once all have moved. */
export function settleMeetings(state: State, events: Events): void {
  const { vars, tick } = state;
  for (let seat = 0; seat < Var.MAZE_SEATS; seat++) {
    for (let ghost = 0; ghost < vars[Var.GHOST_COUNT] && vars[Var.STATUS + seat] === Var.Status.alive; ghost++) {
      if (vars[Var.GHOST_EATEN_TICK + ghost] || !areTouching(state, seat, ghost)) continue;
      if (areGhostsWeak(state, tick)) eatGhost(state, events, seat, ghost);
      else if (isSafe(state, seat, tick) || hasEveryCoin(state)) break;
      else if (hasShield(vars[Var.PRESENCE + seat])) vars[Var.SAVED_BY_SHIELD] = 1;
      else putDown(state, events, seat);
    }
  }
}

/** Nothing moves more than a cell a tick, so two that pass either share a cell or swap cells. */
function areTouching(state: State, seat: number, ghost: number): boolean {
  const { vars } = state;
  const at = vars[Var.POSITION + seat];
  const ghostAt = vars[Var.GHOST_POSITION + ghost];
  if (at === ghostAt) return true;
  const back = opposite(vars[Var.CAME + seat]);
  const haveBothMoved = vars[Var.MOVED_TICK + seat] === state.tick && isGhostsTick(state, ghost);
  return haveBothMoved && vars[Var.GHOST_CAME + ghost] === back && neighbour(state, at, back) === ghostAt;
}

function eatGhost({ vars, tick }: State, events: Events, seat: number, ghost: number): void {
  vars[Var.GHOST_EATEN_TICK + ghost] = tick;
  vars[Var.GHOSTS_LEFT]--;
  vars[Var.GHOSTS_EATEN + seat]++;
  vars[Var.SCORE] += GHOST_POINTS;
  events.add(MazeEvent.ghostEaten, vars[Var.GHOST_POSITION + ghost], mealOf(seat, ghost));
}
