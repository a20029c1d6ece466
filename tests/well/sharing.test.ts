import { describe, expect, test } from "vitest";
import { nextKind } from "#shared/games/well/falling.ts";
import { Piece } from "#shared/games/well/pieces.ts";
import { KIND, ROWS_CLEARED } from "#shared/games/well/variables.ts";
import { after, draw } from "./picture.ts";

const SQUARES = Array(4).fill(Piece.square);
const blank = (width) => Array(2).fill(" ".repeat(width));

test.each([
  "    11    ",
  "   11     22  ",
  "  11    22    33  ",
  "  11   22    33   44  ",
])("each player widens the well by four, and has a lane: %j", (row) => {
  expect(after(["D", "D", "D", "D"], blank(row.length), { top: true, next: SQUARES })).toEqual([row, row]);
});

test("a player's pieces come in the same order whatever teammates do", () => {
  const dealt = (teammate) => draw(blank(14)).play("D.D.D.D.D", teammate).events("entered").filter(({ seat }) => seat === 0);
  expect(dealt("DDDDDD")).toEqual(dealt(""));
  expect(dealt("")).toHaveLength(5);
});

describe("falling pieces", () => {
  test("block each other's shifts, and say so", () => {
    const round = draw(["   11 22      ",
                        "   11 22      "]).play("rr");
    expect(round.picture).toEqual(["    1122      ",
                                   "    1122      "]);
    expect(round.events("blocked")).toMatchObject([{ tick: 2, seat: 0, value: 1 }]);
  });

  test("kick off each other as off a wall", () => {
    expect(after("u", ["  221         ",
                       "  2211        ",
                       "    1         "]))
             .toEqual(["  22          ",
                       "  22111       ",
                       "     1        "]);
  });

  const STACKED = ["  1111        ",
                   "              ",
                   "    22        ",
                   "    22        ",
                   "              ",
                   "              "];

  test("never lock on one another: a hard drop stops on a teammate's piece, as its shadow shows", () => {
    const round = draw(STACKED);
    const resting = ["              ",
                     "  1111        ",
                     "    22        ",
                     "    22        ",
                     "              ",
                     "              "];
    expect(round.shadows[1]).toBe(resting[1]);
    expect(round.play("D").wait(20).play("dD").picture).toEqual(resting);
    expect(round.events("locked")).toEqual([]);
  });

  test("the upper one falls on when the lower has gone", () => {
    expect(after(["D..D", ".rr"], STACKED).slice(2)).toEqual(["      22      ",
                                                              "      22      ",
                                                              "              ",
                                                              "  OOOO        "]);
  });

  test("a chain of them locks from the bottom up, each after its own delay", () => {
    const round = draw(["1111              ",
                        "  2222            ",
                        "    3333          "]).wait(50);
    expect(round.events("locked").map(({ seat, tick }) => [seat, tick])).toEqual([[2, 16], [1, 32], [0, 48]]);
  });

  test("one that rests on the stack as well as on a teammate's does lock", () => {
    expect(after("D", ["1111          ",
                       "O 22          ",
                       "O 22          "]))
             .toEqual(["OOOO          ",
                       "O 22          ",
                       "O 22          "]);
  });

  test("two that are hooked together still come down", () => {
    expect(after(27 * 3, ["222           ",
                          "1 2           ",
                          "111           ",
                          "              "]).map((row) => row.replace(/\d/g, "O")))
                .toEqual(["              ",
                          "OOO           ",
                          "O O           ",
                          "OOO           "]);
  });

  test("fill no row", () => {
    expect(draw(["OOOOOO11112222"]).play("D").summary.score).toBe(0);
  });
});

describe("a clear", () => {
  test("brings a teammate's piece down with the stack around it, and is its maker's row and the team's point", () => {
    const round = draw(["OOO           ",
                        "11            ",
                        "11O           ",
                        "OOOOOOOOOO2222"]).play("", "D");
    expect(round.picture).toEqual(["              ",
                                   "OOO           ",
                                   "11            ",
                                   "11O           "]);
    expect([round.summary.score, round.state.vars[ROWS_CLEARED], round.state.vars[ROWS_CLEARED + 1]]).toEqual([1, 0, 1]);
  });

  test("does not give the piece that it brings down its twelve moves again", () => {
    const round = draw(["11            ",
                        "11            ",
                        "OOOOOOOOOO2222"]).play(".r.l".repeat(15), "......D");
    expect(round.events("locked").map(({ seat, tick }) => [seat, tick])).toEqual([[1, 7], [0, 2 * 12 + 15]]);
  });

  test("leaves a piece that is below it where it is", () => {
    expect(after(["", "D"], ["O             ",
                             "OOOOOOOOOO2222",
                             "1111       OOO"]))
                   .toEqual(["              ",
                             "O             ",
                             "1111       OOO"]);
  });

  test("moves a piece between two cleared rows by one, and one above both by two", () => {
    expect(after(["", "", "D"], ["2222             3",
                                 "OOOOOOOOOOOOOOOOO3",
                                 "1111             3",
                                 "OOOOOOOOOOOOOOOOO3"]))
                       .toEqual(["                  ",
                                 "                  ",
                                 "2222             O",
                                 "1111             O"]);
  });
});

describe("a new piece whose place a teammate's piece has taken", () => {
  const TAKEN = ["11 22         ",
                 "11 22         ",
                 "              "];

  test("waits, and is no game over", () => {
    const round = draw(TAKEN, { top: true, next: SQUARES }).play("D").wait(10);
    expect([round.outcome, round.picture[0], nextKind(round.state, 0)]).toEqual(["playing", "   22         ", Piece.square]);
    expect(round.play("", "rr").picture[0]).toBe("   1122       ");
  });

  test("then makes the shifts and turns that were pressed meanwhile, but no drop", () => {
    expect(after(["DlluD...", ".....D"], TAKEN, { top: true, next: [Piece.tee, Piece.square] }))
      .toEqual([" 1        22  ",
                " 11       22  ",
                " 1            "]);
  });

  test("but forgets them if its player is away meanwhile", () => {
    const round = draw(TAKEN, { top: true, next: SQUARES }).play("Dll");
    round.match.setAway(0, true);
    round.wait(1).match.setAway(0, false);
    expect(round.play("", "rr.").picture[0]).toBe("   1122       ");
  });
});

describe("a player who is away", () => {
  test("has no piece in the way or piling up, keeps the well's width, and comes back to the same piece", () => {
    const round = draw(["  1122        ",
                        "  1122        "]);
    round.match.setAway(1, true);
    expect(round.play("rrD").picture[1]).toBe("    OO        ");
    expect(round.wait(600).events("locked").filter(({ seat }) => seat === 1)).toEqual([]);
    round.match.setAway(1, false);
    expect(round.wait(1).events("entered").at(-1)).toMatchObject({ seat: 1, value: Piece.square });
  });

  test("loses nothing when their lane is full", () => {
    const round = draw(["  11   OOOOOOO",
                        "  11   OOOOOOO"], { top: true });
    round.match.setAway(1, true);
    expect([round.wait(30).outcome, round.summary.savedByShield]).toEqual(["playing", false]);
  });
});

describe("joining and leaving", () => {
  test("a newcomer widens the well at once, and outside a dig the rubble gets no new gap", () => {
    const round = draw(["OO        ",
                        "... ......"]);
    round.match.join();
    expect(round.wait(1).picture).toEqual(["OO            ",
                                           "... .........."]);
    expect([round.events("resized")[0].value, round.events("entered")[0].seat]).toEqual([14, 1]);
  });

  const afterLeaving = (picture) => {
    const round = draw(picture);
    round.match.leave(1);
    return round.wait(1);
  };

  test("the well narrows again when one leaves", () => {
    expect(afterLeaving(["OO        2222",
                         "... .........."]).picture)
               .toEqual(["OO        ",
                         "... ......"]);
  });

  test.each([
    ["throw away a block", "OO          O "],
    ["throw away a gap",   "... ....... .."],
    ["fill a row",         "OOOOOOOOOO    "],
    ["cut a piece",        "        1111  "],
  ])("but not if that would %s", (_, row) => {
    expect(afterLeaving([row]).picture).toEqual([row]);
  });

  test("then it narrows as soon as it can, and until then has one lane", () => {
    const round = afterLeaving(["1111OOOOOOOOOO"]);
    expect(round.play("D").events("entered")[0].at).toBe(7);
    expect(round.wait(1).picture).toEqual(["          "]);
  });

  test("leaving and joining again is no way to another piece", () => {
    const round = afterLeaving(["        2222  "]);
    round.match.join();
    expect(round.wait(1).state.vars[KIND + 1]).toBe(Piece.bar);
  });
});
