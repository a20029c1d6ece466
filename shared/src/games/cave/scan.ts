// One step of the cave: every cell takes its turn in reading order, changing the grid in place.

import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { stepsPlayed } from "./clock.ts";
import { diggerTurn } from "./digger.ts";
import { MARK, otherForm, Turn, turnOf } from "./elements.ts";
import { chaserTurn, wandererTurn } from "./enemies.ts";
import { CaveEvent } from "./events.ts";
import { blastTurn } from "./explosion.ts";
import { fallingTurn, restingTurn } from "./gravity.ts";
import { write } from "./grid.ts";
import { QUOTA_MET, STEPS_PER_ENEMY_MOVE, STEPS_PER_FALL } from "./variables.ts";

export function scan(state: State, events: Events): void {
  const { cells, vars } = state;
  const thingsFall = stepsPlayed(state) % vars[STEPS_PER_FALL] === 0;
  const enemiesMove = stepsPlayed(state) % vars[STEPS_PER_ENEMY_MOVE] === 0;

  for (let at = 0; at < cells.length; at++) {
    // A marked cell has no turn: it has been written in this step already.
    switch (turnOf(cells[at])) {
      case Turn.rest:
        if (thingsFall) restingTurn(state, events, at);
        break;
      case Turn.fall:
        if (thingsFall) fallingTurn(state, events, at);
        break;
      case Turn.dig:
        diggerTurn(state, events, at);
        break;
      case Turn.open:
        if (vars[QUOTA_MET]) openExit(state, events, at);
        break;
      case Turn.age:
        blastTurn(state, at);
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
  // What was written behind the scan is still marked.
  for (let at = 0; at < cells.length; at++) cells[at] &= ~MARK;
}

function openExit(state: State, events: Events, at: number): void {
  write(state, at, otherForm(state.cells[at]));
  events.add(CaveEvent.exitOpened, at);
}
