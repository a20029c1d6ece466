// A cave that stays busy for as long as it is played: a Source for the drawing benchmark.

import { MAX_CATCH_UP_TICKS, TICK_MS } from "#shared/core/time.ts";
import { DIGGER, has, is, Trait } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { cellOfTile } from "#shared/games/cave/formats/tiles.ts";
import { put } from "#shared/games/cave/grid.ts";
import { RESCUE_TICKS } from "#shared/games/cave/rescue.ts";
import { FALLEN_TICK, LIVES, POSITION, STATUS, Status } from "#shared/games/cave/variables.ts";
import { gameOf, parseLevels } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { Watchers } from "#shared/net/watcher.ts";
import { pick, randomFrom } from "../../client/src/views/scatter.ts";

const SEATS = [0, 1, 2, 3, 4, 5, 6, 7];
const SHARES = { ".": 200, " ": 200, O: 60, D: 28, B: 8, A: 3, "<": 3, "(": 2, E: 2, C: 1, M: 2, S: 2 };
const TILES = Object.entries(SHARES).flatMap(([tile, share]) => Array(share).fill(tile));
/** In each step, this share of the cells becomes something new, so that the cave never settles. */
const STIRRED = 0.03;

export function levelText(width, height, random) {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (x % (width - 1) && y % (height - 1) ? pick(TILES, random) : "#")),
  );
  for (const seat of SEATS) {
    rows[(height >> 1) + (seat % 2 ? 4 : -4)][(width >> 1) + 4 * (seat % 2 ? seat - 4 : -seat / 2)] = "P2345678"[seat];
  }
  rows[1][width - 1] = "X";
  const settings = "# theme=grove diamonds=3 time=9999 lives=999 amoeba_time=9999 amoeba_limit=65536 magic_time=9999";
  return [settings, ...rows.map((row) => row.join(""))].join("\n");
}

export class BusyCave {
  watchers = new Watchers();
  lobby = { players: SEATS.map((seat) => ({ seat, name: `Digger ${seat + 1}`, isAway: false })) };
  own = this.lobby.players.slice(0, 1);
  /** The time that has gone on the rules and the stirring, which are not drawing. */
  rulesMs = 0;
  tally = { steps: 0, moves: 0, explosions: 0, diggers: 0 };
  #random = randomFrom(1);
  #headings = SEATS.map(() => "r");
  #dueAtMs = -Infinity;
  #stirredStep = -1;
  #match;

  constructor(width, height) {
    const [{ level, errors }] = parseLevels(levelText(width, height, this.#random), "busy");
    if (!level) throw new Error(errors[0].message);
    this.#match = new Match(gameOf(level), level, SEATS);
    this.state = this.confirmed = this.#match.state;
  }

  update(nowMs) {
    const match = this.#match;
    if (nowMs - this.#dueAtMs > MAX_CATCH_UP_TICKS * TICK_MS) this.#dueAtMs = nowMs;
    for (; this.#dueAtMs <= nowMs; this.#dueAtMs += TICK_MS) {
      const startMs = performance.now();
      if (match.game.steps(this.state) !== this.#stirredStep) this.#stir();
      match.tick();
      if (match.isOver) throw new Error("The benchmark's round has ended.");
      match.events.forEach((kind) => {
        if (kind === CaveEvent.moved) this.tally.moves++;
        if (kind === CaveEvent.exploded) this.tally.explosions++;
      });
      this.rulesMs += performance.now() - startMs;
      this.watchers.tell(match.events, nowMs - this.#dueAtMs);
    }
  }

  #stir() {
    const [match, random] = [this.#match, this.#random];
    const { cells, vars, tick } = this.state;
    this.#stirredStep = match.game.steps(this.state);
    for (let i = 0; i < STIRRED * cells.length; i++) {
      const at = Math.floor(random() * cells.length);
      const isKept = is(cells[at], DIGGER) || has(cells[at], Trait.blastproof | Trait.exit);
      if (!isKept) put(this.state, at, cellOfTile(pick(TILES, random)));
    }
    vars[LIVES] = 999;
    // A replay grows with every key press. The host keeps it, and it is no part of drawing.
    match.recording.changes.length = 0;
    for (const seat of SEATS) {
      if (random() < 0.2) this.#headings[seat] = pick([..."udlr"], random);
      // Nobody leaves, or the round would end.
      const isNearExit = vars[POSITION + seat] < 3 * this.state.width;
      const buttons = match.game.moves.get(isNearExit ? "d" : this.#headings[seat]);
      match.receive(seat, { ...buttons, tick: tick + 1 });
      this.watchers.onButtons(seat, buttons);
      if (vars[STATUS + seat] === Status.alive) this.tally.diggers++;
      else vars[FALLEN_TICK + seat] = tick - RESCUE_TICKS;
    }
    this.tally.steps++;
  }
}
