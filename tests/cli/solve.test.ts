import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inScratch } from "./in-scratch.ts";

const FILES = {
  "corridor.txt": "#######\n#P.D..X\n#######\n",
  "door.txt": "# players=2-4\n###########\n#P....I.D.X\n#2....#...#\n##i########\n###########\n",
  "bad.txt": "######\n#P.Q.X\n######\n",
  "set.bd": `[BDCFF]
[game]
[cave]
Size=6 3
DiamondsRequired=9
[map]
WWWWWW
WP.d.X
WWWWWW
[/map]
[/cave]
[cave]
Size=7 3
DiamondsRequired=1 2 2 2 2
[map]
WWWWWWW
WdP.d.X
WWWWWWW
[/map]
[/cave]
[/game]
[/BDCFF]
`,
};

test("a win is told with each player's moves", () => {
  expect(inScratch(FILES)("solve corridor.txt")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^won by 1 player after 5 steps: 1 of 1 diamonds, score \d+\nplayer 1: rrrrr\n$/),
    stderr: "",
  });
});

test("the cave's smallest team gets moves that simulate wins with, and a replay that verifies", () => {
  const run = inScratch(FILES);
  const [{ solved, moves, steps, score }] = run("solve door.txt --json --record door.replay").jsonLines();
  expect(solved).toBe(true);
  const [played] = run(`simulate door.txt --json --moves ${moves.join(" --moves ")}`).jsonLines();
  expect(played).toMatchObject({ outcome: "won", steps, score });
  expect(run("verify door.replay --json").jsonLines()).toMatchObject([{ ok: true, outcome: "won", players: 2 }]);
});

test("a cave of a set is solved at the difficulty asked for", () => {
  const [report] = inScratch(FILES)("solve set.bd --cave 1 --level 2 --seed 7 --json").jsonLines();
  expect(report).toMatchObject({ solved: true, diamonds: 2, quota: 2 });
});

test("without a win it says not found, records nothing, and shows a pipe no progress", () => {
  const run = inScratch(FILES);
  const { status, stdout, stderr } = run("solve door.txt --players 1 --seconds 1 --record door.replay");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^not found for 1 player in [\d.]+ s: [\d,]+ states, at best 0 of 1 diamonds\n$/);
  expect(existsSync(join(run.cwd, "door.replay"))).toBe(false);
});

test("a terminal sees progress, which is wiped at the end", () => {
  const env = { NODE_OPTIONS: "--import=data:text/javascript,process.stderr.isTTY=true" };
  const { stderr, jsonLines } = inScratch(FILES)("solve door.txt --players 1 --seconds 1 --json", { env });
  expect(stderr).toMatch(/searching: \d+ of 1 s, [\d,]+ states/);
  expect(stderr.endsWith("\r\u001b[K")).toBe(true);
  expect(jsonLines()).toMatchObject([{ solved: false, moves: [] }]);
});

test("impossible comes with its proof", () => {
  expect(inScratch(FILES)("solve set.bd")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^impossible for 1 player: all the diamonds within reach/),
  });
});

test.each([
  ["solve bad.txt", 1, "bad.txt:2:4"],
  ["solve corridor.txt --record door.txt", 1, "not a replay"],
  ["solve corridor.txt --players 9", 2, "from 1 to 8"],
])("`%s` is refused", (args, status, words) => {
  expect(inScratch(FILES)(args)).toMatchObject({ status, stderr: expect.stringContaining(words) });
});
