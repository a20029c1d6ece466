import { expect, test } from "vitest";
import { LIVES } from "#shared/games/cave/variables.ts";
import { scene } from "./scene.ts";

test("it lets no rock fall on a friend, and goes on once the friend has moved", () => {
  const round = scene(["##O##",
                       "2...D",
                       "## ##",
                       "##P.."]).wait(30);
  expect([round.seen("died"), round.picture[0]]).toEqual([[], "##O##"]);
  expect([round.play("rr").wait(40).summary.diamonds, round.seen("died")]).toEqual([1, []]);
});

test("it does not wall a friend in", () => {
  const round = scene(["###O####",
                       "P. D.2.X"]).wait(30);
  expect(round.picture[0]).toBe("###O####");
});

test("it changes places with a person who walks into it in a tunnel", () => {
  expect(scene(["P2   "]).play("rr").picture).toEqual(["2P   "]);
});

test("it leaves its diamonds to reach a lantern, so that no life is spent", () => {
  const round = scene(["O###########",
                       " ###########",
                       "P......2...D"]);
  const { lives } = round;
  round.wait(20);
  expect([round.seen("rescued").length, round.lives, round.states]).toEqual([1, lives, ["alive", "alive"]]);
});

test("with no life left, its ghost takes the lantern to the team", () => {
  const round = scene(["P...###O",
                       "....### ",
                       "....###2"]);
  round.match.state.vars[LIVES] = 0;
  expect(round.wait(10).states).toEqual(["alive", "down"]);
  expect(round.wait(75).states).toEqual(["alive", "alive"]);
  expect(round.remarks).toEqual([[1, "thanks"]]);
});

test("it leaves the first exit to a person, and then follows", () => {
  const round = scene(["P......",
                       "2D....X"], { quota: 1 }).wait(20);
  expect(round.outcome).toBe("playing");
  expect(round.play("rrrrrrd").wait(5).states).toEqual(["out", "out"]);
});

test("it takes the exit when time is short", () => {
  const round = scene(["P......",
                       "2D....X"], { quota: 1, time: 20 });
  expect([round.wait(40).outcome, round.wait(50).outcome]).toEqual(["playing", "won"]);
});

test("it backs up a person at a heavy boulder", () => {
  expect(scene(["2..PW   "]).wait(6).play("rr").picture).toEqual(["    2PW "]);
});

test("at a heavy boulder, it pushes when a person does so behind it", () => {
  expect(scene(["P2W   "]).play("rrr").picture).toEqual(["  P2W "]);
});

test("it holds a door that a person waits at, until they are back", () => {
  const round = scene(["..2.PI....",
                       "i#########"]).wait(8).play("rrrrr").wait(20);
  expect(round.picture[0]).toBe("2  .     P");
  expect(round.play("llllll").picture[0]).toBe("2  P      ");
});

test("it asks for a door, and goes through when a person holds it", () => {
  const round = scene([".P.2.I..D",
                       "i########"]).wait(20);
  expect(round.remarks).toEqual([[1, "here"]]);
  expect(round.play("l").wait(8).summary.diamonds).toBe(1);
});

test("it lets no rock fall in front of a person who is walking along", () => {
  const round = scene(["######O##",
                       "##2.....D",
                       "###### ##",
                       "P       ."]).play(".rrrrrrrr").wait(20);
  expect([round.seen("died"), round.summary.diamonds, round.picture[3]]).toEqual([[], 1, "      O P"]);
});
