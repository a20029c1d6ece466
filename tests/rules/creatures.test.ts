import { describe, expect, test } from "vitest";
import { ELEMENTS } from "#shared/games/cave/elements.ts";
import { DEATH_CAUSE } from "#shared/games/cave/variables.ts";
import { after, draw } from "./picture.ts";

describe("following the wall", () => {
  test("a firefly turns left where it can", () => {
    expect(after(1, ["   ",
                     " ^ ",
                     "   "]))
           .toEqual(["   ",
                     "<  ",
                     "   "]);
  });

  test("a butterfly turns right where it can", () => {
    expect(after(1, ["   ",
                     " n ",
                     "   "]))
           .toEqual(["   ",
                     "  )",
                     "   "]);
  });

  test("otherwise it goes straight on, one cell a step", () => {
    expect(after(2, [">   ", "####", "   ("])).toEqual(["  > ", "####", " (  "]);
  });

  test("blocked both ways, it stays and turns the other way", () => {
    expect([0, 1, 2, 3, 4].map((steps) => after(steps, ["^.n"])[0])).toEqual(["^.n", ">.(", "v.u", "<.)", "^.n"]);
  });

  test("so it goes round a pillar for ever", () => {
    const ring = ["v  ",
                  " B ",
                  "   "];
    expect(after(3, ring)).toEqual(["  v", " B ", "   "]);
    expect(after(3 + 7 * 12, ring)).toEqual(["  v", " B ", "   "]);
  });
});

describe("exploding", () => {
  test("a rock sets off a firefly, which leaves nothing but steel", () => {
    const picture = ["..O..",
                     ".. ..",
                     ".Bv#.",
                     ".XMD."];
    expect(after(2, picture))
           .toEqual([".. ..",
                     ".***.",
                     ".**#.",
                     ".***."]);
    expect(after(7, picture))
           .toEqual([".. ..",
                     ".   .",
                     ".  #.",
                     ".   ."]);
  });

  test("a butterfly leaves diamonds", () => {
    const picture = [".O.",
                     "# #",
                     ".u.",
                     "..."];
    expect(after(2, picture)).toEqual([". .", "#$#", "$$$", "$$$"]);
    expect(after(7, picture)).toEqual([". .", "#D#", "DDD", "DDD"]);
  });

  test("with short blasts, both kinds are over a step sooner", () => {
    expect([4, 5].map((steps) => after(steps, ["^A#nA"], { hasShortBlasts: true })[0])).toEqual(["**#$$", "  #DD"]);
    expect(after(5, ["^A#nA"])).toEqual(["**#$$"]);
  });

  test("a creature that is caught does not explode in turn", () => {
    expect(after(1, ["A^n.."])).toEqual(["***.."]);
  });

  test("a digger beside it sets it off, even one who has only just got there; one at its corner does not", () => {
    expect(after("r", ["P.^.."])).toEqual([" ***."]);
    expect(after(4, ["P..",
                     ".^."]))
           .toEqual(["P..",
                     ".^."]);
  });
});

describe("with a team", () => {
  test("a creature's explosion kills every digger in it, and says what it was", () => {
    const round = draw(["2...",
                        "Pn.3"]).wait(1);
    expect([round.picture, round.states]).toEqual([["$$$.", "$$$3"], ["down", "down", "alive"]]);
    expect(ELEMENTS[round.match.state.vars[DEATH_CAUSE + 1]].name).toBe("butterfly");
  });

  test("leaving as it comes near is no escape", () => {
    const round = draw(["P#>    2....."]).wait(2);
    round.match.leave(1);
    round.wait(20).match.join();
    expect(round.wait(1).states).toEqual(["alive", "down"]);
  });

  test("nobody enters where a creature could soon be, but dirt is cover", () => {
    expect(after(0, ["P.      <"], { diggers: 3 })).toEqual(["P2      <"]);
    expect(after(0, ["P..<"], { diggers: 3 })).toEqual(["P2.<"]);
  });
});
