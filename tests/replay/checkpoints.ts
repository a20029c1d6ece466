// What a golden replay is held to, as it goes.

import { hashNumbers, hashText, toHex } from "#shared/core/hash.ts";
import { DRAWS } from "#shared/core/random.ts";
import { Replayer } from "#shared/core/replay.ts";
import { hashState } from "#shared/core/state.ts";

export const GOLDEN = "tests/replay/golden";
export const CHECKPOINTS = `${GOLDEN}/checkpoints.json`;
const EVERY_TICKS = 60;

/**
 * Two hashes for each checkpoint, and for the end. `play` is of all that anyone could see on every tick so far, and
 * never changes. `state` is of the whole state, so it also changes when a game gets a new variable.
 */
export function checkpointsOf({ game, level, replay }) {
  const replayer = new Replayer(game, level, replay);
  const { state } = replayer;
  const [play, whole] = [[], []];
  for (let seen = 0; ; replayer.advance()) {
    const { score, diamonds, clock, players, hash } = game.summarise(state);
    const places = players.map(({ x, y, state }) => [x, y, state]);
    seen = hashNumbers(
      [hashText([game.outcome(state), score, diamonds, clock, places, hash].join()), state.vars[DRAWS]],
      seen,
    );
    if (state.tick % EVERY_TICKS === 0 || replayer.isAtEnd) {
      play.push(toHex(seen));
      whole.push(toHex(hashState(state)));
    }
    if (replayer.isAtEnd) return { play: play.join(" "), state: whole.join(" ") };
  }
}
