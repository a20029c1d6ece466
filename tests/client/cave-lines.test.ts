// What the banner tells each player as a round goes on.

import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { FRIENDLY_STUN, LIVES } from "#shared/games/cave/variables.ts";
import { Watchers } from "#shared/net/watcher.ts";
import { deathLine } from "../../client/src/games/cave/death-line.ts";
import { Lately } from "../../client/src/games/cave/lately.ts";
import { ownLine, teamLine } from "../../client/src/games/cave/lines.ts";
import { draw } from "../rules/picture.ts";

const NAMES = ["Ann", "Bo"];

/** `lines()` gives the line at each seat's own screen. */
function told(picture, vars = {}) {
  const round = draw(picture);
  const { match } = round;
  const { state, tick } = match;
  Object.assign(state.vars, vars);
  const source = { state, tick: 0 };
  const lately = new Lately(source);
  const watchers = new Watchers();
  watchers.add(lately);
  match.tick = () => {
    tick();
    source.tick = state.tick;
    watchers.tell(match.events, 0);
  };
  const players = match.seats.map((seat) => ({ seat, name: NAMES[seat] }));
  const lineAt = (own) => {
    const room = { ...source, own, lobby: { players } };
    return (ownLine(room, lately) ?? teamLine(room, 0))?.text.replace(/[\u2068\u2069]/g, "");
  };
  return Object.assign(round, { lately, lineAt, lines: () => players.map((player) => lineAt([player])) });
}

describe("after a fall", () => {
  const FALL = ["O####", " ####", "P   2"];

  test("one learns of the ghost and the other of the lantern, and both of the rescue", () => {
    const round = told(FALL).wait(4);
    expect(round.lines()).toEqual([
      "A falling rock crushed you. You float on as a ghost.",
      "Ann is down! Reach the lantern in 10 s to save a life.",
    ]);
    expect(round.lineAt([])).toBe("Ann is down!");
    expect(round.wait(24).lines()[0]).toMatch(/^Scout and ping as a ghost. Back in 7 s/);
    expect(round.play("", "lll.").lines()).toEqual(["Rescued by Bo!", "You rescued Ann!"]);
    expect(round.wait(24).lines()).toEqual([undefined, undefined]);
  });

  test("with no lives, the ghost waits and then carries its lantern", () => {
    const round = told(FALL, { [LIVES]: 0 }).wait(28);
    expect(round.lines()).toEqual([
      "No lives left: scout and ping until rescued. In 7 s you can carry your lantern.",
      "Ann is down! Reach the lantern to bring them back.",
    ]);
    expect(round.wait(60).lines()).toEqual([expect.stringMatching(/^You carry/), expect.stringMatching(/Meet up/)]);
  });

  test("a lone digger can still read why once it is back", () => {
    const round = told(["O   ", "    ", "P   "]).wait(24);
    expect([round.states, round.lines()]).toEqual([["alive"], ["A falling rock crushed you."]]);
    expect(round.wait(10).lines()).toEqual([undefined]);
  });
});

test("a stun is explained to the one who is stunned", () => {
  const round = told(["#O", "P.", "#2"], { [FRIENDLY_STUN]: 1 }).play("R...");
  expect(round.lines()).toEqual([undefined, expect.stringMatching(/only stunned you/)]);
});

test("straining alone brings a hint, which goes once the boulder moves", () => {
  const round = told(["2PW "]).play("r");
  expect(round.lines()).toEqual([expect.stringMatching(/^Too heavy for one/), undefined]);
  expect(round.play("r", "r").lines()).toEqual([undefined, undefined]);
});

test.each([
  ["PrY", "This lock needs the yellow star key."],
  ["P T", "This lock needs the teal clover key."],
  ["PrR", undefined],
])("walking up to the lock in %j brings %j", (row, line) => {
  const round = told([row]);
  round.lately.onButtons(0, { held: Button.right, pressed: Button.right });
  expect(round.play("r").lines()).toEqual([line]);
});

test.each([
  [["PDX"], 0, "The exit is open!"],
  [["PDH", "X##"], 0, "The exit is open!"],
  [["PDH"], 0, "The exit is open, but it looks like a wall. Feel for it!"],
  [["PDX"], 200, undefined],
])("with the quota met in %j, a player who came at tick %i reads %j", (picture, arrivedTick, line) => {
  const { state } = draw(picture, { quota: 1 }).play("r").wait(60).match;
  const own = [{ seat: 0 }];
  expect(teamLine({ state, tick: state.tick, own, lobby: { players: own } }, arrivedTick)?.text).toBe(line);
});

describe("the line after a death names the killer", () => {
  test.each([
    [["O", " ", "P"], "A falling rock crushed you."],
    [["D", " ", "P"], "A falling diamond crushed you."],
    [["W", " ", "P"], "A heavy boulder crushed you."],
    [["E P"], "A wanderer caught you."],
    [["C.P"], "A chaser caught you."],
    [["> P"], "A firefly blew up beside you."],
    [["P ("], "A butterfly blew up beside you."],
    [["P###V<"], "A creature touched the voodoo doll."],
  ])("%j", (picture, line) => {
    const round = draw(picture, { lives: 0, chase: 100 }).wait(12);
    expect([round.states, deathLine(round.match.state, 0)]).toEqual([["down"], line]);
  });
});
