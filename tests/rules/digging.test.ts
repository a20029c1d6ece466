import { expect, test } from "vitest";
import { after, draw } from "./picture.ts";

test("a digger digs through dirt, one cell a step", () => {
  expect(after("rrdl", ["P...",
                        "...."]))
              .toEqual(["   .",
                        ".P ."]);
});

test("a digger who moves ahead of the scan does not move again in that step", () => {
  expect(after("r", ["P..."])).toEqual([" P.."]);
  expect(after("d", ["P",
                     ".",
                     "."]))
           .toEqual([" ",
                     "P",
                     "."]);
});

test("steel and a closed exit stop a digger", () => {
  expect(after("rl", ["XP#"])).toEqual(["XP#"]);
});

test("a grab digs or collects beside the digger, who stays", () => {
  expect(after("RLD", ["DP.",
                       "..."]))
             .toEqual([" P ",
                       ". ."]);
});

test("a rock is pushed sideways into empty space, every time", () => {
  expect(after("rrr", ["PO   "])).toEqual(["   PO"]);
  expect(after("ll", ["  OP"])).toEqual(["OP  "]);
});

test("a rock cannot be pushed into dirt, a rock or a teammate", () => {
  expect(after("r", ["PO."])).toEqual(["PO."]);
  expect(after("r", ["POO "])).toEqual(["POO "]);
  expect(after("r", ["PO2"])).toEqual(["PO2"]);
});

test("a rock cannot be pushed up or down", () => {
  expect(after("u", [" ",
                     "O",
                     "P"]))
           .toEqual([" ",
                     "O",
                     "P"]);
  expect(after("d", ["P",
                     "O",
                     " "]))
           .toEqual(["P",
                     " ",
                     "O"]);
});

test("a grab pushes a rock too", () => {
  expect(after("R", ["PO "])).toEqual(["P O"]);
});

test("a pushed rock does not fall in the same step", () => {
  expect(after("r", ["PO ",
                     "## "]))
           .toEqual([" PO",
                     "## "]);
  expect(after("r.", ["PO ",
                      "## "]))
            .toEqual([" P ",
                      "##O"]);
});

test("a falling rock cannot be pushed", () => {
  expect(after(".r", [".O.",
                      "P  ",
                      ". ."]))
            .toEqual([". .",
                      "P  ",
                      ".O."]);
});

test("a diamond that has just moved cannot be collected", () => {
  expect(after("r", [".D",
                     "P ",
                     ". "]))
           .toEqual([". ",
                     "PD",
                     ". "]);
});

test("a rock that has just been pushed cannot be pushed again in that step", () => {
  expect(after(["r", "l"], ["PO 2"])).toEqual([" PO2"]);
});

test("two who walk into each other swap places", () => {
  expect(after(["r", "l"], [".P2."])).toEqual([".2P."]);
  expect(after(["d", "u"], ["P",
                            "2"]))
                  .toEqual(["2",
                            "P"]);
  expect(after(["l", "r"], [".2P."])).toEqual([".P2."]);
});

test("a teammate who stands still, or only grabs, is in the way", () => {
  expect(after(["r", "."], ["P2."])).toEqual(["P2."]);
  expect(after(["r", "L"], ["P2."])).toEqual(["P2."]);
});

test("a line of diggers walks as one, whichever way it heads", () => {
  expect(after(["r", "r", "r"], ["P23.."])).toEqual([" P23."]);
  expect(after(["l", "l", "l"], ["..P23"])).toEqual([".P23 "]);
});

test("of two who want one cell, the first in the scan gets it", () => {
  expect(after(["l", "r"], ["2.P"])).toEqual([" 2P"]);
});

test("a teammate who is made to go first still moves only once", () => {
  expect(after(["r", "R"], ["P2O  "])).toEqual(["P2 O "]);
  expect(after(["d", "r"], ["P..",
                            "2.."]))
                  .toEqual([" ..",
                            "P2."]);
});

test("a diamond that two want is counted once", () => {
  expect(draw(["PD2"]).play("r", "l").summary.diamonds).toBe(1);
});
