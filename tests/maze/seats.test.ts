import { expect, test } from "vitest";
import { maze } from "#shared/games/maze/maze.ts";
import { LIVES } from "#shared/games/maze/variables.ts";
import { draw } from "./picture.ts";

test("players without a start of their own share the first", () => {
  expect(draw(["P 2 ."], { players: 3 }).play("", "", "r").picture).toEqual(["P32 ."]);
});

test("a player who joins enters at a start, and adds no life", () => {
  const round = draw(["P  2."], { players: 1 }).wait(2);
  expect(round.picture).toEqual(["P   ."]);
  round.match.join();
  expect([round.ticks(1).picture, round.lives]).toEqual([["P  2."], 3]);
});

test("a player who leaves is lifted out, and comes back at the start", () => {
  const round = draw(["P 2   ."]).play("", "r.");
  round.match.leave(1);
  expect(round.wait(1).picture).toEqual(["P     ."]);
  round.match.join();
  expect([round.wait(2).picture, round.lives]).toEqual([["P 2   ."], 4]);
});

test("leaving and joining again does not shorten the wait after a catch", () => {
  const round = draw(["GP."]).wait(3);
  round.match.leave(0);
  round.wait(1).match.join();
  expect([round.wait(20).ticksOf("entered"), round.lives]).toEqual([[9 + 45], 2]);
});

test("nor does it bring back a player for whom there was no life", () => {
  const round = draw(["GP ",
                      "# #",
                      "2 ."], { lives: 0 }).wait(100);
  round.match.leave(0);
  round.wait(1).match.join();
  expect(round.wait(100).states).toEqual(["down", "alive"]);
});

test("the last player who can play may leave for five seconds before the round is lost", () => {
  const round = draw(["GP ",
                      "# #",
                      "2 ."], { lives: 0 }).wait(100);
  round.match.leave(1);
  expect(round.ticks(150).outcome).toBe("playing");
  expect(round.ticks(1).outcome).toBe("dead");
});

test("but the round does not wait for one who left with no life to come back on", () => {
  const round = draw(["GP.#G 2"]);
  round.state.vars[LIVES] = 0;
  round.ticks(9).match.leave(0);
  expect([round.ticks(8).outcome, round.ticks(1).outcome]).toEqual(["playing", "dead"]);
});

test("a player who is back after being away stands still until steered", () => {
  const round = draw(["P    ."]).play("r");
  round.match.setAway(0, true);
  round.wait(4).match.setAway(0, false);
  expect(round.wait(2).picture).toEqual([" P   ."]);
});

test("a round that everyone has left waits for them", () => {
  const round = draw(["GP."], { lives: 0 });
  round.match.leave(0);
  expect(round.ticks(500).outcome).toBe("playing");
});

test("players are near within eight cells, through a tunnel too", () => {
  const { state } = draw(["######################",
                          "TP       2 3    .   4T",
                          "######################"], { framed: false });
  expect([1, 2, 3].map((other) => maze.areNear(state, 0, other))).toEqual([true, false, true]);
});
