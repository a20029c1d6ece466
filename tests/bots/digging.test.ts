import { expect, test } from "vitest";
import { hashState } from "#shared/core/state.ts";
import { scene } from "./scene.ts";

const alone = (picture, quota, settings) => scene(picture, { alone: true, quota, ...settings });

test("it collects the quota and leaves", () => {
  expect(alone(["P..#.D",
                ".D...X"], 2).wait(10).outcome).toBe("won");
});

test("it passes up a diamond that a teammate is nearer to", () => {
  expect(alone(["P.D..2....D"], 9).wait(2).picture)
      .toEqual(["  P..  2..D"]);
});

test("it grabs a diamond from the side where walking in would trap it", () => {
  const round = alone(["###O#",
                       "X.P.D"], 1).wait(10);
  expect(round.outcome).toBe("won");
});

test("it does not dig down from under a rock into a dead end", () => {
  const round = alone(["#O###",
                       "#P..X",
                       "#.#.#",
                       "#D..#"], 1).wait(30);
  expect([round.outcome, round.seen("died")]).toEqual(["won", []]);
});

test("it steps out from under a falling rock", () => {
  expect(alone(["O#",
                " #",
                " #",
                "P."], 9).wait(6).picture)
      .toEqual([" #",
                " #",
                " #",
                "OP"]);
});

test.each(["<", "(", "E", "C"])("it gets a diamond from under the nose of %s", (enemy) => {
  const round = alone([`...   ${enemy} `,
                        "P.. .D. ",
                        "X..     "], 1, { chase: 80 }).wait(60);
  expect([round.outcome, round.seen("died")]).toEqual(["won", []]);
});

test("it fetches a key for a lock", () => {
  expect(alone(["r..P.R.DX"], 1).wait(14).outcome).toBe("won");
});

test("it swaps keys for the lock that comes first", () => {
  expect(alone(["y.rP.Y.R.DX",
                "....#######"], 1).wait(40).outcome).toBe("won");
});

test("it beats a timed door by itself", () => {
  expect(alone(["..P.Z.DX",
                "z#######"], 1).wait(14).outcome).toBe("won");
});

test("two bots push a heavy boulder", () => {
  expect(alone(["P.2.W  DX",
                "###### ##"], 1).wait(20).outcome).toBe("won");
});

test("one bot holds the door of a vault until the other is out again", () => {
  const round = alone(["X.P.2.I..D",
                       "#i########"], 1).wait(40);
  expect(round.states).toEqual(["out", "out"]);
});

test("bots get through doors by holding them in turn", () => {
  const round = alone(["....#...#....",
                       "P.2.I...J.D.X",
                       "i####ij###j##"], 1).wait(90);
  expect(round.outcome).toBe("won");
});

test("a bot that is walled in gives up, and so gets back to the team", () => {
  const round = scene(["##OO#",
                       "P2.. "]).ping("here", 4, 1).wait(6).ping("go", 4, 1);
  expect(round.picture[1]).toBe("P OO2");
  round.wait(140);
  expect([round.seen("died").length, round.states]).toEqual([1, ["alive", "alive"]]);
});

test("the same round always gets the same moves", () => {
  const hash = () => hashState(alone(["P.O.D. C.",
                                      "2.D.O  .D"], 3).wait(30).match.state);
  expect(hash()).toBe(hash());
});
