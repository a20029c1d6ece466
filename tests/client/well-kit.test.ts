// What a well sounds like, and what its banner and its result say.

import { describe, expect, test } from "vitest";
import { lineOf, News } from "../../client/src/games/well/lines.ts";
import { STYLES } from "../../client/src/games/well/music-styles.ts";
import { wellResult } from "../../client/src/games/well/result.tsx";
import { SOUNDS } from "../../client/src/games/well/sounds.ts";
import { WellSoundtrack } from "../../client/src/games/well/soundtrack.ts";
import { FOUR_ROWS, HIGH_STACK, wellOf } from "./well-round.ts";

const PLAYERS = [
  { seat: 0, name: "Ada" },
  { seat: 1, name: "Bo" },
];
const wait = (ticks) => ".".repeat(ticks);

describe("sound", () => {
  /** What seat 0 hears of some moves. */
  function heard(round, ...moves) {
    const requests = [];
    const nameOf = (sound) => Object.keys(SOUNDS).find((name) => SOUNDS[name] === sound);
    const mixer = { request: (sound, placing) => requests.push({ name: nameOf(sound), ...placing }) };
    const { state } = round.match;
    const hearing = { mixer, state, confirmed: state, own: [PLAYERS[0]] };
    const soundtrack = new WellSoundtrack();
    soundtrack.follow(hearing);
    round.watchers.add({ onEvent: (...event) => soundtrack.onEvent(hearing, ...event) });
    round.play(...moves);
    soundtrack.follow(hearing);
    return requests;
  }

  test.each([
    ["", "lduU", "shift lower clockwise anticlockwise"],
    [FOUR_ROWS, "urrrrD", "clockwise shift shift shift shift slam lock fourRows"],
    ["seed=3\n#O         #\n#OOO    OOO#\n############", "D", "slam lock oneRow"],
    [HIGH_STACK, ".", ""],
    [HIGH_STACK, "D", "slam lock warning"],
    [HIGH_STACK, "DD", "slam lock slam lock topOut"],
  ])("case %#", (level, moves, names) => {
    expect(
      heard(wellOf(level), moves)
        .map(({ name }) => name)
        .join(" "),
    ).toBe(names);
  });

  test("a teammate's drop is quieter and from its side, and its shifts are silent", () => {
    const [own, teammate, ...rest] = heard(wellOf("", 2), ".D", "rD").filter(({ name }) => name !== "lock");
    expect([own.name, teammate.name, rest]).toEqual(["slam", "slam", []]);
    expect([own.gain > teammate.gain, own.pan < 0, teammate.pan > 0]).toEqual([true, true, true]);
  });

  test("the music quickens with the pace", () => {
    const styles = [1, 4, 8].map((pace) => new WellSoundtrack().styleOf(wellOf(`pace=${pace}`).match.state));
    expect(styles).toEqual(Object.values(STYLES).sort((a, b) => b.pulseSeconds - a.pulseSeconds));
  });
});

describe("the banner", () => {
  function lineAfter(round, ...moves) {
    const { state } = round.match;
    const news = new News(state);
    round.watchers.add(news);
    round.play(...moves);
    return lineOf({ state, tick: state.tick, own: [PLAYERS[0]], lobby: { players: PLAYERS } }, news)?.text;
  }

  test.each([
    [undefined, "", "D"],
    ["Four at once, for 16 points!", FOUR_ROWS, "urrrrD"],
    [undefined, FOUR_ROWS, `urrrrD${wait(90)}`],
    ["2 rows to go!", `rows=6 ${FOUR_ROWS}`, `urrrrD${wait(90)}`],
    ["The stack is near the top. Keep the way in clear!", HIGH_STACK, "."],
  ])("says %j (case %#)", (line, level, moves) => {
    expect(lineAfter(wellOf(level), moves)).toBe(line);
  });

  test("names the teammate who is in your way, but not when you are in theirs", () => {
    expect(lineAfter(wellOf("", 2), "rrrrrrr", wait(7))).toBe("\u2068Bo\u2069’s piece is in the way.");
    expect(lineAfter(wellOf("", 2), wait(7), "lllllll")).toBeUndefined();
  });
});

test.each([
  ["Game over", { score: 0 }, HIGH_STACK, "DD"],
  ["Game over", undefined, `rows=40 ${HIGH_STACK}`, "DD"],
  ["4 rows cleared!", { score: 16, seconds: 1 }, `rows=4 ${FOUR_ROWS}`, `${wait(30)}urrrrD`],
  ["Dug out!", { score: 16, seconds: 0 }, FOUR_ROWS.replaceAll("OOOOOOOOO", wait(9)), "urrrrD"],
  ["Out of time", undefined, "rows=40 time=1", wait(30)],
])("the result %j keeps the run %j", (title, run, level, moves) => {
  const { game, state } = wellOf(level).play(moves).match;
  expect(wellResult.titleOf({ state }, game.outcome(state))).toBe(title);
  expect(wellResult.runOf(state)).toEqual(run && expect.objectContaining(run));
});

test.each([
  ["its player", [1], "Your next piece had no room to come in."],
  ["a teammate", [0], "\u2068Bo\u2069’s next piece had no room to come in."],
  ["two at one screen", [0, 1], "\u2068Bo\u2069’s next piece had no room to come in."],
  ["a spectator", [], "\u2068Bo\u2069’s next piece had no room to come in."],
])("a team's game over says whose piece had no room, to %s", (_, seats, reason) => {
  const { state } = wellOf("", 2).play(wait(60), "D".repeat(60)).match;
  const own = seats.map((seat) => PLAYERS[seat]);
  expect(wellResult.whyTeamLost({ state, own, lobby: { players: PLAYERS } })).toBe(reason);
});
