// How long steps take, and what the clock makes of it.

import { expect, test } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import { JIFFIES_PER_MS, secondsLeft } from "#shared/games/cave/clock.ts";
import { runTimer, setTimer, timeLeft } from "#shared/games/cave/timers.ts";
import { draw } from "./picture.ts";

const lasting = (ms, rules) => ({ stepJiffies: ms * JIFFIES_PER_MS, ...rules });
const BUSY = lasting(60, { slowsWhenBusy: true });

/** The length of each of the next steps, as the clock shows it. */
function lengthsOf(round, steps) {
  return Array.from({ length: steps }, () => round.summary.clock - round.wait(1).summary.clock);
}

test("a step that is no whole number of ticks carries the remainder over", () => {
  const round = draw(["P"], lasting(150));
  expect(Array.from({ length: 4 }, () => round.wait(1).match.state.tick)).toEqual([5, 9, 14, 18]);
  expect(cave.steps(round.ticks(900 - 18).match.state)).toBe(200);
});

test("so does one whose length keeps changing: the cave's time keeps to real time", () => {
  const round = draw(["P#^A#^A#  v  ", "#############"].map((row) => row + "O".repeat(30)), BUSY);
  const lengths = lengthsOf(round, 100);
  expect(new Set(lengths).size).toBeGreaterThan(1);
  // The first step comes after an idle one's length, and each later one after the length of the one before.
  const dueMs = 60 + lengths.slice(0, -1).reduce((sum, ms) => sum + ms);
  expect(round.match.state.tick).toBe(Math.ceil((dueMs * 30) / 1000));
});

test("steps shorter than a tick come one a tick, and the clock counts their own length", () => {
  const round = draw(["P"], lasting(10)).ticks(30);
  expect([cave.steps(round.match.state), round.summary.clock]).toEqual([30, 59_700]);
});

test("so steps of no length never use up the clock, as in the classic rules", () => {
  const round = draw(["P"], lasting(0, { time: 2 })).ticks(300);
  expect([cave.steps(round.match.state), round.outcome, round.summary.clock]).toEqual([300, "playing", 2000]);
});

test("on an old computer each busy cell slows the step, resting or not, and so does an explosion", () => {
  expect(lengthsOf(draw(["O".repeat(20)], BUSY), 3)).toEqual([63, 63, 63]);
  expect(lengthsOf(draw(["^A"], BUSY), 2)).toEqual([61, 60]);
});

test("some are slowed by each kind of life in the starting grid, and some never go below a length", () => {
  expect(lengthsOf(draw(["^#^#n#A"], { ...BUSY, slowsForLife: true }), 1)).toEqual([60 + 11]);
  expect(lengthsOf(draw(["O"], { ...BUSY, shortestStepJiffies: 100 * JIFFIES_PER_MS }), 1)).toEqual([100]);
});

test("more diggers do not change a step's length", () => {
  // Six rocks and one digger fall just short of a millisecond, which a second digger's cost would make up.
  const lengths = (diggers, rocks) => lengthsOf(draw([`P........${"O".repeat(rocks)}`], { ...BUSY, diggers }), 2);
  expect([1, 2, 8].map((diggers) => lengths(diggers, 6))).toEqual(Array(3).fill([60, 60]));
  // With 32 rocks, it takes that one cost to make up the fifth.
  expect([1, 8].map((diggers) => lengths(diggers, 32))).toEqual(Array(2).fill([65, 65]));
});

test("a second can be longer, and a part of one pays as a whole one", () => {
  const round = draw(["PX"], { quota: 0, time: 10, secondMs: 1200, secondPoints: 7, speed: 30 }).wait(2);
  expect([round.summary.clock, secondsLeft(round.match.state, 60)]).toEqual([10_000, 9]);
  expect(round.play("r").summary.score).toBe(7 * 8);
});

test("a push can be left to chance, which a held key tries again each step", () => {
  const pushed = (pushChance) => draw([`PO${" ".repeat(40)}`], { pushChance, seed: 1 }).play("r".repeat(40)).picture[0].indexOf("P");
  expect(pushed(0)).toBe(0);
  expect(pushed(250_000)).toBeGreaterThan(4);
  expect(pushed(250_000)).toBeLessThan(16);
});

test("what diggers do to the cave counts like anything else, their explosions included", () => {
  const doomed = (picture) => lengthsOf(draw([picture], BUSY), 2)[1];
  expect([doomed("V^#.P...."), doomed("V^#.P..2.")]).toEqual([61, 62]);
});

test("the clock is right even after the cave's time has passed 32 bits", () => {
  const vars = new Int32Array(2);
  setTimer(vars, 0, 5000);
  runTimer(vars, 0, 2 ** 31 + 1000);
  expect(timeLeft(vars, 0, 2 ** 31 + 3000)).toBe(3000);
});
