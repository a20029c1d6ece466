// Computer teammates in a match, with no network between them.

import { cave } from "#shared/games/cave/cave.ts";
import { CaveTeammate } from "#shared/games/cave/teammate/teammate.ts";
import { queueMoves } from "#shared/net/moves.ts";

export class Table {
  /** Everything that the bots have said, as [seat, kind]. */
  remarks = [];
  onTick = () => {};

  constructor(match, botSeats) {
    this.match = match;
    this.botSeats = botSeats;
    this.bots = botSeats.map((seat) => new CaveTeammate(seat));
  }

  /** Plays one step. `moves` has a character for each person, from seat 0 up. */
  step(moves = []) {
    const { match, bots, botSeats } = this;
    const { state } = match;
    const steps = cave.steps(state);
    const turns = bots.map((bot) => bot.play(state, botSeats));
    const pressed = queueMoves(
      match,
      moves.map((move) => move.padStart(steps + 1, ".")),
    );
    turns.forEach((turn, index) => {
      const seat = botSeats[index];
      if (turn?.remark) this.remarks.push([seat, turn.remark.kind]);
      if (turn) match.receive(seat, { ...turn.buttons, tick: state.tick + 1 });
      if (turn) pressed[seat] = turn.buttons;
    });
    pressed.forEach((buttons, seat) => {
      for (const bot of bots) bot.seeButtons(seat, buttons);
    });
    while (cave.steps(state) === steps && !match.isOver) {
      match.tick();
      this.onTick();
    }
  }

  ping(kind, at, from = 0) {
    for (const bot of this.bots) bot.hear(this.match.state, this.botSeats, from, { kind, at });
  }
}
