// One step of the cave, from the diggers' moves to the outcome. The order is that of the classic rules.

import type { Events } from "../../core/events.ts";
import { MAX_SEATS } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { ageAmoeba, decideAmoebaFate } from "./amoeba.ts";
import { paceStep, stepsPlayed, timeAfter } from "./clock.ts";
import { chooseMove, directionOf, WAIT } from "./controls.ts";
import { workDoors } from "./doors.ts";
import { letDiggersIn } from "./entering.ts";
import { skipFirstStage } from "./explosion.ts";
import { NOWHERE, unmarkNext } from "./grid.ts";
import { startWhenDue } from "./hatching.ts";
import { dropKeys } from "./keys.ts";
import { settleLosses } from "./losses.ts";
import { ageMagic } from "./magic-wall.ts";
import { floatGhost, isGhost } from "./rescue.ts";
import { scan } from "./scan.ts";
import { decideOutcome } from "./team.ts";
import { FIRST_TALLY, HAS_SHORT_BLASTS, LOAD, MOVE, STATUS, Status, TALLY_END } from "./variables.ts";
import { payForGrave } from "./voodoo.ts";

export function step(state: State, inputs: Int32Array, events: Events): void {
  const { vars } = state;
  const steps = stepsPlayed(state);
  // Every move is chosen before any is made, so that two diggers can see that they are swapping.
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (vars[STATUS + seat] === Status.alive) vars[MOVE + seat] = chooseMove(state, seat, inputs[seat]);
    else if (isGhost(state, seat)) moveGhost(state, events, seat, inputs[seat]);
  }
  scan(state, events, steps);
  clearUp(state, events, steps);

  const from = timeAfter(vars, steps - 1);
  paceStep(state, steps, vars[LOAD]);
  const to = timeAfter(vars, steps);
  const isLossDue = settleLosses(state, events, steps);
  decideAmoebaFate(vars);
  ageMagic(vars, from, to);
  ageAmoeba(vars, from, to);
  startWhenDue(state, steps, to);
  dropKeys(state);
  workDoors(state, events);
  letDiggersIn(state, events);
  decideOutcome(state, to, isLossDue);

  for (let seat = 0; seat < MAX_SEATS; seat++) vars[MOVE + seat] = WAIT;
  for (let tally = FIRST_TALLY; tally < TALLY_END; tally++) vars[tally] = 0;
}

function moveGhost(state: State, events: Events, seat: number, input: number): void {
  const move = chooseMove(state, seat, input);
  if (move !== WAIT) floatGhost(state, events, seat, directionOf(move));
}

function clearUp(state: State, events: Events, steps: number): void {
  const hasShortBlasts = state.vars[HAS_SHORT_BLASTS] !== 0;
  for (let at = unmarkNext(state); at !== NOWHERE; at = unmarkNext(state)) {
    if (hasShortBlasts) skipFirstStage(state, at);
    payForGrave(state, events, at);
  }
  // A level may start with a blast in a row that is never scanned, and so never written.
  if (hasShortBlasts && steps === 1) for (let at = 0; at < state.cells.length; at++) skipFirstStage(state, at);
}
