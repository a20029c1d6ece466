// Magic walls turn falling rocks into diamonds and back, for a time. All in a cave share one state.

import { DOWN } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { cellOf, detailOf, EMPTY, FALLING_DIAMOND, FALLING_ROCK, has, Trait } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { under, write } from "./grid.ts";
import { runTimer, timeLeft } from "./timers.ts";
import {
  AMOEBA_STATE,
  AmoebaState,
  IS_SCAN_BROKEN,
  MAGIC_BREAKS_SCAN,
  MAGIC_STATE,
  MAGIC_TIMER,
  MAGIC_WAITS_FOR_START,
  MagicState,
  STARTED,
} from "./variables.ts";

/** The faller is gone whether or not anything comes out. */
export function fallIntoMagicWall(state: State, events: Events, at: number, wall: number): void {
  const { cells, vars } = state;
  if (vars[MAGIC_STATE] === MagicState.dormant) vars[MAGIC_STATE] = MagicState.active;
  const outlet = under(state, wall);
  if (vars[MAGIC_STATE] === MagicState.active && cells[outlet] === EMPTY) {
    write(state, outlet, cellOf(has(cells[at], Trait.treasure) ? FALLING_ROCK : FALLING_DIAMOND, detailOf(cells[at])));
    events.add(CaveEvent.moved, outlet, DOWN);
  }
  write(state, at, EMPTY);
  events.add(CaveEvent.milled, wall);
  if (vars[MAGIC_BREAKS_SCAN] && vars[AMOEBA_STATE] === AmoebaState.awake) vars[IS_SCAN_BROKEN] = 1;
}

/** `from` and `to` are the cave's time at the two ends of the step. */
export function ageMagic(vars: Int32Array, from: number, to: number): void {
  if (vars[MAGIC_STATE] !== MagicState.active || (vars[MAGIC_WAITS_FOR_START] && !vars[STARTED])) return;
  runTimer(vars, MAGIC_TIMER, from);
  if (timeLeft(vars, MAGIC_TIMER, to) === 0) vars[MAGIC_STATE] = MagicState.spent;
}
