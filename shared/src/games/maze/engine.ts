import type { Events } from "../../core/events.ts";
import type { Engine } from "../../core/game.ts";
import type { State } from "../../core/state.ts";
import { stepsPlayed } from "./clock.ts";
import { announceRecovery, moveGhosts } from "./ghosts.ts";
import type { MazeLevel } from "./level.ts";
import { settleMeetings } from "./meetings.ts";
import { playSeat } from "./player.ts";
import { areNear, followPresence, isStandingBy } from "./seats.ts";
import { start } from "./start.ts";
import { MOVE_CHARACTERS } from "./steering.ts";
import { summarise } from "./summary.ts";
import { decideOutcome, isOver, outcomeOf } from "./team.ts";
import { MAZE_SEATS } from "./variables.ts";

export const mazeEngine: Engine<MazeLevel> = {
  id: "maze",
  goods: "coins",
  rulesVersion: 1,
  maxSeats: MAZE_SEATS,
  moves: MOVE_CHARACTERS,
  start,
  advance,
  outcome: outcomeOf,
  isOver,
  areNear,
  isStandingBy,
  steps: stepsPlayed,
  summarise,
};

/** Coins come before meetings, so a big coin or the last one saves a player who finds a ghost on it. */
function advance(state: State, inputs: Int32Array, events: Events): void {
  if (isOver(state)) return;
  state.tick++;
  for (let seat = 0; seat < MAZE_SEATS; seat++) {
    followPresence(state, events, seat, inputs[seat]);
    playSeat(state, events, seat, inputs[seat]);
  }
  announceRecovery(state, events);
  moveGhosts(state);
  settleMeetings(state, events);
  decideOutcome(state, events);
}
