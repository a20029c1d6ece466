import { describe, expect, test } from "vitest";
import { copyState } from "#shared/core/state.ts";
import { MazeEvent } from "#shared/games/maze/events.ts";
import { outcomeOf } from "#shared/games/maze/team.ts";
import * as Var from "#shared/games/maze/variables.ts";
import { LESSONS } from "../../client/src/games/maze/lessons.ts";
import { lineOf } from "../../client/src/games/maze/lines.ts";
import { mazeResult } from "../../client/src/games/maze/result.tsx";
import { SHOWCASE } from "../../client/src/games/maze/showcase.ts";
import { COIN_TUNE, SOUNDS } from "../../client/src/games/maze/sounds.ts";
import { MazeSoundtrack } from "../../client/src/games/maze/soundtrack.ts";
import { DemoSource } from "../../client/src/sources/demo.ts";
import { roundOf } from "./maze-round.ts";

function roomOf({ match, state }, ownSeats = [0]) {
  const players = match.seats.map((seat) => ({ seat, name: ["Ann", "Bo"][seat] }));
  const own = ownSeats.map((seat) => players[seat]);
  const lobby = { players, phase: "playing", countdown: 0 };
  return { state, shown: state, tick: state.tick, lobby, own, isOwn: (player) => own.includes(player) };
}

describe("sound", () => {
  /** The names of what is heard, and a number for each note of the coins' tune. */
  function heard(round, ticks, { ownSeats, confirmed = round.state } = {}) {
    const names = [];
    const nameOf = (sound) => Object.keys(SOUNDS).find((name) => SOUNDS[name] === sound) ?? COIN_TUNE.indexOf(sound);
    const mixer = { request: (sound) => names.push(nameOf(sound)) };
    const hearing = { ...roomOf(round, ownSeats), mixer, confirmed };
    const soundtrack = new MazeSoundtrack();
    soundtrack.follow(hearing);
    round.play(ticks, () => {
      round.match.events.forEach((kind, at, detail) => void soundtrack.onEvent(hearing, kind, at, detail));
      soundtrack.follow(hearing);
    });
    return names;
  }

  test.each([
    ["the first player", [0], [0, "teammateCoin", 1, 2]],
    ["the second", [1], ["teammateCoin", 0, "teammateCoin", "teammateCoin"]],
    ["a spectator", [], [0, "teammateCoin", 1, 2]],
  ])("one player's coins play a tune for %s, and the others' tick", (_, ownSeats, sounds) => {
    const round = roundOf(["#P...#", "#.####", "#2.###"], ["r", "r"], "ghosts=0");
    expect(heard(round, 15, { ownSeats })).toEqual(sounds);
  });

  test("weak ghosts whimper, then warn three times, then flare up", () => {
    const sounds = heard(roundOf(["#.PO# G  #"], ["r"]), 170);
    expect(sounds).toEqual(["bigCoin", ...Array(6).fill("whimper"), "warning", "warning", "warning", "recovered"]);
  });

  test("the last ghost brings a shower of coins", () => {
    expect(heard(roundOf(["#.PO G#"], ["r"]), 30)).toEqual(["bigCoin", "ghostEaten", "award"]);
  });

  test("a catch is heard from the confirmed state, and a teammate's is unlike your own", () => {
    const caught = () => roundOf(["#.2P G#"], ["r", ""]);
    expect(heard(caught(), 8)).toEqual(["ownCatch"]);
    expect(heard(caught(), 8, { ownSeats: [1] })).toEqual(["teammateCatch"]);
    const round = caught();
    expect(heard(round, 8, { confirmed: copyState(round.state) })).toEqual([]);
  });
});

describe("the banner", () => {
  /** Each new line in turn. */
  function linesOf(round, ticks, ownSeats) {
    const lines = round.play(ticks, () => lineOf(roomOf(round, ownSeats))?.text.replace(/[\u2068\u2069]/g, ""));
    return lines.filter((line, tick) => line && line !== lines[tick - 1]);
  }

  test("counts a caught player back in, and tells a teammate", () => {
    const caught = () => roundOf(["#2 P  G#", "#.######", "#......#", "#......#"], ["r", "d"]);
    expect(linesOf(caught(), 60, [0])).toEqual([
      "A ghost caught you. Back in 2…",
      "A ghost caught you. Back in 1…",
      "No ghost can catch you for two seconds. Go!",
    ]);
    expect(linesOf(caught(), 60, [1])).toEqual(["Ann was caught!"]);
    expect(linesOf(caught(), 12, [0, 1])).toEqual(["Ann: A ghost caught you. Back in 2…"]);
  });

  test("says when there is no life to come back with", () => {
    const round = roundOf(["#2 P  G#", "#.######", "#......#", "#......#"], ["r", "d"]);
    round.state.vars[Var.LIVES] = 0;
    expect(linesOf(round, 60, [0])).toEqual(["The team has no lives left. Help the others with pings."]);
  });

  test("follows the ghosts' weakness, and counts the last coins", () => {
    expect(linesOf(roundOf(["#.PO# G  #"], ["r"]), 170)).toEqual([
      "2 coins to go!",
      "The ghosts are weak. Eat them!",
      "Look out: they are about to recover!",
      "One coin to go!",
    ]);
  });
});

test.each([
  ["#P.# G#", "", "Maze cleared!", { score: 1, seconds: 0, spentNoLife: true }],
  ["#.PO G#", "", "Every ghost eaten!", { score: 16, seconds: 0, spentNoLife: true }],
  ["#.P  G#", "lives=0", "The ghosts won", undefined],
  ["#.P# G#", "time=1", "Out of time", undefined],
])("the result of going right in %s %s is %s", (row, settings, title, run) => {
  const round = roundOf([row], ["r"], settings);
  round.play(30);
  expect([mazeResult.titleOf(roomOf(round), outcomeOf(round.state)), mazeResult.runOf(round.state)]).toEqual([
    title,
    run,
  ]);
});

/** Plays a scene until it starts over. */
function played(demo) {
  const source = new DemoSource(demo);
  const { state } = source;
  const { vars } = state;
  const events = [];
  source.watchers.add({ onEvent: (kind) => events.push(Object.keys(MazeEvent)[kind]) });
  for (let nowMs = 0; source.state === state && nowMs < 40_000; nowMs += 16) source.update(nowMs);
  expect(source.state).not.toBe(state);
  return {
    outcome: outcomeOf(state),
    news: events.filter((name) => name !== "coin" && name !== "awarded"),
    isAwarded: events.includes("awarded"),
    ghostsEaten: [vars[Var.GHOSTS_EATEN], vars[Var.GHOSTS_EATEN + 1]],
    livesSpent: vars[Var.LIVES_SPENT],
    x: vars[Var.POSITION] % state.width,
  };
}

const SHOWN = {
  coins: { outcome: "won", news: [] },
  caught: { outcome: "playing", news: ["caught", "entered"], livesSpent: 1 },
  bigCoin: { outcome: "won", news: ["bigCoin", "ghostEaten"], isAwarded: true },
  hunter: { outcome: "dead" },
  tunnel: { outcome: "won", x: 5 },
  team: { news: ["bigCoin", "ghostEaten"], ghostsEaten: [0, 1] },
};

test.each(Object.keys(LESSONS))("the lesson %s shows what it says", (name) => {
  expect(played(LESSONS[name])).toMatchObject(SHOWN[name]);
});

test("the home page's round is won by eating every ghost, with nobody caught", () => {
  const { news, ...round } = played(SHOWCASE);
  expect(round).toMatchObject({ outcome: "won", isAwarded: true, livesSpent: 0 });
  expect(news.filter((name) => name === "ghostEaten")).toHaveLength(6);
});
