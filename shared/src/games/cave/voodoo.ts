// What falls on a voodoo, and what its grave costs. A creature's touch is in creatures.ts.

import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { EMPTY, FORMING_STEEL, GRAVE, has, Trait } from "./elements.ts";
import { BY_VOODOO, CaveEvent } from "./events.ts";
import { destroy, NEW_GRAVE } from "./explosion.ts";
import { offset, write } from "./grid.ts";
import { collectDiamond } from "./team.ts";
import { shortenTimer } from "./timers.ts";
import { CLOCK, IS_VOODOO_CRUSHABLE, LOAD, PENALTY, VOODOO_COLLECTS, WON_TICK } from "./variables.ts";

const CRUSH_COST = 1000;

/** Says whether anything came of it. If not, the voodoo is just something to land on. */
export function fallOnVoodoo(state: State, events: Events, at: number, voodoo: number): boolean {
  const isDiamond = has(state.cells[at], Trait.treasure);
  if (!state.vars[isDiamond ? VOODOO_COLLECTS : IS_VOODOO_CRUSHABLE]) return false;
  if (isDiamond) {
    collectDiamond(state);
    write(state, at, EMPTY);
    events.add(CaveEvent.collected, at, BY_VOODOO);
  } else {
    crush(state, events, voodoo);
  }
  return true;
}

/** Runs after the scan, so that a grave that was itself destroyed in the step costs nothing. */
export function payForGrave({ cells, vars }: State, events: Events, at: number): void {
  if (cells[at] !== NEW_GRAVE) return;
  cells[at] = GRAVE;
  if (vars[WON_TICK]) return;
  shortenTimer(vars, CLOCK, vars[PENALTY]);
  events.add(CaveEvent.penalised, at);
}

function crush(state: State, events: Events, voodoo: number): void {
  state.vars[LOAD] += CRUSH_COST;
  events.add(CaveEvent.exploded, voodoo, GRAVE);
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const at = offset(state, voodoo, dx, dy);
      destroy(state, events, at, at === voodoo ? NEW_GRAVE : FORMING_STEEL, FORMING_STEEL);
    }
  }
}
