// The commands, for the maze and the well.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAX_REPLAY_TICKS } from "#shared/core/replay.ts";
import { inScratch } from "./in-scratch.ts";

const FILES = {
  "maze.txt": "# game=maze ghosts=0\n######\n#P...#\n######\n",
  "well.txt": "# game=well seed=1\n",
};

test("check says that there is no time limit", () => {
  expect(inScratch(FILES)("check maze.txt well.txt")).toMatchObject({
    status: 0,
    stdout:
      'maze.txt: ok: "maze", 6×3 maze, quota 3, no time limit\nwell.txt: ok: "well", 10×20 well, no quota, no time limit\n',
  });
});

describe.each([
  ["maze", "r..", /won after 3 steps: 3 of 3 coins, score 3\n/, "won"],
  ["well", "D.........".repeat(30), /dead after \d+ steps: 0 rows, score 0\n/, "dead"],
])("a %s", (game, moves, summary, outcome) => {
  test("is simulated in its own words, and its replay is verified", () => {
    const run = inScratch(FILES);
    expect(run(`simulate ${game}.txt --moves ${moves} --record a.replay`).stdout).toMatch(summary);
    expect(run("verify a.replay --json").jsonLines()).toMatchObject([{ game, players: 1, outcome, ok: true }]);
  });

  test("is played in a batch, by four at most", () => {
    const input = [moves, Array(5).fill(".")].map((each) => JSON.stringify({ file: `${game}.txt`, moves: each }));
    expect(inScratch(FILES)("simulate --batch", { input: input.join("\n") }).jsonLines()).toMatchObject([
      { outcome, clock: null },
      { error: `there are moves for 5 seats, but a ${game} has 4` },
    ]);
  });

  test.each([
    ["solve", "solved"],
    ["convert", "converted"],
  ])("is refused by %s", (command, done) => {
    const stderr = `${game}.txt: only a cave can be ${done}, and this is a ${game}\n`;
    expect(inScratch(FILES)(`${command} ${game}.txt`)).toMatchObject({ status: 1, stdout: "", stderr });
  });
});

test("verify refuses a replay that claims more ticks than any may have, rather than play for ever", () => {
  const run = inScratch(FILES);
  const path = join(run.cwd, "a.replay");
  run("simulate maze.txt --record a.replay");
  writeFileSync(path, readFileSync(path, "utf8").replace('"ticks":0', `"ticks":${MAX_REPLAY_TICKS + 1}`));
  expect(run("verify a.replay")).toMatchObject({ status: 1, stdout: expect.stringContaining("result.ticks") });
});
