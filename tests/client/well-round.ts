// Rounds of the well, for the tests of what shows them.

import { well } from "#shared/games/well/well.ts";
import { Match } from "#shared/net/match.ts";
import { Watchers } from "#shared/net/watcher.ts";

/** The first piece is the bar: "urrrrD" clears four rows, and one block is left. */
export const FOUR_ROWS = ["seed=3", "#O         #", ...Array(4).fill("#OOOOOOOOO #"), "############"].join("\n");
export const HIGH_STACK = ["seed=3", ...Array(16).fill("#OOOOOOOOO #"), "############"].join("\n");

/** `text` is a level's, less its game. `play` takes the next moves of each seat. */
export function wellOf(text, players = 1) {
  const [{ level, errors }] = well.parse(`# game=well ${text || "seed=3"}`, "");
  if (!level) throw new Error(errors[0].message);
  const match = new Match(well, level, [...Array(players).keys()]);
  const watchers = new Watchers();
  function play(...moves) {
    for (let i = 0; i < moves[0].length && !match.isOver; i++) {
      for (const [seat, each] of moves.entries())
        match.receive(seat, { ...well.moves.get(each[i]), tick: match.state.tick + 1 });
      match.tick();
      watchers.tell(match.events, 0);
    }
    return round;
  }
  const round = { match, watchers, play };
  return round;
}
