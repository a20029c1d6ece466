import type { Events } from "../../core/events.ts";
import type { Engine } from "../../core/game.ts";
import { EMPTY_SEAT, MAX_SEATS } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { isBetweenSteps, isStepTick, stepsPlayed } from "./clock.ts";
import { MOVE_CHARACTERS, readButtons } from "./controls.ts";
import type { CaveLevel } from "./level.ts";
import { areNear, followPresence } from "./seats.ts";
import { isStandingBy } from "./standing-by.ts";
import { start } from "./start.ts";
import { step } from "./step.ts";
import { summarise } from "./summary.ts";
import { isOver, outcomeOf } from "./team.ts";
import { PRESENCE } from "./variables.ts";

export const caveEngine: Engine<CaveLevel> = {
  id: "cave",
  goods: "diamonds",
  rulesVersion: 1,
  maxSeats: MAX_SEATS,
  houseRules: ["friendlyStun"],
  moves: MOVE_CHARACTERS,
  start,
  advance,
  outcome: outcomeOf,
  isOver,
  isBetweenSteps,
  areNear,
  isStandingBy,
  steps: stepsPlayed,
  summarise,
};

function advance(state: State, inputs: Int32Array, events: Events): void {
  if (isOver(state)) return;
  state.tick++;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (inputs[seat] === EMPTY_SEAT && !state.vars[PRESENCE + seat]) continue;
    followPresence(state, seat, inputs[seat]);
    readButtons(state, seat, inputs[seat]);
  }
  if (isStepTick(state)) step(state, inputs, events);
}
