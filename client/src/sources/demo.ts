import type { State } from "#shared/core/state.ts";
import { MAX_CATCH_UP_TICKS, TICK_MS } from "#shared/core/time.ts";
import { gameOf, parseLevels } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { queueMoves } from "#shared/net/moves.ts";
import { localPlayer, type Player } from "#shared/net/protocol.ts";
import { Watchers } from "#shared/net/watcher.ts";
import type { Source } from "./source.ts";

/** How long the last picture stays before the demo starts over. */
const REST_TICKS = 40;

/** A level's text, and a move string for each seat. */
export interface Demo {
  readonly text: string;
  readonly moves: readonly string[];
}

/** A scripted round that plays over and over, by the real rules. */
export class DemoSource implements Source {
  readonly watchers = new Watchers();
  readonly own = [];
  readonly lobby: { readonly players: readonly Player[] };
  private match: Match;
  private queuedStep = -1;
  private restedTicks = 0;
  private dueAtMs = -Infinity;

  constructor(private readonly demo: Demo) {
    const [{ level, errors }] = parseLevels(demo.text, "");
    if (!level) throw new Error(errors[0].message);
    const seats = [...demo.moves.keys()];
    this.match = new Match(gameOf(level), level, seats);
    this.lobby = {
      players: seats.map((seat) => localPlayer(seat, "")),
    };
  }

  get state(): State {
    return this.match.state;
  }

  get confirmed(): State {
    return this.state;
  }

  update(nowMs = performance.now()): void {
    if (nowMs - this.dueAtMs > MAX_CATCH_UP_TICKS * TICK_MS) this.dueAtMs = nowMs;
    for (; this.dueAtMs <= nowMs; this.dueAtMs += TICK_MS) {
      const { game, state, isOver } = this.match;
      const hasMoves = this.demo.moves.some(({ length }) => game.steps(state) < length);
      if (hasMoves && !isOver) this.playTick(nowMs - this.dueAtMs);
      else if (++this.restedTicks === REST_TICKS) this.startOver();
    }
  }

  private playTick(ageMs: number): void {
    const { match, watchers } = this;
    const step = match.game.steps(match.state);
    if (step !== this.queuedStep) {
      for (const [seat, buttons] of queueMoves(match, this.demo.moves).entries()) watchers.onButtons(seat, buttons);
    }
    this.queuedStep = step;
    match.tick();
    watchers.tell(match.events, ageMs);
  }

  private startOver(): void {
    const { game, level, seats } = this.match;
    this.match = new Match(game, level, seats);
    this.queuedStep = -1;
    this.restedTicks = 0;
  }
}
