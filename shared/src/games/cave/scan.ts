// Every cell takes its turn in reading order, changing the grid in place.

import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { amoebaTurn } from "./amoeba.ts";
import { creatureTurn } from "./creatures.ts";
import { diggerTurn } from "./digger.ts";
import { costOf, has, MARK, otherForm, Trait, Turn, turnOf } from "./elements.ts";
import { chaserTurn, wandererTurn } from "./enemies.ts";
import { CaveEvent } from "./events.ts";
import { expandingTurn } from "./expanding-wall.ts";
import { ageTurn } from "./explosion.ts";
import { fallingTurn, restingTurn } from "./gravity.ts";
import { write } from "./grid.ts";
import { hatchingTurn } from "./hatching.ts";
import { beginScan, loadSkipped, nextAwake, putToSleep } from "./sleep.ts";
import { slimeTurn } from "./slime.ts";
import { DIGGER_SEEN, LOAD, QUOTA_MET, SCANS_BORDER, STEPS_PER_ENEMY_MOVE, STEPS_PER_FALL } from "./variables.ts";

/** Counted once for the whole team, so that more diggers do not change a step's length. */
const DIGGERS_COST = 32;

/** `steps` counts this one. */
export function scan(state: State, events: Events, steps: number): void {
  const { cells, vars, memo } = state;
  const thingsFall = steps % vars[STEPS_PER_FALL] === 0;
  const enemiesMove = steps % vars[STEPS_PER_ENEMY_MOVE] === 0;
  const first = vars[SCANS_BORDER] ? 0 : state.width;
  const end = cells.length - first;
  let load = 0;

  beginScan(memo);
  for (let at = nextAwake(memo, first); at < end; at = nextAwake(memo, at + 1)) {
    load += costOf(cells[at]);
    switch (turnOf(cells[at])) {
      case Turn.fly:
        creatureTurn(state, events, at);
        break;
      case Turn.grow:
        amoebaTurn(state, events, at);
        break;
      case Turn.none:
        putToSleep(state, at);
        break;
      case Turn.expand:
        expandingTurn(state, events, at);
        break;
      case Turn.rest:
        if (thingsFall) restingTurn(state, events, at);
        break;
      case Turn.fall:
        if (thingsFall) fallingTurn(state, events, at);
        break;
      case Turn.seep:
        slimeTurn(state, events, at);
        break;
      case Turn.age:
        ageTurn(state, at);
        break;
      case Turn.dig:
        vars[DIGGER_SEEN] = 1;
        diggerTurn(state, events, at);
        break;
      case Turn.hatch:
        hatchingTurn(state, events, at, steps);
        break;
      case Turn.open:
        if (vars[QUOTA_MET]) openExit(state, events, at);
        break;
      case Turn.wander:
        if (enemiesMove) wandererTurn(state, events, at);
        break;
      case Turn.chase:
        if (enemiesMove) chaserTurn(state, events, at);
        break;
    }
    cells[at] &= ~MARK;
  }
  vars[LOAD] += load + loadSkipped(memo) + (vars[DIGGER_SEEN] ? DIGGERS_COST : 0);
}

function openExit(state: State, events: Events, at: number): void {
  const exit = state.cells[at];
  write(state, at, otherForm(exit));
  if (!has(exit, Trait.hidden)) events.add(CaveEvent.exitOpened, at);
}
