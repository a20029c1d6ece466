import { describe, expect, test } from "vitest";
import { after, draw } from "./picture.ts";

describe("a brick wall", () => {
  test("stops a digger, and things roll off it", () => {
    expect(after("rr", [".O ",
                        "PB "]))
           .toEqual([".  ",
                     "PBO"]);
  });

  test("is the only wall that is round", () => {
    const picture = [" O O O O O ",
                     " # M | G V "];
    expect(after(3, picture)).toEqual(picture);
  });
});

describe("a magic wall", () => {
  test("turns a falling rock into a diamond, and a falling diamond into a rock", () => {
    expect(after(2, ["OD",
                     "  ",
                     "MM",
                     "  "]))
           .toEqual(["  ",
                     "  ",
                     "MM",
                     "DO"]);
  });

  test("holds what only rests on it", () => {
    expect(after(5, ["O", "M", " "])).toEqual(["O", "M", " "]);
  });

  test("swallows what has no room to come out", () => {
    expect(after(2, ["O", " ", "M", "."])).toEqual([" ", " ", "M", "."]);
  });

  const TWO_DROPS = ["#O",
                     "# ",
                     "O ",
                     "  ",
                     "MM",
                     "  "];

  test("works from the first fall until its time is up, for all the walls at once", () => {
    const secondComesThrough = (magicTime) => after(4, TWO_DROPS, { magicTime, speed: 15 }).at(-1);
    expect([1, 2, Infinity].map(secondComesThrough)).toEqual(["D ", "DD", "DD"]);
  });

  test("can wait for the start before its time runs", () => {
    const rules = { magicTime: 1, speed: 15, hatches: true, hatchSteps: 9, magicWaitsForStart: true };
    expect(after(4, [...TWO_DROPS, "P."], rules).at(-2)).toBe("DD");
  });

  test("crushes whichever digger stands under what comes out", () => {
    expect(draw(["O..", " ..", "M..", " ..", "2.P"]).wait(3).states).toEqual(["alive", "down"]);
  });

  test("so nobody enters there", () => {
    expect(after(0, ["#O#",
                     "# #",
                     "#M#",
                     "P  "], { diggers: 2 }).at(-1)).toBe("P 2");
  });
});

describe("an expanding wall", () => {
  test("of the sideways kind grows one cell a turn, left first", () => {
    expect([1, 2].map((steps) => after(steps, ["  -  ", "     "]))).toEqual([[" --  ", "     "], ["---- ", "     "]]);
  });

  test("of the upright kind grows up first", () => {
    expect([1, 2].map((steps) => after(steps, ["  ", "| ", "  "]))).toEqual([["| ", "| ", "  "], ["| ", "| ", "| "]]);
  });

  test("of the four-way kind fills every empty side at once, but never dirt", () => {
    expect(after(1, ["   ",
                     " +.",
                     "   "]))
           .toEqual([" + ",
                     "++.",
                     " + "]);
  });

  test("closes behind a digger, and can part a team", () => {
    expect(after(["uu.", ""], ["#.#",
                               "-.#",
                               "#P2"]))
           .toEqual(["#P#",
                     "--#",
                     "# 2"]);
  });
});

describe("a hidden exit", () => {
  test("opens and is taken like any exit, but announces nothing", () => {
    const round = draw(["D2PH"], { quota: 1 });
    expect(round.play("r").picture).toEqual(["D2PH"]);
    expect(round.play(".r", "L").outcome).toBe("won");
    expect(round.events.map(([name]) => name)).toEqual(["collected", "exited"]);
    expect(round.play("", "rr").states).toEqual(["out", "out"]);
  });
});

describe("stages", () => {
  test("a forming rock and forming steel take four steps, and blasts five", () => {
    expect([3, 4, 5].map((steps) => after(steps, ["&%*$"])[0])).toEqual(["&%*$", "O#*$", "O# D"]);
  });
});
