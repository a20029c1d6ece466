import { WellTeammate } from "#shared/games/well/teammate/teammate.ts";

/** Lets computer teammates play their seats of a match, until it is over or `isDone` says so. */
export function playWithBots(match, botSeats, isDone = () => false) {
  const bots = botSeats.map((seat) => new WellTeammate(seat));
  while (!match.isOver && !isDone()) {
    for (const bot of bots) {
      const turn = bot.play(match.state, botSeats);
      if (turn) match.receive(bot.seat, { ...turn.buttons, tick: match.state.tick + 1 });
    }
    match.tick();
  }
  return match;
}
