// A fallen digger's lantern and ghost, and how long it waits for a teammate.
//
// The lantern is no element: it lies at the seat's POSITION, over whatever is in that cell.

import { DIRECTION_COUNT, DX, DY } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { MAX_SEATS, Presence } from "../../core/input.ts";
import { columnOf, rowOf, type State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { CaveEvent } from "./events.ts";
import { neighbour } from "./grid.ts";
import * as Var from "./variables.ts";

/** Long enough to see what happened, and for the blast to clear. */
export const FALL_TICKS = TICKS_PER_SECOND;
export const RESCUE_TICKS = 10 * TICKS_PER_SECOND;

/** The digger is down, and has a teammate who could come for it. Only then has it a lantern. */
export function awaitsRescue(state: State, seat: number): boolean {
  const { vars } = state;
  if (vars[Var.STATUS + seat] !== Var.Status.down || !vars[Var.PRESENCE + seat]) return false;
  for (let teammate = 0; teammate < MAX_SEATS; teammate++) if (canRescue(state, teammate)) return true;
  return false;
}

export function isGhost(state: State, seat: number): boolean {
  return awaitsRescue(state, seat) && state.tick >= state.vars[Var.FALLEN_TICK + seat] + FALL_TICKS;
}

/** When a fallen digger comes back for a life, as things stand. */
export function returnTickOf(state: State, seat: number): number {
  return state.vars[Var.FALLEN_TICK + seat] + (awaitsRescue(state, seat) ? RESCUE_TICKS : FALL_TICKS);
}

/** With no life to come back on, a ghost takes its lantern to the team, so that a buried one benches nobody. */
export function carriesLantern(state: State, seat: number): boolean {
  return state.vars[Var.LIVES] === 0 && awaitsRescue(state, seat) && state.tick >= returnTickOf(state, seat);
}

/** A ghost goes through anything, but not over the cave's edge. */
export function floatGhost(state: State, events: Events, seat: number, direction: number): void {
  const { width, height, vars } = state;
  const x = columnOf(state, vars[Var.GHOST + seat]) + DX[direction];
  const y = rowOf(state, vars[Var.GHOST + seat]) + DY[direction];
  if (x < 0 || x >= width || y < 0 || y >= height) return;
  vars[Var.GHOST + seat] = y * width + x;
  events.add(CaveEvent.floated, y * width + x, seat * DIRECTION_COUNT + direction);
}

/** Runs after the scan, for a digger who is down. A touch counts until the rescuer falls too, or the lantern is carried off. */
export function tendLantern(state: State, seat: number): void {
  const { vars } = state;
  const isCarried = carriesLantern(state, seat);
  if (isCarried) vars[Var.POSITION + seat] = vars[Var.GHOST + seat];
  if (!isCarried && vars[Var.RESCUER + seat] && canRescue(state, vars[Var.RESCUER + seat] - 1)) return;
  vars[Var.RESCUER + seat] = 0;
  for (let teammate = MAX_SEATS - 1; teammate >= 0; teammate--) {
    if (canRescue(state, teammate) && isOnOrBeside(state, vars[Var.POSITION + teammate], vars[Var.POSITION + seat])) {
      vars[Var.RESCUER + seat] = teammate + 1;
    }
  }
}

function canRescue({ vars }: State, seat: number): boolean {
  return vars[Var.STATUS + seat] === Var.Status.alive && vars[Var.PRESENCE + seat] !== Presence.away;
}

/** Beside is enough, since a rock may lie on the lantern. */
function isOnOrBeside(state: State, at: number, lantern: number): boolean {
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    if (neighbour(state, at, direction) === lantern) return true;
  }
  return at === lantern;
}
