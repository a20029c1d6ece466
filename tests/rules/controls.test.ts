import { expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { draw } from "./picture.ts";

const { up, down, left, right, action, secondary } = Button;
const tap = (round, button) => round.send(button, button).send(0);

test.each([1, 2, 4, 7])("at speed %i, a tap of up to three ticks is one cell, whenever it comes", (speed) => {
  for (let start = 0; start < speed; start++) {
    for (const ticks of [1, 2, 3]) {
      const round = draw(["P...."], { speed }).ticks(start).hold(right, ticks).send(0).ticks(30);
      expect(round.picture).toEqual([" P..."]);
    }
  }
});

test("a held key walks a cell a step, and stops on release", () => {
  const round = draw(["P......"]).hold(right, 12);
  expect(round.picture).toEqual(["   P..."]);
  expect(round.send(0).ticks(20).picture).toEqual(["   P..."]);
});

test("four quick taps are four moves, in order, one a step", () => {
  const round = draw(["P..",
                      "..."]);
  for (const button of [right, down, right, up]) tap(round, button);
  expect(round.ticks(8).picture).toEqual(["  .",
                                          ".P."]);
  expect(round.ticks(8).picture).toEqual(["  P",
                                          ".  "]);
});

test("the queue holds four taps and no more", () => {
  const round = draw(["P......"], { speed: 20 });
  for (let i = 0; i < 6; i++) tap(round, right);
  expect(round.ticks(200).picture).toEqual(["    P.."]);
});

test("a tap into a wall does not hold up the next", () => {
  const round = draw(["XPO",
                      "..."]);
  for (const button of [up, left, right, down]) tap(round, button);
  expect(round.ticks(4).picture).toEqual(["X O",
                                          ".P."]);
});

test("a tap grabs if grab was down when it was made", () => {
  const round = draw([".P."]).send(action | right, right).send(0);
  expect(round.ticks(4).picture).toEqual([".P "]);
});

test("holding grab and a direction never walks", () => {
  expect(draw(["P..."]).hold(action | left, 1).hold(action | right, 20).picture).toEqual(["P .."]);
});

test("holding give-up for a second blows the digger up", () => {
  expect(draw([".P."]).hold(secondary, 30).picture).toEqual([".P."]);
  expect(draw([".P."]).hold(secondary, 32).picture).toEqual(["***"]);
});

test("letting go of give-up starts its second afresh", () => {
  expect(draw([".P."]).hold(secondary, 25).send(0).ticks(1).hold(secondary, 25).states).toEqual(["alive"]);
});

test("give-up that stays down costs one life only", () => {
  const round = draw([".P."]).hold(secondary, 400);
  expect([round.states, round.lives]).toEqual([["alive"], 2]);
});

test("taps made while down are not played on coming back", () => {
  const round = draw(["..P.."]).hold(secondary, 32);
  expect(tap(round, right).ticks(120).picture).toEqual([". P ."]);
});
