// What every server is given to do: rooms of four in one busy cave, each player holding one direction after another.

import { schema, t } from "@colyseus/schema";
import { below, FIRST_GAME_VAR, seedRandom } from "#shared/core/random.ts";
import { cave } from "#shared/games/cave/cave.ts";

export const PLAYERS = 4;
export const ROUND_MS = 60_000;
/** Before the leader starts the next round. */
export const RESULT_MS = 1000;

/** The plain room's. */
export const KeyInput = schema({ held: t.uint8() }, "KeyInput");

// The diggers soon clear their part, so the walled-in fireflies and butterflies keep it busy.
const CAVE = `# name="Rush hour" diamonds=40 time=${ROUND_MS / 1000} lives=99
########################################
#P...D..O.....O..D....O.....D..O.....O.#
#..O.......D......O......O........D....#
#.......O.....O.......D......O.......O.#
#.D..O.....O.....D.O.....O.....D.O.....#
#.......D.....O.......O.....D.......O..#
#..O.......O.....O..D....O.....O..D....#
#.....O..D....D........O....O........O.#
#.O........O.....O..O.....D....O.O.....#
#....D..O.....O........O.....O......D..#
#..O.......D.....D..O.....O.....O......#
#.....O..O....O........D.....D.....O.O.#
#.D........O.....O..O.....O.....O......#
#....O..D.....O........O.....O.....D...#
#..O.......O.....D..O.....D.....O....O.#
#......................................X
########################################
#<    #(    #<    #(    #<    #(       #
# ### # ### # ### # ### # ### # ###### #
# ### # ### # ### # ### # ### # ###### #
#     #     #     #     #     #        #
########################################
`;
export const LEVEL = cave.parse(CAVE, "")[0].level;

/** Gives a player's new direction as a button two or three times a second, and otherwise 0. */
export function turner(seed) {
  const dice = new Int32Array(FIRST_GAME_VAR);
  seedRandom(dice, seed);
  let [direction, turnAtMs] = [0, performance.now() + below(dice, 400)];
  return (nowMs) => {
    if (nowMs < turnAtMs) return 0;
    turnAtMs = Math.max(turnAtMs, nowMs - 100) + 333 + below(dice, 167);
    direction = (direction + 1 + below(dice, 3)) % 4;
    return 1 << direction;
  };
}
