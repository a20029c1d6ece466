import { expect, test } from "vitest";
import { after, draw } from "./picture.ts";

test("a heavy boulder does not budge for one digger", () => {
  const round = draw(["PW "]).play("r");
  expect([round.picture, round.events]).toEqual([["PW "], [["strained", 1, 0, 0]]]);
});

test.each([
  ["rr", "P2W  ", "  P2W"],
  ["rr", "2PW  ", "  2PW"],
  ["ll", "  WP2", "WP2  "],
  ["ll", "  W2P", "W2P  "],
])("two in a line push it: %s moves %j", (moves, before, then) => {
  expect(after([moves, moves], [before])).toEqual([then]);
});

test("both must push, and in the same step", () => {
  expect(after(["r.", ".r"], ["P2W "])).toEqual(["P2W "]);
  expect(after(["l.", ".l"], [" WP2"])).toEqual([" WP2"]);
});

test("a teammate who is only just arriving is no help yet", () => {
  expect(after(["r", "r"], ["P 2W "])).toEqual([" P2W "]);
  expect(after(["l", "l"], [" W2 P"])).toEqual([" W2P "]);
});

test("the one in front may grab, which moves it a single cell", () => {
  expect(after(["rr", "RR"], ["P2W  "])).toEqual(["P2 W "]);
});

test("it needs empty space, like any rock", () => {
  expect(after(["r", "r"], ["P2W."])).toEqual(["P2W."]);
});

test("it falls, rolls and crushes like a rock, and outlasts the blast", () => {
  expect(after(2, [" W#",
                   " O#",
                   "##P"]).slice(0, 2)).toEqual(["  #", "WO#"]);
  const round = draw(["W..",
                      " ..",
                      "P.."]).wait(2);
  expect([round.states, round.wait(7).picture[2][0]]).toEqual([["down"], "W"]);
});
