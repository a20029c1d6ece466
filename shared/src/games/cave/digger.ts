// A digger's turn: digging, collecting, grabbing, pushing, meeting others and leaving.

import { opposite } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { Presence } from "../../core/input.ts";
import { luck } from "../../core/random.ts";
import type { State } from "../../core/state.ts";
import { blameFor, disturb, pushedBy } from "./blame.ts";
import { directionOf, hasGivenUp, isGrab, moveOf, WAIT } from "./controls.ts";
import { GAVE_UP } from "./death.ts";
import { DIAMOND, DIGGER, DIRT, detailOf, EMPTY, elementOf, has, is, Trait, VOODOO } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { killDigger } from "./explosion.ts";
import { move, neighbour, write } from "./grid.ts";
import { canUnlock, relieveOfKey, takeKey, unlock } from "./keys.ts";
import { shieldSaves } from "./shield.ts";
import { hasRoomToPush } from "./surroundings.ts";
import { canAnyoneDig, collectDiamond, recordExit } from "./team.ts";
import { CELLS_DUG, DIAMONDS_TAKEN, DOOMED, MOVE, POSITION, PRESENCE, PUSH_CHANCE, PUSHES } from "./variables.ts";

/** `shove` is the move of a teammate who is walking into this digger, and has let it go first. */
export function diggerTurn(state: State, events: Events, at: number, shove = WAIT): void {
  const { cells, vars } = state;
  const seat = detailOf(cells[at]);
  const wish = vars[MOVE + seat];
  vars[MOVE + seat] = WAIT;
  if (vars[DOOMED] && killDigger(state, events, at, VOODOO)) return;
  if (hasGivenUp(state, seat) && killDigger(state, events, at, GAVE_UP)) return;
  if (wish === WAIT) return;

  const direction = directionOf(wish);
  const to = neighbour(state, at, direction);
  const walks = !isGrab(wish);
  if (walks && is(cells[to], DIGGER)) {
    // A teammate who is away gives way, or one dropped phone would plug a tunnel.
    const isAway = vars[PRESENCE + detailOf(cells[to])] === Presence.away;
    if (isAway || vars[MOVE + detailOf(cells[to])] === moveOf(opposite(direction), false)) {
      if (isAway) relieveOfKey(state, events, seat, detailOf(cells[to]));
      swap(state, events, at, direction);
      return;
    }
    // The teammate goes first, so that a line of diggers walks as one whichever way it heads.
    if (vars[MOVE + detailOf(cells[to])] !== WAIT) diggerTurn(state, events, to, wish);
  }

  const target = cells[to];
  if (has(target, Trait.openExit)) {
    takeExit(state, events, at, direction, walks);
  } else if (walks && has(elementOf(target), Trait.enemy)) {
    if (shieldSaves(state, seat)) return;
    walk(state, events, at, direction);
    killDigger(state, events, to, target);
  } else if (has(target, Trait.heavy) && has(target, Trait.pushable) && !isBacked(state, at, direction, shove)) {
    if (hasRoomToPush(state, to, direction)) events.add(CaveEvent.strained, to, seat);
  } else if (has(target, Trait.key)) {
    const oldKey = takeKey(state, events, seat, to);
    goOn(state, events, at, wish, oldKey);
  } else if (clearWay(state, events, seat, to, direction)) {
    goOn(state, events, at, wish, EMPTY);
  }
}

/** Walks into the cell that has been cleared, or for a grab stays put. `leaves` goes where the gap would be. */
function goOn(state: State, events: Events, at: number, wish: number, leaves: number): void {
  const seat = detailOf(state.cells[at]);
  const gap = isGrab(wish) ? neighbour(state, at, directionOf(wish)) : at;
  if (!isGrab(wish)) walk(state, events, at, directionOf(wish));
  write(state, gap, leaves);
  if (leaves === EMPTY) disturb(state, gap, blameFor(seat));
}

/** A teammate right behind the digger is pushing the same way in this step, whichever of them the scan met first. */
function isBacked(state: State, at: number, direction: number, shove: number): boolean {
  const behind = state.cells[neighbour(state, at, opposite(direction))];
  const along = moveOf(direction, false);
  return shove === along || (is(behind, DIGGER) && state.vars[MOVE + detailOf(behind)] === along);
}

/** Digs, collects, pushes or unlocks what is in the cell, and says whether that worked. */
function clearWay(state: State, events: Events, seat: number, at: number, direction: number): boolean {
  const cell = state.cells[at];
  if (has(cell, Trait.pushable)) return push(state, events, seat, at, direction);
  if (canUnlock(state, seat, cell)) {
    unlock(state, events, seat, at);
    return true;
  }
  if (is(cell, DIAMOND)) {
    collectDiamond(state);
    state.vars[DIAMONDS_TAKEN + seat]++;
    events.add(CaveEvent.collected, at, seat);
    return true;
  }
  if (is(cell, DIRT)) {
    state.vars[CELLS_DUG + seat]++;
    events.add(CaveEvent.dug, at, direction);
  }
  return has(cell, Trait.soft);
}

function push(state: State, events: Events, seat: number, at: number, direction: number): boolean {
  if (!hasRoomToPush(state, at, direction) || !luck(state.vars, state.vars[PUSH_CHANCE])) return false;
  move(state, events, at, direction, pushedBy(state, state.cells[at], seat));
  state.vars[PUSHES + seat]++;
  return true;
}

function walk(state: State, events: Events, at: number, direction: number): void {
  const digger = state.cells[at];
  state.vars[POSITION + detailOf(digger)] = move(state, events, at, direction, digger);
}

function swap(state: State, events: Events, at: number, direction: number): void {
  const teammate = state.cells[neighbour(state, at, direction)];
  walk(state, events, at, direction);
  write(state, at, teammate);
  events.add(CaveEvent.moved, at, opposite(direction));
  state.vars[POSITION + detailOf(teammate)] = at;
  state.vars[MOVE + detailOf(teammate)] = WAIT;
}

/** The exit stays open for teammates. The last digger uses it up, as a lone one does in the classic rules. */
function takeExit(state: State, events: Events, at: number, direction: number, walks: boolean): void {
  const seat = detailOf(state.cells[at]);
  const exit = neighbour(state, at, direction);
  recordExit(state, seat);
  events.add(CaveEvent.exited, exit, seat);
  if (canAnyoneDig(state)) write(state, at, EMPTY);
  else if (walks) walk(state, events, at, direction);
  else write(state, exit, EMPTY);
  if (state.cells[at] === EMPTY) disturb(state, at, blameFor(seat));
  state.vars[POSITION + seat] = exit;
}
