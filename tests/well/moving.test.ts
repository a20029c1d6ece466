import { describe, expect, test } from "vitest";
import { WellButton } from "#shared/games/well/controls.ts";
import { Piece } from "#shared/games/well/pieces.ts";
import { after, draw } from "./picture.ts";

const { left, right, softDrop, hardDrop, clockwise } = WellButton;

describe("shifting", () => {
  test("a tap is one cell, and each of a row of taps counts", () => {
    expect(after("llr.l", ["    11    ",
                           "    11    "]))
                 .toEqual(["  11      ",
                           "  11      "]);
  });

  test("the walls and the stack stop a piece", () => {
    const picture = [" 11  O    ",
                     " 11  O    "];
    expect(after("lll", picture)).toEqual(["11   O    ",
                                           "11   O    "]);
    expect(after("rrrr", picture)).toEqual(["   11O    ",
                                            "   11O    "]);
  });

  test("a piece slides under an overhang", () => {
    expect(after("ll", ["OO  1     ",
                        "  111     "]))
              .toEqual(["OO1       ",
                        "111       "]);
  });
});

describe("auto-repeat", () => {
  const AT_LEFT = ["11        ",
                   "11        ",
                   "          ",
                   "          "];

  test("a held key repeats five ticks after its press, and then at every second tick", () => {
    const round = draw(AT_LEFT).wait(2).hold(right, 12);
    expect(round.ticksOf("shifted")).toEqual([3, 8, 10, 12, 14]);
    expect(round.picture[0]).toBe("     11   ");
  });

  test("a key that is let go within five ticks is one cell", () => {
    expect(draw(AT_LEFT).hold(right, 5).wait(10).picture[0]).toBe(" 11       ");
  });

  test("it is the same when the key is reported as held only four ticks after its press, as a client does", () => {
    expect(draw(AT_LEFT).hold(0, 4, right).hold(right, 6, 0).ticksOf("shifted")).toEqual([1, 6, 8, 10]);
  });

  test("of two held keys the newer wins, and the older goes on when that is let go", () => {
    const round = draw(AT_LEFT).hold(right, 10).hold(left | right, 6, left);
    expect(round.picture[0]).toBe("  11      ");
    expect(round.hold(right, 4, 0).picture[0]).toBe("    11    ");
  });

  test("it carries over to the next piece without a pause", () => {
    const round = draw(["11        ",
                        "11        "], { top: true, next: [Piece.square] });
    round.hold(right, 6).hold(right, 4, hardDrop);
    expect(round.ticksOf("shifted")).toEqual([1, 6, 8, 10]);
    expect(round.picture[0]).toBe("      11  ");
  });

  test("turns and hard drops never repeat", () => {
    const round = draw(AT_LEFT).hold(clockwise | hardDrop, 20);
    expect([round.ticksOf("turned"), round.ticksOf("locked")]).toEqual([[1], [1]]);
  });
});

describe("turning", () => {
  const TEE = ["    1     ",
               "   111    ",
               "          "];

  test("clockwise", () => {
    expect(after("u", TEE)).toEqual(["    1     ",
                                     "    11    ",
                                     "    1     "]);
  });

  test("anticlockwise", () => {
    expect(after("U", TEE)).toEqual(["    1     ",
                                     "   11     ",
                                     "    1     "]);
  });

  test.each(Object.entries(Piece))("the %s is as it was after four turns, or one each way", (_, kind) => {
    const round = draw(Array(4).fill("          "), { top: true, next: [kind] }).play("D");
    const { picture } = round;
    expect([round.play("uuuu").picture, round.play("UUUU").picture, round.play("uU").picture]).toEqual([picture, picture, picture]);
    expect(round.events("turned")).toHaveLength(10);
  });

  test("a piece kicks off the left wall, either way", () => {
    const picture = ["1         ",
                     "11        ",
                     "1         "];
    expect(after("u", picture)).toEqual(["          ",
                                         "111       ",
                                         " 1        "]);
    expect(after("U", picture)).toEqual([" 1        ",
                                         "111       ",
                                         "          "]);
  });

  test("and off the right wall", () => {
    expect(after("u", ["         1",
                       "        11",
                       "         1"]))
             .toEqual(["        1 ",
                       "       111",
                       "          "]);
  });

  test.each(["u", "U"])("the bar kicks off either wall by up to two cells, on %s", (move) => {
    expect(after(move, Array(4).fill("1         "))).toContain("1111      ");
    expect(after(move, Array(4).fill("         1"))).toContain("      1111");
  });

  test("with room on both sides, a clockwise turn kicks left and an anticlockwise one right", () => {
    const picture = ["    1     ",
                     "   111    ",
                     "    O     "];
    expect(after("u", picture)).toEqual(["   1      ",
                                         "   11     ",
                                         "   1O     "]);
    expect(after("U", picture)).toEqual(["     1    ",
                                         "    11    ",
                                         "    O1    "]);
  });

  test("a piece kicks off the floor", () => {
    expect(after("u", ["          ",
                       "    1     ",
                       "   111    "]))
             .toEqual(["    1     ",
                       "    11    ",
                       "    1     "]);
  });

  test("so does the bar", () => {
    expect(after("U", ["          ",
                       "          ",
                       "          ",
                       "   1111   "]))
             .toEqual(Array(4).fill("    1     "));
  });

  test("a piece twists into a slot that it could not drop into", () => {
    expect(after("u", ["OOOO1     ",
                       "OOO 11OOOO",
                       "OOOO1OOOOO"]))
             .toEqual(["OOOO      ",
                       "OOO111OOOO",
                       "OOOO1OOOOO"]);
  });

  test("with no room anywhere near, it stays as it is", () => {
    const picture = Array(4).fill("OOOO1OOOO ");
    expect(after("uU", picture)).toEqual(picture);
  });

  test("a turn, a shift and a hard drop on one tick are all played, in that order", () => {
    expect(draw(TEE).hold(0, 1, clockwise | left | hardDrop).picture)
      .toEqual(["   O      ",
                "   OO     ",
                "   O      "]);
  });
});

describe("falling", () => {
  const BAR = ["   1111   ",
               "          ",
               "          "];

  test("a piece falls a row every 27 ticks at first", () => {
    expect([26, 27, 53, 54].map((ticks) => after(ticks, BAR).indexOf(BAR[0]))).toEqual([0, 1, 1, 2]);
  });

  test("a soft drop is one row, and locks nothing", () => {
    expect(after("d", BAR)).toEqual(["          ",
                                     "   1111   ",
                                     "          "]);
    expect(after("ddddd", BAR)[2]).toBe("   1111   ");
  });

  test("held, it goes on at a row a tick, while the piece shifts too", () => {
    const round = draw(BAR, { top: true }).hold(softDrop | left, 8);
    expect([round.ticksOf("lowered"), round.ticksOf("shifted")]).toEqual([[1, 6, 7, 8], [1, 6, 8]]);
  });

  test("a hard drop locks the piece at once, where its shadow is, and neither drop scores", () => {
    const round = draw(["   1111   ",
                        "          ",
                        "          ",
                        "          ",
                        "      O   "]);
    expect(round.shadows.slice(3)).toEqual(["   1111   ",
                                            "      O   "]);
    expect(round.play("dD").picture.slice(3)).toEqual(["   OOOO   ",
                                                       "      O   "]);
    expect([round.events("dropped")[0].value, round.summary.score]).toEqual([2, 0]);
  });
});
