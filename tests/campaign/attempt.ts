// One try at a shipped cave by its route.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { DEATHS, STATUS, Status, WON_TICK } from "#shared/games/cave/variables.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { randomFrom } from "../../client/src/views/scatter.ts";
import { Hand } from "./hand.ts";

/** Each seeds the pauses of one try. */
export const TRIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The words for each digger. A line that is not indented begins the next digger's, and `//` a comment. */
export function routeOf(id) {
  const text = readFileSync(`tests/campaign/routes/${basename(id)}.route`, "utf8").replace(/\/\/.*/g, "");
  return text
    .trim()
    .split(/\n(?=\S)/)
    .map((words) => words.trim().split(/\s+/));
}

/** Diggers that the route says nothing of only follow through the exit. The try ends at the first death. */
export function attempt(level, route, players, seed, afterWord = () => {}) {
  const seats = [...Array(players).keys()];
  const match = new Match(cave, level, seats);
  const { state } = match;
  const [said, random] = [new Set(), randomFrom(seed)];
  const hands = seats.map((seat) => new Hand(state, seat, said, random));
  const movers = hands.map((hand, seat) => hand.follow(route[seat] ?? ["?won", "exit"]));
  const moves = seats.map(() => "");
  const hasFallen = () => seats.some((seat) => state.vars[DEATHS + seat] > 0);
  while (!match.isOver && !hasFallen()) {
    if (cave.outcome(state) === "won") said.add("won");
    for (const seat of seats) {
      const { word } = hands[seat];
      moves[seat] += state.vars[STATUS + seat] !== Status.alive ? "." : movers[seat].next().value;
      if (word && word !== hands[seat].word) afterWord(match, seat, word);
    }
    playMoves(match, moves, moves[0].length);
  }
  const isWon = cave.outcome(state) === "won" && !hasFallen();
  return { match, isWon, seconds: state.vars[WON_TICK] / TICKS_PER_SECOND, words: hands.map(({ word }) => word) };
}
