// Diggers entering the cave in mid-round: for the first time, after being lifted out, or back from the dead.

import { DIRECTION_COUNT } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { MAX_SEATS } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { hasGivenUp } from "./controls.ts";
import { GAVE_UP, putDown } from "./death.ts";
import { hasFixtures } from "./doors.ts";
import { elementOf, has, Trait } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { NOWHERE, neighbour } from "./grid.ts";
import { awaitsRescue, FALL_TICKS, returnTickOf, tendLantern } from "./rescue.ts";
import { findSafeCell, isSafe, surveyDangers } from "./safety.ts";
import { enter } from "./seats.ts";
import { shieldSaves } from "./shield.ts";
import { hasJustLeft } from "./team.ts";
import * as Var from "./variables.ts";

const { waiting, alive, down } = Var.Status;

/** Runs after each scan. A life is paid only once the digger is really back. */
export function letDiggersIn(state: State, events: Events): void {
  const { vars, tick } = state;
  const isWayOpen = vars[Var.STARTED] && vars[Var.HATCHED] && !vars[Var.DOOMED];
  let isSurveyed = false;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (vars[Var.LIFTED_TICK + seat]) settleLifted(state, seat);
    if (!vars[Var.PRESENCE + seat]) continue;
    const givesUp = vars[Var.STATUS + seat] === waiting && hasGivenUp(state, seat);
    if (givesUp && !shieldSaves(state, seat)) putDown(state, seat, GAVE_UP);
    if (vars[Var.STATUS + seat] === down) tendLantern(state, seat);
    const hasFallen = vars[Var.STATUS + seat] === down && tick >= vars[Var.FALLEN_TICK + seat] + FALL_TICKS;
    const isRescue = hasFallen && vars[Var.RESCUER + seat] !== 0;
    const isComeback = hasFallen && vars[Var.LIVES] > 0 && tick >= returnTickOf(state, seat);
    const isDue = isComeback || vars[Var.STATUS + seat] === waiting;
    if (!isWayOpen || !(isRescue || isDue)) continue;

    // One survey serves all: a digger who enters makes no cell less safe.
    if (!isSurveyed) surveyDangers(state);
    isSurveyed = true;
    if (isRescue && rescue(state, events, seat)) continue;
    if (isDue) letIn(state, events, seat, isComeback);
  }
}

function letIn(state: State, events: Events, seat: number, isComeback: boolean): void {
  const { vars } = state;
  let at = hasFixtures(state) ? findWayPastDoors(state, seat) : NOWHERE;
  if (at === NOWHERE) at = findSafeCell(state, vars[(isComeback ? Var.START : Var.POSITION) + seat]);
  if (at === NOWHERE && vars[Var.HATCHES] && !vars[Var.LIFTED_TICK + seat]) at = findOtherWayIn(state, seat);
  if (at === NOWHERE) return;
  enter(state, events, seat, at);
  if (!isComeback) return;
  vars[Var.LIVES]--;
  vars[Var.LIVES_SPENT]++;
}

/**
 * Doors may have shut between the start and the team. So a digger comes back where it fell, and one
 * who is new or has given up joins a teammate who set out from the same start.
 */
function findWayPastDoors(state: State, seat: number): number {
  const { vars } = state;
  if (vars[Var.LIFTED_TICK + seat]) return NOWHERE;
  if (awaitsRescue(state, seat) && vars[Var.DEATH_CAUSE + seat] !== GAVE_UP) {
    return findSafeCell(state, vars[Var.POSITION + seat]);
  }
  for (let teammate = 0; teammate < MAX_SEATS; teammate++) {
    const isFromSameStart =
      vars[Var.STATUS + teammate] === alive && vars[Var.START + teammate] === vars[Var.START + seat];
    const at = isFromSameStart ? findSafeCell(state, vars[Var.POSITION + teammate]) : NOWHERE;
    if (at !== NOWHERE) return at;
  }
  return NOWHERE;
}

/** At the lantern if that is safe, else beside the rescuer. Says whether there was a place. */
function rescue(state: State, events: Events, seat: number): boolean {
  const { vars } = state;
  const rescuer = vars[Var.RESCUER + seat] - 1;
  const lantern = vars[Var.POSITION + seat];
  const at = isSafe(state, lantern) ? lantern : findSafeCell(state, vars[Var.POSITION + rescuer]);
  if (at === NOWHERE) return false;
  enter(state, events, seat, at);
  vars[Var.RESCUES + rescuer]++;
  events.add(CaveEvent.rescued, at, seat);
  return true;
}

/**
 * An imported cave was made for one digger, and may bury its entrance behind that one. Then the
 * way in is beside a teammate, or failing that near where this digger last stood.
 */
function findOtherWayIn(state: State, seat: number): number {
  const { vars } = state;
  for (let teammate = 0; teammate < MAX_SEATS; teammate++) {
    const at = vars[Var.STATUS + teammate] === alive ? findSafeCell(state, vars[Var.POSITION + teammate]) : NOWHERE;
    if (at !== NOWHERE) return at;
  }
  return findSafeCell(state, vars[Var.POSITION + seat]);
}

/** Leaving is no dodge: for some seconds, and again on coming back, what would have killed the digger still does. */
function settleLifted(state: State, seat: number): void {
  const { cells, vars } = state;
  const at = vars[Var.POSITION + seat];
  if (!hasJustLeft(state, seat)) {
    if (vars[Var.PRESENCE + seat] && has(cells[at], Trait.loose)) putDown(state, seat, elementOf(cells[at]));
    return;
  }
  let killer = has(cells[at], Trait.loose | Trait.enemy | Trait.creature) ? at : NOWHERE;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    if (has(cells[neighbour(state, at, direction)], Trait.creature)) killer = neighbour(state, at, direction);
  }
  if (killer !== NOWHERE) putDown(state, seat, elementOf(cells[killer]));
}
