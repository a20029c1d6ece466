// Each scene of How to play must show what its words say, and the home page's round must be worth watching.

import { expect, test } from "vitest";
import { seatOf, WellEvent } from "#shared/games/well/events.ts";
import { PIECES_LOCKED, ROWS, SCORE } from "#shared/games/well/variables.ts";
import { well } from "#shared/games/well/well.ts";
import { LESSONS } from "../../client/src/games/well/lessons.ts";
import { SHOWCASE } from "../../client/src/games/well/showcase.ts";
import { DemoSource } from "../../client/src/sources/demo.ts";

/** Plays a scene until it starts over. */
function played(demo) {
  const source = new DemoSource(demo);
  const { state } = source;
  const story = [];
  const onEvent = (kind, _at, detail) => story.push(`${seatOf(detail)} ${Object.keys(WellEvent)[kind]}`);
  source.watchers.add({ onEvent });
  for (let nowMs = 0; source.state === state && nowMs < 60_000; nowMs += 33) source.update(nowMs);
  expect(source.state).not.toBe(state);
  const { vars } = state;
  const locked = [...vars.subarray(PIECES_LOCKED, PIECES_LOCKED + demo.moves.length)];
  const { grid } = well.summarise(state);
  return { story: story.join(), outcome: well.outcome(state), rows: vars[ROWS], score: vars[SCORE], locked, grid };
}

test.each([
  ["fill", { rows: 2, story: expect.stringMatching(/shifted.*turned.*cleared/) }],
  ["drop", { locked: [1], story: expect.stringMatching(/dropped,0 locked/) }],
  ["slide", { locked: [1], grid: expect.arrayContaining(["#OOO    OOO#"]) }],
  ["four", { rows: 4, score: 16 }],
  ["team", { rows: 2, locked: [1, 1], story: expect.stringMatching(/1 dropped,1 blocked,1 shifted/) }],
  ["top", { outcome: "dead" }],
])("the lesson %s", (name, expected) => {
  expect(played(LESSONS[name])).toMatchObject({ outcome: "playing", ...expected });
});

test("in the showcase four players all build, clear a dozen rows, and do not top out", () => {
  const { outcome, rows, locked } = played(SHOWCASE);
  expect([outcome, locked.length]).toEqual(["playing", 4]);
  expect(Math.min(rows, ...locked)).toBeGreaterThanOrEqual(12);
});
