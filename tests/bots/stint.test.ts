import { expect, test } from "vitest";
import { Stint } from "#shared/games/stint.ts";

const HABIT = { workOf: ({ work }, seat) => work[seat], stint: 3, maxRestTicks: 100 };

/** A look a tick, at each seat's work so far. The bot's is the first, and the rest are people's. */
function rests(...looks) {
  const [stint, state] = [new Stint(0, HABIT), {}];
  return looks.map((work, tick) => stint.isResting(Object.assign(state, { tick, work }), [...work.keys()].slice(1)));
}

test("a bot rests when it is a stint ahead, until the person has caught up", () => {
  expect(rests([0, 0], [2, 0], [3, 0], [3, 2], [3, 3])).toEqual([false, false, true, true, false]);
});

test("of several people it follows the average", () => {
  expect(rests([0, 0, 0], [4, 4, 0], [5, 4, 0])).toEqual([false, false, true]);
});

test("it makes up one stint at most", () => {
  expect(rests([0, 0], [0, 50], [5, 50], [6, 50])).toEqual([false, false, false, true]);
});

test("what it did before a person came is not held against it", () => {
  expect(rests([0], [50], [50, 0], [53, 0])).toEqual([false, false, false, true]);
});
