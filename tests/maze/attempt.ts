// One try at a maze, by computer teammates or by players with a person's reactions.

import { Events } from "#shared/core/events.ts";
import { Presence, packInput } from "#shared/core/input.ts";
import { seedRandom } from "#shared/core/random.ts";
import { copyState } from "#shared/core/state.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { stepsPlayed } from "#shared/games/maze/clock.ts";
import { maze } from "#shared/games/maze/maze.ts";
import { MazeTeammate } from "#shared/games/maze/teammate/teammate.ts";
import { LIVES_SPENT, MAZE_SEATS, PRESENCE } from "#shared/games/maze/variables.ts";
import { Match } from "#shared/net/match.ts";
import { randomFrom } from "../../client/src/views/scatter.ts";

const MAX_TICKS = 300 * TICKS_PER_SECOND;
const FORETHOUGHT_TICKS = 6;
const FUMBLE_CHANCE = 0.15;
/** Taken for bots, so that a person keeps to nobody's pace. */
const EVERY_SEAT = [...Array(MAZE_SEATS).keys()];

/**
 * Each key comes 130 to 270 ms after the sight that called for it, and a fumbled one 330 to 400 ms, which
 * misses its corner. Like a person it allows for that, by imagining the next 200 ms, but not the ghosts' luck.
 */
export class Person {
  keys = [];
  step = -1;

  constructor(seat, random) {
    this.seat = seat;
    this.random = random;
  }

  play(state) {
    const { keys, random } = this;
    const turn = stepsPlayed(state) > this.step && new MazeTeammate(this.seat).play(this.imagine(state), EVERY_SEAT);
    this.step = Math.max(this.step, stepsPlayed(state));
    if (turn) {
      const delay = random() < FUMBLE_CHANCE ? 10 + Math.floor(random() * 3) : 4 + Math.floor(random() * 5);
      keys.push({ turn, meantTick: state.tick + FORETHOUGHT_TICKS + 1, dueTick: state.tick + delay });
    }
    return keys[0]?.dueTick <= state.tick + 1 ? keys.shift().turn : undefined;
  }

  imagine(state) {
    const future = copyState(state);
    const [events, keys] = [new Events(future), [...this.keys]];
    seedRandom(future.vars, state.tick);
    for (let tick = state.tick + 1; tick <= state.tick + FORETHOUGHT_TICKS; tick++) {
      const pressed = keys[0]?.meantTick <= tick ? keys.shift().turn.buttons.pressed : 0;
      const inputs = state.vars
        .slice(PRESENCE, PRESENCE + MAZE_SEATS)
        .map((here) => here && packInput(Presence.shielded));
      inputs[this.seat] = packInput(Presence.shielded, 0, pressed);
      maze.advance(future, inputs, events);
    }
    return future;
  }
}

export const byTeammates = (level, players, seed = level.seed) =>
  attempt(level, players, seed, (seat) => new MazeTeammate(seat));

/** The ghosts have the level's own luck; `seed` is the players'. */
export function byPeople(level, players, seed) {
  const random = randomFrom(seed);
  return attempt(level, players, level.seed, (seat) => new Person(seat, random));
}

function attempt(level, players, seed, playerAt) {
  const seats = [...Array(players).keys()];
  const match = new Match(maze, level, seats, seed);
  const { state } = match;
  const team = seats.map(playerAt);
  while (!match.isOver && state.tick < MAX_TICKS) {
    for (const player of team) {
      const turn = player.play(state, seats);
      if (turn) match.receive(player.seat, { ...turn.buttons, tick: state.tick + 1 });
    }
    match.tick();
  }
  const isWon = maze.outcome(state) === "won";
  return { match, isWon, seconds: state.tick / TICKS_PER_SECOND, livesSpent: state.vars[LIVES_SPENT] };
}
