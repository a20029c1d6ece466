import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cavemates } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";
import { inScratch } from "./in-scratch.ts";

const FILES = {
  "good.txt": '# name="Good" time=2\n######\n#P.D.X\n#2...#\n######\n',
  "bad.txt": "######\n#P.Q.X\n######\n",
};

test.each([
  ["chekc good.txt", "unknown command 'chekc'"],
  ["check", "missing required argument"],
  ["--port 99999", "from 0 to 65535"],
  ["--public-url caves.example.org", "must start with http"],
  ["--fast", "unknown option"],
  ["simulate", "a level file or --batch"],
  ["simulate good.txt --steps many", "whole number"],
])("`%s` is wrong usage", (args, words) => {
  expect(inScratch(FILES)(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});

test("--help and --version are fine", () => {
  expect(cavemates(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("simulate") });
  expect(cavemates(["--version"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});

test("commands other than serve do not load the server", () => {
  const { stderr } = inScratch(FILES)("simulate good.txt", { env: { NODE_DEBUG: "esm" }, maxBuffer: 2 ** 26 });
  expect(stderr).toMatch(/node_modules\/commander/);
  expect(stderr).not.toMatch(/node_modules\/(@colyseus|express)/);
});

test("under `npm start`, paths count from where it was typed", () => {
  const env = { npm_lifecycle_event: "start", npm_package_name: "cavemates", INIT_CWD: scratchFolder(FILES) };
  expect(cavemates(["check", "good.txt"], { env }).status).toBe(0);
});

describe("check", () => {
  test("prints a JSON line for each level, and fails if one is bad", () => {
    const { status, jsonLines } = inScratch(FILES)("check good.txt bad.txt gone.txt --json");
    expect(status).toBe(1);
    expect(jsonLines()).toMatchObject([
      {
        file: "good.txt",
        index: 0,
        name: "Good",
        game: "cave",
        ok: true,
        width: 6,
        height: 4,
        quota: 1,
        time: 2,
        errors: [],
        warnings: [],
      },
      {
        file: "bad.txt",
        ok: false,
        errors: [{ line: 2, column: 4, message: expect.stringContaining("unknown tile") }],
      },
      { file: "gone.txt", ok: false, errors: [{ message: "no such file or folder" }] },
    ]);
  });

  test("names file, line and column for people", () => {
    const run = inScratch(FILES);
    expect(run("check bad.txt").stdout).toBe('bad.txt:2:4: unknown tile "Q"; the tiles are listed in docs/levels.md\n');
    expect(run("check good.txt")).toMatchObject({
      status: 0,
      stdout: 'good.txt: ok: "Good", 6×4 cave, quota 1, 2 s\n',
    });
  });
});

describe("simulate", () => {
  test("plays one --moves for each seat, until the moves end", () => {
    expect(inScratch(FILES)("simulate good.txt --moves rr --moves R --json").jsonLines()).toMatchObject([
      {
        ...{ outcome: "playing", steps: 2, score: 10, diamonds: 1, hash: expect.stringMatching(/^[\da-f]{8}$/) },
        players: [
          { x: 3, y: 1, state: "alive" },
          { x: 1, y: 2, state: "alive" },
        ],
        grid: ["######", "#  P.X", "#P ..#", "######"],
      },
    ]);
  });

  test.each([
    ["--json", { outcome: "playing", steps: 0, players: [{ x: 1, y: 1 }] }],
    ["--moves rrrr --steps 2 --json", { outcome: "playing", steps: 2 }],
    ["--moves rrrrllll --steps 99 --json", { outcome: "won", steps: 4, players: [{ state: "out" }] }],
    ["--steps 99 --json", { outcome: "timeout", steps: 15 }],
  ])("with %s", (flags, expected) => {
    const { status, jsonLines } = inScratch(FILES)(`simulate good.txt ${flags}`);
    expect([status, ...jsonLines()]).toMatchObject([0, expected]);
  });

  test("--seed changes what enemies do", () => {
    const hashWith = (...flags) =>
      cavemates(["simulate", "levels/cave/22-the-deep.txt", "--steps", "30", "--json", ...flags]).jsonLines()[0].hash;
    expect(hashWith("--seed", "1")).toBe(hashWith("--seed", "1"));
    expect(hashWith("--seed", "1")).not.toBe(hashWith("--seed", "-2"));
  });

  test.each([
    ["bad.txt", "bad.txt:2:4: unknown tile"],
    ["good.txt --moves rrx", 'move 3 of player 1 is "x"'],
    [`good.txt${" --moves r".repeat(9)}`, "moves for 9 seats"],
    ["good.txt --cave 1", "there is no cave 1"],
    ["good.txt --record gone/a.replay", "cannot write the replay"],
    ["good.txt --record ./good.txt", "not a replay is there already"],
  ])("%s is refused in one line", (args, words) => {
    const run = inScratch(FILES);
    const { status, stderr } = run(`simulate ${args}`);
    expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(words)]]);
    expect(readFileSync(join(run.cwd, "good.txt"), "utf8")).toBe(FILES["good.txt"]);
  });

  test("--batch answers each line, the bad ones with an error", () => {
    const lines = [
      '\ufeff{"file":"good.txt","moves":"rrrr","seed":null}',
      "",
      "{",
      '{"file":"bad.txt"}',
      '{"file":"good.txt","steps":-1}',
      '{"file":"good.txt","moves":["r","r"]}',
    ];
    const { status, jsonLines } = inScratch(FILES)("simulate --batch", { input: lines.join("\r\n") });
    const error = (words) => ({ error: expect.stringContaining(words) });
    expect(jsonLines()).toMatchObject([
      { outcome: "won" },
      error("JSON"),
      error("unknown tile"),
      error('"steps"'),
      { players: [{ x: 2 }, { x: 2 }] },
    ]);
    expect(status).toBe(1);
  });
});

describe("verify", () => {
  function verifyEdited(edit) {
    const run = inScratch(FILES);
    run("simulate good.txt --moves rrrr --moves urrrr --record a.replay");
    const path = join(run.cwd, "a.replay");
    writeFileSync(path, edit(readFileSync(path, "utf8")));
    writeFileSync(join(run.cwd, "good.txt"), "the level is gone");
    const { status, jsonLines } = run("verify a.replay --json");
    return { status, ...jsonLines()[0] };
  }

  test("passes what simulate recorded, without the level's file", () => {
    expect(verifyEdited((text) => text)).toEqual({
      status: 0,
      file: "a.replay",
      game: "cave",
      level: "Good",
      players: 2,
      outcome: "won",
      ok: true,
    });
  });

  test.each([
    ["a raised score", (text) => text.replace(/"score":\d+/, '"score":999'), "not the recorded 999"],
    ["an edited level", (text) => text.replace("#P.D.X", "#P#D.X"), "played again, its outcome is playing"],
    ["a broken level", (text) => text.replace("#P.D.X", "#P.Q.X"), "level in this replay is damaged"],
    ["a file cut short", (text) => text.slice(0, 100), "cut short"],
    ["a seat that cannot be", (text) => text.replace("[0,1,", "[0,8,"), 'damaged at "inputs.1": no game has a seat 8'],
    ["a newer format", (text) => text.replace('"format": 1', '"format": 2'), "newer Cavemates"],
    ["newer rules", (text) => text.replace('"rules": 1', '"rules": 2'), "newer Cavemates"],
    ["a file past the limit", (text) => text.padEnd(16 * 2 ** 20 + 1), "the limit is 16 MB"],
    ["other JSON", () => "[]", "not a replay"],
  ])("refuses %s", (_, edit, words) => {
    expect(verifyEdited(edit)).toMatchObject({ status: 1, ok: false, error: expect.stringContaining(words) });
  });
});
