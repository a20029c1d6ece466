// Plates, and the doors that they work.
//
// An open door is an empty cell, so that no other rule need know of it. To find it again, every
// plate and door is listed after the cave's other variables, as its cell and its element.

import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { blameFor, disturb, NOBODY } from "./blame.ts";
import { cellOf, DIGGER, DOOR, detailOf, EMPTY, has, is, LINK_COUNT, PLATE, TIMED_LINK, Trait } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { above, put } from "./grid.ts";
import { DOOR_TICKS, DOORS_SHUT_TICK, VAR_COUNT } from "./variables.ts";

const TIMED = 1 << TIMED_LINK;

/** Scratch space: for each link, who is to blame for what its doors let fall. */
const blames = new Uint8Array(LINK_COUNT);

export function isFixture(cell: number): boolean {
  return has(cell, Trait.plate | Trait.door);
}

export function hasFixtures({ vars }: State): boolean {
  return vars.length > VAR_COUNT;
}

/** The state must have been made with a variable to spare for each. */
export function listFixtures({ cells, vars }: State): void {
  for (let at = 0, slot = VAR_COUNT; slot < vars.length; at++) {
    if (isFixture(cells[at])) vars[slot++] = (cells[at] << 16) | at;
  }
}

/** Every plate and door, open or shut. Not for use in a tick, since it allocates. */
export function fixturesOf({ vars }: State): { readonly at: number; readonly element: number }[] {
  return Array.from(vars.subarray(VAR_COUNT), (fixture) => ({ at: fixture & 0xffff, element: fixture >> 16 }));
}

/** Of a plate or a door. */
export function linkOf(element: number): number {
  return element - (element < DOOR ? PLATE : DOOR);
}

export function isPressed(plate: number): boolean {
  return detailOf(plate) !== 0;
}

/** Runs after the scan. A door shuts only on an empty cell, so it crushes nothing, and a rock can jam it. */
export function workDoors(state: State, events: Events): void {
  const { cells, vars } = state;
  if (!hasFixtures(state)) return;
  const openLinks = workPlates(state, events);
  for (let slot = VAR_COUNT; slot < vars.length; slot++) {
    const at = vars[slot] & 0xffff;
    const door = vars[slot] >> 16;
    if (!has(door, Trait.door)) continue;
    const opens = (openLinks & (1 << linkOf(door))) !== 0;
    if (cells[at] !== (opens ? door : EMPTY)) continue;
    put(state, at, opens ? EMPTY : door);
    if (opens) disturb(state, at, blames[linkOf(door)]);
    events.add(opens ? CaveEvent.doorOpened : CaveEvent.doorShut, at, linkOf(door));
  }
}

/** Gives a bit for each link whose doors should be open. */
function workPlates(state: State, events: Events): number {
  const { cells, vars, tick } = state;
  let openLinks = 0;
  let hasTimerPlate = false;
  blames.fill(NOBODY);
  for (let slot = VAR_COUNT; slot < vars.length; slot++) {
    const at = vars[slot] & 0xffff;
    const plate = vars[slot] >> 16;
    if (!has(plate, Trait.plate) || !is(cells[at], plate)) continue;
    const link = linkOf(plate);
    const load = cells[above(state, at)];
    const presses = is(load, DIGGER) || has(load, Trait.pushable);
    hasTimerPlate ||= link === TIMED_LINK;
    if (presses) openLinks |= 1 << link;
    if (is(load, DIGGER)) blames[link] = blameFor(detailOf(load));
    if (presses === isPressed(cells[at])) continue;
    put(state, at, cellOf(plate, Number(presses)));
    events.add(presses ? CaveEvent.pressed : CaveEvent.released, at, link);
    if (!presses && link === TIMED_LINK) vars[DOORS_SHUT_TICK] = tick + vars[DOOR_TICKS];
  }
  // With no plate to work them, timed doors are shut and open by turns.
  if (!hasTimerPlate && Math.floor(tick / vars[DOOR_TICKS]) % 2 === 1) {
    vars[DOORS_SHUT_TICK] = tick - (tick % vars[DOOR_TICKS]) + vars[DOOR_TICKS];
  }
  return tick < vars[DOORS_SHUT_TICK] ? openLinks | TIMED : openLinks;
}
