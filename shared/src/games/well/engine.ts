import type { Events } from "../../core/events.ts";
import type { Engine } from "../../core/game.ts";
import type { State } from "../../core/state.ts";
import { MOVE_CHARACTERS, readButtons } from "./controls.ts";
import { enter } from "./entering.ts";
import { isFalling } from "./falling.ts";
import { end, isOver, outcomeOf } from "./goal.ts";
import type { WellLevel } from "./level.ts";
import { sink } from "./locking.ts";
import { followPresence, isPlaying, isSeated } from "./seats.ts";
import { start } from "./start.ts";
import { summarise } from "./summary.ts";
import { TIMEOUT_TICK, WELL_SEATS } from "./variables.ts";
import { fitWidthToTeam } from "./width.ts";

export const wellEngine: Engine<WellLevel> = {
  id: "well",
  goods: "rows",
  rulesVersion: 1,
  maxSeats: WELL_SEATS,
  moves: MOVE_CHARACTERS,
  start,
  advance,
  outcome: outcomeOf,
  isOver,
  // A cleared row moves everyone's piece, however far apart they are.
  areNear: (state, seat, other) => isSeated(state, seat) && isSeated(state, other),
  // Only waiting for room to enter counts. A player who is away has no piece either, but is idle.
  isStandingBy: (state, seat) => isPlaying(state, seat) && !isFalling(state, seat),
  steps: ({ tick }) => tick,
  summarise,
};

function advance(state: State, inputs: Int32Array, events: Events): void {
  if (isOver(state)) return;
  state.tick++;
  for (let seat = 0; seat < WELL_SEATS; seat++) followPresence(state, seat, inputs[seat]);
  fitWidthToTeam(state, events);
  for (let seat = 0; seat < WELL_SEATS && !isOver(state); seat++) {
    if (!isPlaying(state, seat)) continue;
    readButtons(state, seat, inputs[seat], events);
    if (isFalling(state, seat)) sink(state, seat, events);
  }
  // After all the moves, so that a row cleared on this tick makes room whoever cleared it.
  for (let seat = 0; seat < WELL_SEATS && !isOver(state); seat++) {
    if (isPlaying(state, seat) && !isFalling(state, seat)) enter(state, seat, events);
  }
  if (state.tick === state.vars[TIMEOUT_TICK] && !isOver(state)) end(state, "timeout");
}
