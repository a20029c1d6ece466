// A round of a maze, from a picture.

import { TICK_MS } from "#shared/core/time.ts";
import { gameOf, parseLevels } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { queueMoves } from "#shared/net/moves.ts";

/** `rows` are walled above and below. `moves` has a string for each seat. */
export function roundOf(rows, moves = [""], settings = "") {
  const wall = "#".repeat(rows[0].length);
  const [{ level, errors }] = parseLevels([`# game=maze ${settings}`, wall, ...rows, wall].join("\n"), "");
  if (errors.length > 0) throw new Error(errors[0].message);
  const match = new Match(gameOf(level), level, [...moves.keys()]);
  const { state } = match;
  /** Gives what `onTick` makes of each tick, which it is told the time of. */
  const play = (ticks, onTick = () => {}) =>
    Array.from({ length: ticks }, () => {
      if (state.tick % level.playerPace === 0) queueMoves(match, moves);
      match.tick();
      return onTick(state.tick * TICK_MS);
    });
  return { match, state, play };
}
