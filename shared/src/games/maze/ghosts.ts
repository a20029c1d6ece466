// How ghosts move. Each chooses its next move as it arrives in a cell, so that a player can see it coming.

import { DIRECTION_COUNT, directionIn, opposite } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { Presence } from "../../core/input.ts";
import { below } from "../../core/random.ts";
import { MAX_SIDE, type State } from "../../core/state.ts";
import { type Floor, isOpen, neighbour } from "./cells.ts";
import { areGhostsWeak, isSafe, WARNING_TICKS } from "./clock.ts";
import { spreadDistances, UNREACHED } from "./distances.ts";
import { MazeEvent } from "./events.ts";
import * as Var from "./variables.ts";

/** Each cell's distance from the nearest player. Measured afresh on every tick that needs it. */
const scent = new Int32Array(MAX_SIDE * MAX_SIDE);

export function moveGhosts(state: State): void {
  const { vars } = state;
  let hasScent = false;
  for (let ghost = 0; ghost < vars[Var.GHOST_COUNT]; ghost++) {
    if (!isGhostsTick(state, ghost)) continue;
    const came = vars[Var.GHOST_FACING + ghost];
    if (!isOpen(state, vars[Var.GHOST_POSITION + ghost], came)) continue;
    const at = neighbour(state, vars[Var.GHOST_POSITION + ghost], came);
    const isHunter = vars[Var.GHOST_IS_HUNTER + ghost] !== 0;
    let ways = waysOn(state, at, came, isHunter);
    if (isHunter && countOf(ways) > 1 && below(vars, 100) < vars[Var.CHASE_PERCENT]) {
      if (!hasScent) layScent(state);
      hasScent = true;
      ways = waysByScent(state, at, ways);
    }
    vars[Var.GHOST_POSITION + ghost] = at;
    vars[Var.GHOST_CAME + ghost] = came;
    vars[Var.GHOST_FACING + ghost] = anyOf(vars, ways);
  }
}

export function isGhostsTick({ vars, tick }: State, ghost: number): boolean {
  return vars[Var.GHOST_EATEN_TICK + ghost] === 0 && tick % vars[Var.GHOST_PACE + ghost] === 0;
}

export function firstFacing(state: State, at: number): number {
  return anyOf(state.vars, openWays(state, at));
}

/** The directions that a ghost may take next, a bit for each. Only a dead end turns it back. */
export function waysOn(floor: Floor, at: number, came: number, isHunter: boolean): number {
  if (!isHunter && isOpen(floor, at, came)) return 1 << came;
  const back = 1 << opposite(came);
  return openWays(floor, at) & ~back || back;
}

export function announceRecovery({ vars, tick }: State, events: Events): void {
  if (tick === vars[Var.RECOVERY_TICK] - WARNING_TICKS) events.add(MazeEvent.warned, 0);
  if (tick === vars[Var.RECOVERY_TICK]) events.add(MazeEvent.recovered, 0);
}

function openWays(floor: Floor, at: number): number {
  let ways = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    if (isOpen(floor, at, direction)) ways |= 1 << direction;
  }
  return ways;
}

/** Hunters do not gather round a player who is away, or who has only just entered. */
function layScent(state: State): void {
  const { vars } = state;
  scent.fill(UNREACHED, 0, state.cells.length);
  for (let seat = 0; seat < Var.MAZE_SEATS; seat++) {
    const isThere = vars[Var.STATUS + seat] === Var.Status.alive && vars[Var.PRESENCE + seat] !== Presence.away;
    if (isThere && !isSafe(state, seat, state.tick)) scent[vars[Var.POSITION + seat]] = 0;
  }
  spreadDistances(state, scent);
}

/** Those of `ways` that lead closest to a player, or for a weak hunter furthest. */
function waysByScent(state: State, at: number, ways: number): number {
  const sign = areGhostsWeak(state, state.tick) ? -1 : 1;
  let best = 0;
  let least = UNREACHED + 1;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const distance = sign * scent[neighbour(state, at, direction)];
    if (!(ways & (1 << direction)) || distance > least) continue;
    best = (distance < least ? 0 : best) | (1 << direction);
    least = distance;
  }
  return best;
}

function countOf(ways: number): number {
  return (ways & 1) + ((ways >> 1) & 1) + ((ways >> 2) & 1) + (ways >> 3);
}

/** One of `ways` at random: it clears some of the lowest bits, and takes the next. With no way at all, up. */
function anyOf(vars: Int32Array, ways: number): number {
  let rest = ways;
  for (let skipped = countOf(ways) > 1 ? below(vars, countOf(ways)) : 0; skipped > 0; skipped--) rest &= rest - 1;
  return Math.max(0, directionIn(rest & -rest));
}
