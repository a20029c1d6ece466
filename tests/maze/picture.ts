// Mazes drawn as pictures. A picture is wrapped in wall, unless `framed` is false, and has only the ghosts
// that it shows. `P` is the first player, and `2` to `4` are the others. The other options are a level's settings.

import { MazeEvent } from "#shared/games/maze/events.ts";
import { maze } from "#shared/games/maze/maze.ts";
import { LIVES, POSITION, STATUS, Status } from "#shared/games/maze/variables.ts";
import { Match } from "#shared/net/match.ts";
import { inFrame, Round, withoutFrame } from "../rules/round.ts";

const PLAYERS = "P234";
const EVENT_NAMES = Object.keys(MazeEvent);

export function draw(picture, { players, framed = true, ...settings } = {}) {
  const map = (framed ? inFrame(picture) : picture).join("\n");
  const pairs = Object.entries({ ghosts: 0, ...settings }).map(([key, value]) => `${key}=${value}`);
  const [{ level, errors }] = maze.parse(`# ${pairs.join(" ")}\n${map}`, "picture");
  if (!level) throw new Error(errors[0].message);
  return new MazeRound(new Match(maze, level, [...Array(players ?? level.starts.length).keys()]), Number(framed));
}

export const after = (moves, picture, settings) => draw(picture, settings).pictureAfter(moves);

class MazeRound extends Round {
  /** `frame` is how thick the wall is that the picture leaves out. */
  constructor(match, frame) {
    const { state } = match;
    super(match, (kind, at, detail) => {
      const [x, y] = [(at % state.width) - frame, Math.floor(at / state.width) - frame];
      this.events.push({ name: EVENT_NAMES[kind], tick: state.tick, x, y, detail });
    });
    this.events = [];
    this.frame = frame;
  }

  ticksOf(name) {
    return this.events.filter((event) => event.name === name).map((event) => event.tick);
  }

  /** The first player's buttons: `pressed` on the first tick, and `held` on all. */
  keys(held, pressed, ticks) {
    for (let i = 0; i < ticks; i++) {
      this.match.receive(0, { tick: this.state.tick + 1, held, pressed: i === 0 ? pressed : 0 });
      this.match.tick();
    }
    return this;
  }

  get picture() {
    const { vars, width } = this.state;
    const playerAt = (at) =>
      [...PLAYERS].find((_, seat) => vars[STATUS + seat] === Status.alive && vars[POSITION + seat] === at);
    const rows = this.summary.grid.map((row, y) => [...row].map((tile, x) => playerAt(y * width + x) ?? tile).join(""));
    return withoutFrame(rows, this.frame);
  }

  get lives() {
    return this.state.vars[LIVES];
  }
}
