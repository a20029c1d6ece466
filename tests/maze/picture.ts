// Mazes drawn as pictures. A picture is wrapped in wall, unless `framed` is false, and has only the ghosts
// that it shows. `P` is the first player, and `2` to `4` are the others. The other options are a level's settings.

import { MazeEvent } from "#shared/games/maze/events.ts";
import { maze } from "#shared/games/maze/maze.ts";
import { LIVES, POSITION, STATUS, Status } from "#shared/games/maze/variables.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";

const PLAYERS = "P234";
const EVENT_NAMES = Object.keys(MazeEvent);

export function draw(picture, { players, framed = true, ...settings } = {}) {
  const wall = "#".repeat(picture[0].length + 2);
  const map = (framed ? [wall, ...picture.map((row) => `#${row}#`), wall] : picture).join("\n");
  const pairs = Object.entries({ ghosts: 0, ...settings }).map(([key, value]) => `${key}=${value}`);
  const [{ level, errors }] = maze.parse(`# ${pairs.join(" ")}\n${map}`, "picture");
  if (!level) throw new Error(errors[0].message);
  const match = new Match(maze, level, [...Array(players ?? level.starts.length).keys()]);
  const { state } = match;
  const events = [];
  const tick = match.tick.bind(match);
  match.tick = () => {
    tick();
    match.events.forEach((kind, at, detail) => {
      const [x, y] = [(at % state.width) - framed, Math.floor(at / state.width) - framed];
      events.push({ name: EVENT_NAMES[kind], tick: state.tick, x, y, detail });
    });
  };
  const inside = (list) => (framed ? list.slice(1, -1) : list);
  const playerAt = (at) =>
    [...PLAYERS].find((_, seat) => state.vars[STATUS + seat] === Status.alive && state.vars[POSITION + seat] === at);

  const round = {
    match,
    state,
    events,
    ticksOf: (name) => events.filter((event) => event.name === name).map((event) => event.tick),
    /** Plays one move string per seat, for as many steps as the longest has moves. */
    play(...moves) {
      const done = maze.steps(state);
      const padded = moves.map((seatMoves) => ".".repeat(done) + seatMoves);
      playMoves(match, padded, Math.max(...padded.map(({ length }) => length)));
      return round;
    },
    wait: (steps) => round.play(".".repeat(steps)),
    ticks(count) {
      for (let i = 0; i < count; i++) match.tick();
      return round;
    },
    /** The first player's buttons: `pressed` on the first tick, and `held` on all. */
    keys(held, pressed, ticks) {
      for (let i = 0; i < ticks; i++) {
        match.receive(0, { tick: state.tick + 1, held, pressed: i === 0 ? pressed : 0 });
        match.tick();
      }
      return round;
    },
    get picture() {
      const rows = round.summary.grid.map((row, y) => [...row].map((tile, x) => playerAt(y * state.width + x) ?? tile));
      return inside(rows).map((row) => inside(row).join(""));
    },
    get states() {
      return match.seats.toSorted().map((seat) => round.summary.players[seat].state);
    },
    get summary() {
      return maze.summarise(state);
    },
    get outcome() {
      return maze.outcome(state);
    },
    get lives() {
      return state.vars[LIVES];
    },
  };
  return round;
}

/** The picture after a number of steps, or after a move string (or one for each player). */
export function after(moves, picture, settings) {
  const round = draw(picture, settings);
  return (typeof moves === "number" ? round.wait(moves) : round.play(...[moves].flat())).picture;
}
