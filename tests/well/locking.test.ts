import { describe, expect, test } from "vitest";
import { nextKind } from "#shared/games/well/falling.ts";
import { rowsToGo } from "#shared/games/well/goal.ts";
import { lockProgress } from "#shared/games/well/lock-delay.ts";
import { Piece } from "#shared/games/well/pieces.ts";
import { cellAt } from "#shared/games/well/stack.ts";
import { KIND, PIECES_LOCKED, ROWS, ROWS_CLEARED, WON_TICK } from "#shared/games/well/variables.ts";
import { after, draw } from "./picture.ts";

describe("the lock delay", () => {
  const LANDED = ["    11    ",
                  "    11    "];

  test("a piece locks half a second after it lands, in its own colour", () => {
    const round = draw(["    1     ",
                        "   111    "]).wait(15);
    expect([round.picture[1], lockProgress(round.state, 0, 13)]).toEqual(["   111    ", 0.8]);
    expect([round.wait(1).picture[1], round.state.cells[cellAt(3, 19)]]).toEqual(["   OOO    ", Piece.tee]);
  });

  test("a move starts it again, but a push against the wall does not", () => {
    expect(draw(LANDED).play(".........l").wait(20).ticksOf("locked")).toEqual([25]);
    expect(draw(["1111      "]).play(".........l").wait(20).ticksOf("locked")).toEqual([16]);
  });

  test("only twelve times", () => {
    expect(draw(LANDED).play(".l.r".repeat(15)).ticksOf("locked")).toEqual([2 * 12 + 15]);
  });

  test("a kick upward is one of the twelve, even before the delay has begun", () => {
    const round = draw(["    1     ",
                        "   111    "]).play(`u${".l.r".repeat(15)}`);
    expect(round.ticksOf("locked")).toEqual([1 + 2 * 11 + 15]);
  });

  test("a piece that gets lower has all twelve again", () => {
    const round = draw(["  11      ",
                        "  11      ",
                        "OOOO      "]).play(`.${"lr".repeat(6)}rrd${"rl".repeat(15)}`);
    expect(round.ticksOf("locked")).toEqual([16 + 12 + 15]);
  });

  test("a piece that slides off a ledge does not lock in the air", () => {
    expect(after(`.r${".".repeat(20)}`, ["   11     ",
                                         "   11     ",
                                         "OOOO      "]))
                               .toEqual(["    11    ",
                                         "    11    ",
                                         "OOOO      "]);
  });

  test.each(["u", "U", "uU", "uuU.l.r"])("kicking off the floor with %s cannot keep a piece up for ever", (moves) => {
    const round = draw(["   1111   "]).play(moves.repeat(200).slice(0, 200));
    expect(round.events("locked").length).toBeGreaterThan(0);
  });

  test("a hard drop that comes just after a piece locked by itself spares the next, and a later one does not", () => {
    expect(draw(LANDED).wait(16).play("D....D").ticksOf("locked")).toEqual([16]);
    expect(draw(LANDED).wait(16).play("......D").ticksOf("locked")).toEqual([16, 23]);
  });

  test("hard drops on ticks in a row each take a piece", () => {
    expect(draw(LANDED).play("DDD").ticksOf("locked")).toEqual([1, 2, 3]);
  });
});

describe("full rows", () => {
  test("clear, and what was above comes down by as many rows, with its gaps", () => {
    const round = draw(["O O      1",
                        "OOOOOOOOO1",
                        " OOOOOOOO1",
                        "OOOOOOOOO1",
                        "OOOO OOOOO"]).play("D");
    expect(round.picture).toEqual(["          ",
                                   "          ",
                                   "O O      O",
                                   " OOOOOOOOO",
                                   "OOOO OOOOO"]);
    expect(round.events("cleared")).toMatchObject([{ at: cellAt(0, 16), seat: 0, value: 0b101 }]);
  });

  test.each([[0, 0], [1, 1], [2, 4], [3, 9], [4, 16]])("%i at once score %i", (rows, score) => {
    const { summary, state } = draw([...Array(4 - rows).fill("         1"), ...Array(rows).fill("OOOOOOOOO1")]).play("D");
    expect([summary.score, summary.diamonds, state.vars[ROWS_CLEARED], state.vars[PIECES_LOCKED]]).toEqual([score, rows, rows, 1]);
  });

  test("quicken the fall at every tenth", () => {
    const rowsFallen = (rowsBefore) => {
      const round = draw(["OOOOOO1111"]);
      round.state.vars[ROWS] = rowsBefore;
      const { y } = round.play("D").summary.players[0];
      return [round.wait(110).summary.players[0].y - y, round.events("quickened").map(({ value }) => value)];
    };
    expect([8, 9, 10, 49].map(rowsFallen)).toEqual([[4, []], [5, [2]], [5, []], [11, [6]]]);
  });

  test("and at the top pace a piece falls a row a tick, however many more are cleared", () => {
    const round = draw(["OOOOOO1111"], { settings: "pace=13", next: [Piece.square] });
    round.state.vars[ROWS] = 9;
    expect([round.play("D").wait(7).summary.players[0].y, round.events("quickened")]).toEqual([7, []]);
  });
});

describe("new pieces", () => {
  test.each([
    ["bar",    ["          ", "   1111   "]],
    ["square", ["    11    ", "    11    "]],
    ["tee",    ["    1     ", "   111    "]],
    ["ess",    ["    11    ", "   11     "]],
    ["zed",    ["   11     ", "    11    "]],
    ["jay",    ["   1      ", "   111    "]],
    ["ell",    ["     1    ", "   111    "]],
  ])("the %s enters flat in the middle, as soon as the last has locked", (name, picture) => {
    expect(after("D", ["          ", "          "], { top: true, next: [Piece[name]] })).toEqual(picture);
  });

  test("each seven are one of each kind, shuffled anew, and each was the preview", () => {
    const round = draw(["          "]);
    const kinds = Array.from({ length: 70 }, () => {
      const [kind, preview] = [round.state.vars[KIND], nextKind(round.state, 0)];
      round.play("D").state.cells.fill(0);
      expect(round.state.vars[KIND]).toBe(preview);
      return kind;
    });
    const bags = Array.from({ length: 10 }, (_, bag) => kinds.slice(7 * bag, 7 * bag + 7));
    expect(bags.map((bag) => bag.toSorted().join(""))).toEqual(Array(10).fill("1234567"));
    expect(new Set(bags.map(String)).size).toBe(10);
  });
});

describe("the end", () => {
  const NEARLY_FULL = ["    11    ",
                       "    11    ",
                       "    OO    "];

  test("the round is lost when a new piece has no room", () => {
    const round = draw(NEARLY_FULL, { top: true }).play("D");
    expect([round.outcome, round.summary.players[0].state, round.ticksOf("toppedOut")]).toEqual(["dead", "down", [1]]);
  });

  test("a stack that reaches the top elsewhere does no harm", () => {
    expect(draw(["11        ",
                 "11        ",
                 "OO        "], { top: true }).play("D").outcome).toBe("playing");
  });

  test("a shielded player waits for room instead, until the shield ends", () => {
    const round = draw(NEARLY_FULL, { top: true });
    round.match.welcomeBack();
    expect([round.wait(50).outcome, round.summary.savedByShield]).toEqual(["playing", true]);
    expect(round.wait(10).outcome).toBe("dead");
  });

  test("a sprint is won at its rows", () => {
    const picture = ["OOOOOOOO11",
                     "OOOOOOOO11"];
    const short = draw(picture, { settings: "rows=3" }).play(".D");
    expect([short.outcome, rowsToGo(short.state)]).toEqual(["playing", 1]);
    const won = draw(picture, { settings: "rows=2" }).play(".D");
    expect([won.outcome, won.state.vars[WON_TICK]]).toEqual(["won", 2]);
  });

  test("a dig is won when the rubble is gone, and other rows do not count", () => {
    expect(draw(["OOOOOO1111",
                 "....... .."], { settings: "rubble=1" }).play("D").summary).toMatchObject({ diamonds: 0, quota: 1, score: 1 });
    expect(draw(["      111 ",
                 ".......1.."], { settings: "rubble=1" }).play("D").outcome).toBe("won");
  });

  test("time runs out, but a win on its last tick stands", () => {
    const late = draw(["          "], { settings: "time=1" }).wait(15);
    expect([late.summary.clock, late.wait(14).outcome, late.wait(1).outcome]).toEqual([500, "playing", "timeout"]);
    const won = draw(["      1111",
                      "          ",
                      "OOOOOO    "], { settings: "rows=1 time=1" }).wait(29).play("D");
    expect(won.outcome).toBe("won");
  });
});
