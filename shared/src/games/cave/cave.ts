import type { Events } from "../../core/events.ts";
import { type Game, OUTCOMES } from "../../core/game.ts";
import { MAX_SEATS } from "../../core/input.ts";
import { CERTAIN, seedRandom } from "../../core/random.ts";
import { createState, type State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { isStepTick, stepsPlayed } from "./clock.ts";
import { chooseMove, MOVE_CHARACTERS, readButtons } from "./controls.ts";
import { EMPTY, ENTRANCE, EXIT, OPEN_EXIT } from "./elements.ts";
import { type CaveLevel, parseCave } from "./level.ts";
import { scan } from "./scan.ts";
import { followPresence, letDiggersIn, seatTeam } from "./seats.ts";
import { summarise } from "./summary.ts";
import { decideOutcome } from "./team.ts";
import * as Var from "./variables.ts";

export const cave: Game<CaveLevel> = {
  id: "cave",
  rulesVersion: 1,
  maxSeats: MAX_SEATS,
  moves: MOVE_CHARACTERS,
  parse: parseCave,
  start,
  advance,
  outcome: (state) => OUTCOMES[state.vars[Var.OUTCOME]],
  isOver: (state) => state.vars[Var.OVER] !== 0,
  steps: stepsPlayed,
  summarise,
};

function start(level: CaveLevel, inputs: Int32Array, seed: number): State {
  const state = createState(level.width, level.height, Var.VAR_COUNT);
  const { vars, cells } = state;
  seedRandom(vars, seed);
  vars[Var.QUOTA] = level.quota;
  vars[Var.QUOTA_MET] = level.quota === 0 ? 1 : 0;
  vars[Var.TIME_LIMIT_TICKS] = level.time * TICKS_PER_SECOND;
  vars[Var.TICKS_PER_STEP] = level.speed;
  vars[Var.STEPS_PER_FALL] = level.gravity;
  vars[Var.STEPS_PER_ENEMY_MOVE] = level.enemySpeed;
  vars[Var.CHASE_CHANCE] = level.chase * (CERTAIN / 100);
  vars[Var.PUSH_CHANCE] = CERTAIN;
  vars[Var.LIVES] = level.lives;

  level.cells.forEach((cell, at) => {
    if (cell === ENTRANCE) cells[at] = EMPTY;
    else cells[at] = cell === EXIT && vars[Var.QUOTA_MET] ? OPEN_EXIT : cell;
  });
  seatTeam(state, inputs, level.starts);
  return state;
}

function advance(state: State, inputs: Int32Array, events: Events): void {
  const { vars } = state;
  if (vars[Var.OVER]) return;
  state.tick++;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    followPresence(state, seat, inputs[seat]);
    readButtons(state, seat, inputs[seat]);
  }
  if (isStepTick(state)) step(state, inputs, events);
  decideOutcome(state);
}

function step(state: State, inputs: Int32Array, events: Events): void {
  const { vars } = state;
  // Every move is chosen before any is made, so that two diggers can see that they are swapping.
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (vars[Var.STATUS + seat] === Var.Status.alive) vars[Var.MOVE + seat] = chooseMove(state, seat, inputs[seat]);
  }
  scan(state, events);
  vars.fill(0, Var.MOVE, Var.MOVE + MAX_SEATS);
  letDiggersIn(state, events);
}
