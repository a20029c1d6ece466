// Coloured keys, and their locks. A digger carries one key at a time.

import type { Events } from "../../core/events.ts";
import { MAX_SEATS } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { EMPTY, elementOf, has, KEY, LOCK, Trait } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { beginFlood, findNearest } from "./flood.ts";
import { NOWHERE, put, write } from "./grid.ts";
import { CARRIED_KEY, POSITION, STATUS, Status } from "./variables.ts";

/** Gives the key that the digger had before, else EMPTY, to be left in the new one's stead. */
export function takeKey({ cells, vars }: State, events: Events, seat: number, at: number): number {
  const old = vars[CARRIED_KEY + seat];
  vars[CARRIED_KEY + seat] = elementOf(cells[at]);
  events.add(CaveEvent.keyTaken, at, seat);
  return old;
}

/** Takes the key of a teammate who is away, in exchange, or one dropped phone would keep a lock shut. */
export function relieveOfKey({ vars }: State, events: Events, seat: number, teammate: number): void {
  const key = vars[CARRIED_KEY + teammate];
  if (key === EMPTY) return;
  vars[CARRIED_KEY + teammate] = vars[CARRIED_KEY + seat];
  vars[CARRIED_KEY + seat] = key;
  events.add(CaveEvent.keyTaken, vars[POSITION + teammate], seat);
}

export function canUnlock({ vars }: State, seat: number, cell: number): boolean {
  return has(cell, Trait.lock) && vars[CARRIED_KEY + seat] - KEY === cell - LOCK;
}

/** A key is kept until the last lock of its colour is gone. */
export function unlock(state: State, events: Events, seat: number, at: number): void {
  const lock = state.cells[at];
  write(state, at, EMPTY);
  if (!state.cells.includes(lock)) state.vars[CARRIED_KEY + seat] = EMPTY;
  events.add(CaveEvent.unlocked, at, lock - LOCK);
}

/** Runs after the scan. A digger who has fallen or left lets go of its key, so that none is ever lost. */
export function dropKeys(state: State): void {
  const { vars } = state;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const isHeld = vars[STATUS + seat] === Status.alive || vars[STATUS + seat] === Status.out;
    if (vars[CARRIED_KEY + seat] === EMPTY || isHeld) continue;
    beginFlood(state);
    const at = findNearest(state, vars[POSITION + seat], isNoWall, hasRoomForKey);
    if (at === NOWHERE) continue;
    put(state, at, vars[CARRIED_KEY + seat]);
    vars[CARRIED_KEY + seat] = EMPTY;
  }
}

function isNoWall(cell: number): boolean {
  return !has(cell, Trait.wall | Trait.exit);
}

function hasRoomForKey({ cells }: State, at: number): boolean {
  return has(cells[at], Trait.soft | Trait.fleeting);
}
