import { describe, expect, test } from "vitest";
import { WellButton } from "#shared/games/well/controls.ts";
import { WellTeammate } from "#shared/games/well/teammate/teammate.ts";
import { PIECES_LOCKED } from "#shared/games/well/variables.ts";
import { well } from "#shared/games/well/well.ts";
import { Match } from "#shared/net/match.ts";
import { playWithBots } from "./bots.ts";
import { draw, levelOf } from "./picture.ts";

/** The first seat is a bot's, and any other is that of a person who presses nothing. */
function afterOnePiece(picture) {
  const round = draw(picture);
  playWithBots(round.match, [0], () => round.state.vars[PIECES_LOCKED] === 1);
  return round;
}

test("it turns a piece and takes it to where it clears rows", () => {
  expect(afterOnePiece(["   1111   ",
                        "          ",
                        "          ",
                        "          ",
                        "          ",
                        "OOOOOOOO O",
                        "OOOOOOOO O",
                        "OOOOOOOO O"]).summary.score).toBe(9);
});

test("it keeps to its own lane when a person's is no better", () => {
  const { picture } = afterOnePiece(["        11    ",
                                     "        11    ",
                                     "              ",
                                     "              ",
                                     "              ",
                                     "              "]);
  expect(picture.at(-1)).toBe("OO            ");
});

test("it leaves a person the gap that their piece is over", () => {
  const { picture } = afterOnePiece(["     22       ",
                                     "     22       ",
                                     "              ",
                                     "  11          ",
                                     "  11          ",
                                     "              ",
                                     "              ",
                                     "OOOOO  OOOOOOO",
                                     "OOOOO  OOOOOOO"]);
  expect(picture.slice(-2)).toEqual(Array(2).fill("OOOOO  OOOOOOO"));
});

test("it does not hurry while its lane is far fuller than a person's", () => {
  const above = ["11            ", "11            ", "              ", "              ", "              "];
  expect(afterOnePiece([...above, ...Array(2).fill("  OOOOO       ")]).events("dropped")).toHaveLength(1);
  expect(afterOnePiece([...above, ...Array(5).fill("OOOOOOO       ")]).events("dropped")).toEqual([]);
});

test("in a dig it fills a gap even under a person's piece", () => {
  const round = draw(["     22       ",
                      "     22       ",
                      "              ",
                      "  11          ",
                      "  11          ",
                      "              ",
                      "              ",
                      ".....  .......",
                      ".....  ......."], { settings: "rubble=2" });
  playWithBots(round.match, [0], () => round.state.vars[PIECES_LOCKED] === 1);
  expect(round.outcome).toBe("won");
});

describe("in twelve seconds", () => {
  /** The second seat drops a piece where it enters, so many times. */
  function piecesBeside(drops, prepare = () => {}) {
    const match = new Match(well, levelOf("rows=40"), [0, 1], 1);
    const { state } = match;
    prepare(match);
    playWithBots(match, [0], () => {
      const isDue = drops > 0 && state.tick % (360 / drops) === 30;
      if (isDue) match.receive(1, { tick: state.tick + 1, held: 0, pressed: WellButton.hardDrop });
      return state.tick === 360;
    });
    return state.vars[PIECES_LOCKED];
  }

  test("it places a piece for each of a person's, and one more at most", () => {
    expect(piecesBeside(6)).toBeOneOf([6, 7]);
  });

  test("it places one every five seconds beside a person who does nothing", () => {
    expect(piecesBeside(0)).toBe(3);
  });

  test("it does not wait for a person who is away", () => {
    expect(piecesBeside(0, (match) => match.setAway(1, true))).toBeGreaterThan(7);
  });
});

test("it taps six times a second at most, however often it is asked, and looks at a new round first", () => {
  const bot = new WellTeammate(0);
  const tapTicks = () => {
    const { state } = draw(["          "]);
    return Array.from({ length: 40 }, (_, call) => call >> 1).filter((tick) => bot.play(Object.assign(state, { tick }), [0]));
  };
  expect([tapTicks(), tapTicks()]).toEqual(Array(2).fill([9, 14, 19]));
});

test.each([[[0]], [[0, 1, 2, 3]]])("bots in the seats %j clear ten rows, and dig", (seats) => {
  for (const settings of ["rows=10", "rubble=3"]) {
    expect(well.outcome(playWithBots(new Match(well, levelOf(settings), seats, 1), seats).state)).toBe("won");
  }
});
