// Ten minutes of each game, with every seat taken and busy.

import { Presence, packInput, presenceOf } from "#shared/core/input.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { gameOf, parseLevels } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { randomFrom } from "../../client/src/views/scatter.ts";
import { Troupe } from "../replay/troupe.ts";
import { levelText } from "./draw-cave.ts";

export const TICKS = 600 * TICKS_PER_SECOND;

/** Its exit never opens. */
function caveText(width, height) {
  return levelText(width, height, randomFrom(1)).replace("diamonds=3", `diamonds=${width * height}`);
}

/** A grid of pillars, too large to be eaten up. */
function mazeText(side) {
  const tile = (x, y) => (x % (side - 1) === 0 || y % (side - 1) === 0 || (x % 2 === 0 && y % 2 === 0) ? "#" : ".");
  const rows = Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => tile(x, y)).join(""));
  return ["# game=maze ghosts=32 hunters=8", ...rows].join("\n").replace(".", "P");
}

export const ROUNDS = {
  "cave 40×22": { text: caveText(40, 22), blunders: 1 },
  "maze 61×61": { text: mazeText(61), blunders: 1 },
  well: { text: "# game=well seed=1", blunders: 0 },
  "cave 256×256": { text: caveText(256, 256), blunders: 1 },
};

/** Everyone is shielded, so that the round lasts. */
export function replayOf({ text, blunders }) {
  const [{ level, errors }] = parseLevels(text, "Busy");
  if (!level) throw new Error(errors[0].message);
  const game = gameOf(level);
  const shield = (input) => (presenceOf(input) === Presence.here ? input | packInput(Presence.shielded) : input);
  const shielding = {
    ...game,
    start: (_, inputs, seed) => game.start(level, inputs.map(shield), seed),
    advance: (state, inputs, events) => game.advance(state, inputs.map(shield), events),
  };
  const match = new Match(shielding, level, [...Array(game.maxSeats).keys()]);
  const troupe = new Troupe(match, blunders, randomFrom(1));
  while (match.state.tick < TICKS && !match.isOver) troupe.playTick();
  if (match.state.tick < TICKS) throw new Error(`The ${game.id} was over at tick ${match.state.tick}.`);
  const replay = match.toReplay();
  return { ...replay, inputs: replay.inputs.map(([tick, seat, input]) => [tick, seat, shield(input)]) };
}
