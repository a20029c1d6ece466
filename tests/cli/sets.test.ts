// The commands on a BDCFF set and on numeric grids.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cavemates } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

const SET = "tests/fixtures/sets/sampler.bd";
const simulate = (...args) => cavemates(["simulate", "--json", ...args]).jsonLines()[0];

test("check gives a line for each cave, and fails if one is refused", () => {
  const { status, jsonLines } = cavemates(["check", SET, "--json"]);
  expect(status).toBe(1);
  expect(jsonLines()).toMatchObject([
    { index: 0, name: "Side by side", ok: true, width: 12, height: 6, quota: 2, time: 60, recordings: 1 },
    { index: 1, name: "Too sour", ok: false, errors: [{ line: 39 }] },
    { index: 2, quota: -2 },
    { index: 3 },
  ]);
  expect(cavemates(["check", SET]).stdout).toMatch(/:39:3: cave 1 "Too sour": .*ACID[\s\S]*3 of 4 caves can be played/);
});

test("check takes one cave, at a difficulty", () => {
  const { status, jsonLines } = cavemates(["check", SET, "--json", "--cave", "0", "--level", "5"]);
  expect([status, jsonLines()]).toMatchObject([0, [{ quota: 3, time: 40 }]]);
});

test("simulate plays a recording, and the replay that it writes stands alone", () => {
  const replay = join(scratchFolder({}), "run.replay");
  // Hatching takes seven steps, the clock runs for 15 of 110 ms, and difficulty 2 pays 2 for each of 49 seconds.
  const expected = { outcome: "won", steps: 17, diamonds: 2, clock: 50_000 - 15 * 110, score: 20 + 2 * 49 };
  expect(simulate(SET, "--replay", "0", "--record", replay)).toMatchObject(expected);
  expect(simulate(SET, "--level", "2", "--moves", ".......rrrrDrrrrr")).toMatchObject(expected);
  expect(cavemates(["verify", "--json", replay]).jsonLines()).toMatchObject([{ ok: true, level: "Side by side" }]);
  expect(readFileSync(replay, "utf8")).not.toContain("Menagerie");
});

test("--cave, --level and --seed choose the starting grid", () => {
  const hashOf = (level, seed) => simulate(SET, "--cave", "2", "--level", level, "--seed", seed).hash;
  expect(new Set([hashOf("1", "1"), hashOf("1", "2"), hashOf("2", "1"), hashOf("3", "1"), hashOf("3", "2")]).size).toBe(
    4,
  );
});

test("a batch answers for a refused cave, a missing one and a missing recording, and goes on", () => {
  const lines = [{ cave: 1 }, { cave: 9 }, { replay: 1 }, { replay: 0, steps: 3 }];
  const input = lines.map((line) => JSON.stringify({ file: SET, ...line })).join("\n");
  expect(cavemates(["simulate", "--batch"], { input }).jsonLines()).toMatchObject([
    { error: expect.stringMatching(/:39:3: cave 1 "Too sour"/) },
    { error: expect.stringContaining("no cave 9; the last one is 3") },
    { error: expect.stringContaining("no recording 1; the last one is 0") },
    { steps: 3, players: [{ x: 1, y: 1, state: "alive" }] },
  ]);
});

describe("convert", () => {
  test("writes an imported cave that then plays, and names what is lost", () => {
    const out = join(scratchFolder({}), "side.txt");
    const { status, stderr } = cavemates(["convert", SET, "--level", "2", "--out", out]);
    expect([status, readFileSync(out, "utf8").split("\n")]).toEqual([
      0,
      [
        '# name="Side by side" author="The Cavemates tests"',
        "# diamonds=2 time=50 lives=0 speed=3 extra_points=20 time_points=2",
        "############",
        "#P...D....X#",
        "#....D.....#",
        "#BBBBBBBBD.#",
        "# <    ( B.#",
        "############",
        "",
      ],
    ]);
    for (const loss of [
      "step of 110 ms: it will always take 100",
      "hatching",
      "other difficulties",
      "recorded games",
      "other caves (3)",
    ]) {
      expect(stderr).toContain(loss);
    }
    expect(stderr).not.toMatch(/amoeba|slime|magic/);
    expect(simulate(out, "--moves", "rrrrDrrrrr").outcome).toBe("won");
  });

  test("loses nothing of a cave in one of our own formats", () => {
    const folder = scratchFolder({
      "a.json": '{"name": "Say \\"hi\\"", "seed": 4, "map": [[4,4,4,4],[4,6,3,4],[4,4,4,4]]}',
    });
    expect(cavemates(["convert", join(folder, "a.json")])).toMatchObject({
      stdout: `# name='Say "hi"'\n# diamonds=1 goal=quota seed=4\n####\n#PD#\n####\n`,
      stderr: "",
    });
    expect(cavemates(["convert", "levels/cave/22-the-deep.txt"])).toMatchObject({ status: 0, stderr: "" });
  });

  test("says why the format cannot hold a cave", () => {
    expect(cavemates(["convert", SET, "--cave", "3"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining('"Open all round": our text format cannot hold it: its border is open at 1,0'),
    });
  });

  test("never writes over a file", () => {
    const out = join(scratchFolder({ "mine.txt": "mine" }), "mine.txt");
    expect(cavemates(["convert", SET, "--out", out])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("there already"),
    });
    expect(readFileSync(out, "utf8")).toBe("mine");
  });
});
