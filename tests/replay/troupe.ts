import { Presence, presenceOf } from "#shared/core/input.ts";
import { Teammates } from "#shared/games/teammates.ts";
import { pick } from "../../client/src/views/scatter.ts";

/** A spell of sense or of blundering lasts this long, and a blunder is one of its moves. */
const SPELL_TICKS = 24;
const MOVE_TICKS = 8;

/** Plays every seat of a match: by computer teammates, but for a share of the time by pressing anything. */
export class Troupe {
  teammates = new Teammates();
  isBlundering = [];

  constructor(match, blunders, random) {
    Object.assign(this, { match, blunders, random });
  }

  playTick() {
    const { match } = this;
    for (const seat of match.seats) {
      const buttons = this.buttonsOf(seat);
      if (buttons) match.receive(seat, { ...buttons, tick: match.state.tick + 1 });
    }
    match.tick();
  }

  buttonsOf(seat) {
    const { match, random, isBlundering } = this;
    const { game, state, seats } = match;
    if (presenceOf(match.inputs[seat]) === Presence.away) return undefined;
    if (state.tick % SPELL_TICKS === 0) isBlundering[seat] = random() < this.blunders;
    if (!(isBlundering[seat] ?? this.blunders === 1))
      return this.teammates.at(game.id, seat).play(state, seats)?.buttons;
    if (state.tick % MOVE_TICKS !== 0) return undefined;
    const { pressed } = pick([...game.moves.values()], random);
    return { pressed, held: random() < 0.5 ? pressed : 0 };
  }
}
