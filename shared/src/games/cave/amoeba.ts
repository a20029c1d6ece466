// Amoeba grows at random, until it is shut in or too big. All of it in a cave shares one fate.

import { DIRECTION_COUNT } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { below, luck } from "../../core/random.ts";
import type { State } from "../../core/state.ts";
import { has, Trait } from "./elements.ts";
import { neighbour, spread, write } from "./grid.ts";
import { runTimer, timeLeft } from "./timers.ts";
import * as Var from "./variables.ts";

const { dormant, awake, overgrown, enclosed } = Var.AmoebaState;

export function amoebaTurn(state: State, events: Events, at: number): void {
  const { vars } = state;
  if (vars[Var.IS_SCAN_BROKEN] && !vars[Var.AMOEBA_HAS_ROOM]) {
    write(state, at, vars[Var.ENCLOSED_ELEMENT]);
    return;
  }
  vars[Var.AMOEBA_CELLS]++;
  if (vars[Var.AMOEBA_STATE] === overgrown || vars[Var.AMOEBA_STATE] === enclosed) {
    write(state, at, vars[vars[Var.AMOEBA_STATE] === overgrown ? Var.OVERGROWN_ELEMENT : Var.ENCLOSED_ELEMENT]);
    return;
  }
  if (!vars[Var.AMOEBA_HAS_ROOM] && hasRoom(state, at)) {
    vars[Var.AMOEBA_HAS_ROOM] = 1;
    vars[Var.AMOEBA_STATE] = awake;
  }
  // A cell without room draws all the same, as the classic rules require.
  if (vars[Var.AMOEBA_STATE] !== awake) return;
  if (!luck(vars, vars[vars[Var.IS_AMOEBA_FAST] ? Var.FAST_GROWTH_CHANCE : Var.SLOW_GROWTH_CHANCE])) return;
  const direction = below(vars, DIRECTION_COUNT);
  if (canGrow(state, at, direction)) spread(state, events, at, direction);
}

/** Runs after the scan, on its tally. The cells change on their next turn. */
export function decideAmoebaFate(vars: Int32Array): void {
  if (vars[Var.AMOEBA_STATE] === awake) {
    if (!vars[Var.AMOEBA_HAS_ROOM]) vars[Var.AMOEBA_STATE] = enclosed;
    else if (vars[Var.AMOEBA_CELLS] >= vars[Var.AMOEBA_LIMIT]) vars[Var.AMOEBA_STATE] = overgrown;
  }
  if (vars[Var.MAGIC_ENCLOSES_AMOEBA] && vars[Var.MAGIC_STATE] === Var.MagicState.active) {
    vars[Var.AMOEBA_STATE] = enclosed;
  }
}

/** `from` and `to` are the cave's time at the two ends of the step. */
export function ageAmoeba(vars: Int32Array, from: number, to: number): void {
  const isAbsent = vars[Var.AMOEBA_STATE] === dormant && vars[Var.AMOEBA_CELLS] === 0;
  if (isAbsent) return;
  const isWaiting = vars[Var.AMOEBA_WAITS_FOR_START] && !vars[Var.STARTED];
  if (!vars[Var.AMOEBA_AGES_DORMANT] && (vars[Var.AMOEBA_STATE] !== awake || isWaiting)) return;
  runTimer(vars, Var.AMOEBA_TIMER, from);
  if (timeLeft(vars, Var.AMOEBA_TIMER, to) === 0) vars[Var.IS_AMOEBA_FAST] = 1;
}

function hasRoom(state: State, at: number): boolean {
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) if (canGrow(state, at, direction)) return true;
  return false;
}

function canGrow(state: State, at: number, direction: number): boolean {
  return has(state.cells[neighbour(state, at, direction)], Trait.soft);
}
