// Where strong ghosts may be in the next few steps, whichever way they turn.

import { DIRECTION_COUNT } from "../../../core/direction.ts";
import type { State } from "../../../core/state.ts";
import { isOpen, neighbour } from "../cells.ts";
import { stepsPlayed } from "../clock.ts";
import { waysOn } from "../ghosts.ts";
import * as Var from "../variables.ts";

export const FORESEEN_STEPS = 12;

/** For each cell, bit n says that standing there after n more steps may be fatal, give or take `slackTicks`. */
export function threatsTo(state: State, seat: number, slackTicks: number): Int32Array {
  const { vars, tick } = state;
  const threats = new Int32Array(state.cells.length);
  const stepsUntil = (due: number): number => Math.floor(due / vars[Var.PLAYER_PACE]) - stepsPlayed(state);
  const harmlessUntil = Math.max(tick, vars[Var.RECOVERY_TICK], vars[Var.SAFE_UNTIL + seat]);

  for (let ghost = 0; ghost < vars[Var.GHOST_COUNT]; ghost++) {
    if (vars[Var.GHOST_EATEN_TICK + ghost]) continue;
    const pace = vars[Var.GHOST_PACE + ghost];
    let courses = new Set([courseOf(vars[Var.GHOST_POSITION + ghost], vars[Var.GHOST_FACING + ghost])]);
    for (let arrival = tick - (tick % pace); stepsUntil(arrival) <= FORESEEN_STEPS; arrival += pace) {
      const first = Math.max(0, stepsUntil(Math.max(arrival, harmlessUntil) - slackTicks));
      const last = Math.min(FORESEEN_STEPS, stepsUntil(arrival + pace + slackTicks));
      const steps = first > last ? 0 : (2 << last) - (1 << first);
      for (const course of courses) threats[cellOfCourse(course)] |= steps;
      courses = coursesAfter(state, courses, vars[Var.GHOST_IS_HUNTER + ghost] !== 0);
    }
  }
  return threats;
}

/** A cell and the way out of it, as one number. */
function courseOf(at: number, direction: number): number {
  return at * DIRECTION_COUNT + direction;
}

function cellOfCourse(course: number): number {
  return Math.floor(course / DIRECTION_COUNT);
}

function coursesAfter(state: State, courses: ReadonlySet<number>, isHunter: boolean): Set<number> {
  const next = new Set<number>();
  for (const course of courses) {
    const [from, came] = [cellOfCourse(course), course % DIRECTION_COUNT];
    if (!isOpen(state, from, came)) continue;
    const at = neighbour(state, from, came);
    const ways = waysOn(state, at, came, isHunter);
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      if (ways & (1 << direction)) next.add(courseOf(at, direction));
    }
  }
  return next;
}
