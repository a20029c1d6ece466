import { expect, test } from "vitest";
import { after, draw } from "./picture.ts";

test("rocks and diamonds fall one cell a step", () => {
  expect(after(1, ["O D",
                   "   ",
                   "   "]))
         .toEqual(["   ",
                   "O D",
                   "   "]);
  expect(after(2, ["O D",
                   "   ",
                   "   "]))
         .toEqual(["   ",
                   "   ",
                   "O D"]);
});

test("dirt holds things up", () => {
  expect(after(5, ["OD",
                   ".."]))
         .toEqual(["OD",
                   ".."]);
});

test("a rock rolls off a rock, left first", () => {
  expect(after(1, [" O ",
                   " O "]))
         .toEqual(["O  ",
                   " O "]);
});

test("it rolls right when the left is blocked, beside it or below", () => {
  expect(after(1, [".O ",
                   " O "]))
         .toEqual([". O",
                   " O "]);
  expect(after(1, [" O ",
                   ".O "]))
         .toEqual(["  O",
                   ".O "]);
});

test("diamonds are round too, and roll too", () => {
  expect(after(2, [" D ",
                   " D "]))
         .toEqual(["   ",
                   "DD "]);
});

test("nothing rolls off steel, dirt or an exit", () => {
  expect(after(3, [" O O O ",
                   " # . X "]))
         .toEqual([" O O O ",
                   " # . X "]);
});

test("a rock that rolls right does not move again in that step", () => {
  expect(after(1, ["O  ",
                   "O  ",
                   "#  "]))
         .toEqual([" O ",
                   "O  ",
                   "#  "]);
});

test("a column falls apart from the bottom, because the scan runs from the top", () => {
  expect(after(1, ["O",
                   "O",
                   " ",
                   " "]))
         .toEqual(["O",
                   " ",
                   "O",
                   " "]);
});

test("of two rocks that want one cell, the first in the scan gets it", () => {
  expect(after(1, ["O O",
                   "O O"]))
         .toEqual([" OO",
                   "O O"]);
});

test("a digger can stand under a rock and hold it up", () => {
  expect(after(9, ["O",
                   "P"]))
         .toEqual(["O",
                   "P"]);
});

test("a rock falls once the digger under it steps aside", () => {
  expect(after("r.", ["O.",
                      "P."]))
            .toEqual([" .",
                      "OP"]);
});

test("a falling rock or diamond crushes a digger", () => {
  expect(after(2, [".O.",
                   ". .",
                   ".P.",
                   "..."]))
         .toEqual([". .",
                   "***",
                   "***",
                   "***"]);
  expect(after(2, [".D.",
                   ". .",
                   ".P.",
                   "..."]))
         .toEqual([". .",
                   "***",
                   "***",
                   "***"]);
});

test("stepping down from under a rock is fatal, unless you keep going", () => {
  expect(after("d..", ["O",
                       "P",
                       ".",
                       ".",
                       "."]))
             .toEqual([" ",
                       "*",
                       "*",
                       "*",
                       "."]);
  expect(after("ddd", ["O",
                       "P",
                       ".",
                       ".",
                       "."]))
             .toEqual([" ",
                       " ",
                       "O",
                       " ",
                       "P"]);
});

test("a rock that has landed is harmless again", () => {
  expect(after("..l.", ["O.",
                        " .",
                        ".P"]))
              .toEqual([" .",
                        "O.",
                        "P "]);
});

test("an explosion spares steel, takes all else, and clears after five steps", () => {
  expect(after(2, ["..O..",
                   ".D #.",
                   ".OPX.",
                   "....."]))
         .toEqual([".. ..",
                   ".**#.",
                   ".***.",
                   ".***."]);
  expect(after(7, ["..O..",
                   ".D #.",
                   ".OPX.",
                   "....."]))
         .toEqual([".. ..",
                   ".  #.",
                   ".   .",
                   ".   ."]);
});

test("a digger's explosion spares teammates", () => {
  expect(after(2, [".O.",
                   ". .",
                   "2P3"]))
         .toEqual([". .",
                   "***",
                   "2*3"]);
});

test("`gravity` is the number of steps between falls", () => {
  expect(after(5, ["O",
                   " ",
                   " ",
                   " "], { gravity: 2 }))
         .toEqual([" ",
                   " ",
                   "O",
                   " "]);
});

test("the grid has no outside: rows and columns wrap", () => {
  expect(after(1, ["# #",
                   "#.#",
                   "#O#"], { framed: false }))
         .toEqual(["#O#",
                   "#.#",
                   "# #"]);
  expect(after("l", ["###",
                     "P#.",
                     "###"], { framed: false }))
           .toEqual(["###",
                     " #P",
                     "###"]);
});

test("an explosion's stages show in the grid's hash, one a step", () => {
  const round = draw(["O", " ", "P"]).wait(2);
  const hashes = [0, 1, 1, 1, 1, 1].map((steps) => round.wait(steps).summary.hash);
  expect(new Set(hashes).size).toBe(6);
});

test("the hash is that of the classic canonical grid", () => {
  expect(draw(["P"]).summary.hash).toBe("f4f0ae2f");
});
