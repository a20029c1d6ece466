import { describe, expect, test } from "vitest";
import { draw } from "./picture.ts";

const SHAFT = ["#O#",
               "P.#",
               "# #",
               "#2 "];

const play = (picture, ...moves) => draw(picture, { friendlyStun: true }).play(...moves).wait(6);
const stunsOf = ({ events }) => events.filter(([name]) => name === "stunned").map((event) => event.at(-1));

test("without the house rule, a teammate's rock kills", () => {
  expect(draw(SHAFT).play("R").wait(6).states).toEqual(["alive", "down"]);
});

describe("with it, what a teammate set off only stuns:", () => {
  test.each([
    ["a rock that it dug free", SHAFT, "R"],
    ["a rock that it stopped holding up", ["#O#", " P#", "# #", "#2#"], "l"],
    ["a rock that it pushed", ["PO ", "## ", "##2"], "r"],
    ["a diamond", ["#D#", "P.#", "# #", "#2#"], "R"],
    ["a rock that rolls once it has made way", ["O ##", "B.P#", "# ##", "#2##"], "L"],
    ["a rock that its rock lay under", ["#O##", "#O##", "P.##", "# ##", "#  #", "#  #", "##2#"], "R"],
    ["a rock from a door that it opened", ["P #O", "#i#I", "### ", "###2"], "r"],
    ["a rock that a magic wall has changed", ["#O#", "P.#", "#M#", "# #", "#2#"], "R"],
  ])("%s", (_, picture, moves) => {
    const round = play(picture, moves).wait(6);
    expect([round.states, stunsOf(round)]).toEqual([["alive", "alive"], [1]]);
  });
});

test("a stunned digger cannot move for a second and a half, and the rock rests on it", () => {
  const round = draw(SHAFT, { friendlyStun: true }).play("R...");
  expect(stunsOf(round)).toEqual([1]);
  expect(round.play("", "r".repeat(11)).picture.slice(2)).toEqual(["#O#", "#2 "]);
  expect(round.play("", ".r").picture[3]).toBe("# 2");
});

test("the blame stays with whoever freed a rock first", () => {
  const round = draw(["#O#",
                      "P.3",
                      "# 2"], { friendlyStun: true, gravity: 4 }).play("R", "", ".ld").wait(6);
  expect([round.states, stunsOf(round)]).toEqual([["alive", "alive", "alive"], [2]]);
});

test("a digger's own rock still kills it", () => {
  expect(play(["O#2", "P##", " ##"], "d").states).toEqual(["down", "alive"]);
});

test("so does one that nobody set off", () => {
  expect(play(["O#2", " ##", "P##"], "").states).toEqual(["down", "alive"]);
});

test("a rock that has lain still is nobody's doing any more", () => {
  const round = play(["PO ", "##2", "## "], "R").play("", "d").wait(3);
  expect([round.states, stunsOf(round)]).toEqual([["alive", "down"], []]);
});

test("a rock that a teammate lets go by leaving, or by the exit, only stuns too", () => {
  const picture = ["#O#", "XP#", "# #", "#2#"];
  const [left, exited] = [0, 1].map(() => draw(picture, { friendlyStun: true, quota: 0 }));
  left.match.leave(0);
  expect([left.wait(6), exited.play("l").wait(6)].map(stunsOf)).toEqual([[1], [1]]);
});
