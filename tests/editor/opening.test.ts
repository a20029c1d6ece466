import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MAX_LEVEL_BYTES } from "#shared/core/level.ts";
import { gameOf, parseLevels } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { readDraft, textOf } from "../../client/src/editor/draft/draft.ts";
import { rowsOf } from "../../client/src/editor/draft/grid.ts";
import { blank } from "../../client/src/editor/opening/blank.ts";
import { isWholeLevel, offersIn, offersInFile } from "../../client/src/editor/opening/from-text.ts";

const POCKET = '# name="Pöcket" time=30\n#####\n#PDX#\n#####\n';
const opened = (text, title) => offersIn(text, title)[0].open(1);
const openedFile = async (bytes, name = "level.txt") => {
  const offers = await offersInFile(new File([bytes], name));
  return offers[0]?.open(1) ?? offers;
};
const startOf = (level) => {
  const { cells, vars } = new Match(gameOf(level), level, [0, 1]).state;
  return { cells, vars };
};

test.each(["cave", "maze"])("a blank %s has no problem", (game) => {
  expect(readDraft(blank(game).draft)).toMatchObject({ game, errors: [], warnings: [] });
});

test.each([
  ["Windows line ends", POCKET.replaceAll("\n", "\r\n")],
  ["a byte-order mark", `\ufeff${POCKET}`],
  ["UTF-16", Buffer.from(`\ufeff${POCKET}`, "utf16le")],
  ["Windows-1252", Buffer.from(POCKET, "latin1")],
  ["an indented map with trailing blanks", POCKET.replace(/^#\S+$/gm, "\t$&  ")],
  ["a blank line after each row, and no last line end", POCKET.replace(/#\n/g, "#\n\n").trimEnd()],
])("a file with %s opens like a clean one", async (_, bytes) => {
  expect(textOf((await openedFile(bytes)).draft)).toBe(POCKET);
});

test("a level with no name takes its file's", async () => {
  const { draft } = await openedFile("#####\n#PDX#\n#####\n", "Deep v1.2.txt");
  expect(readDraft(draft).name).toBe("Deep v1.2");
});

test("a level with errors opens as it was written, to be mended", () => {
  const text = "#####\n#PD#\n#####\n";
  expect(textOf(opened(text, "Broken").draft)).toBe(text);
});

describe("a numeric grid starts just as it would in a room", () => {
  test.each([
    [
      "with settings",
      "const a = { name: 'A \"b\"', required: 1, time: 9, map: [[4,4,4,4],[4,6,3,5],[4,7,2,4],[4,4,4,4]] };",
    ],
    ["with no exit", "[[4,4,4,4],[4,6,3,4],[4,4,4,4]]"],
    ["of a maze with a tunnel", "[[0,0,0,0,0],[1,3,2,5,1],[0,2,0,2,0],[0,0,0,0,0]]"],
  ])("%s", (_, text) => {
    const [[{ level }], { draft }] = [parseLevels(text, "Grid"), opened(text, "Grid")];
    const drafted = readDraft(draft).level;
    expect([drafted.name, startOf(drafted)]).toEqual([level.name, startOf(level)]);
  });
});

test("a numeric grid with no entrance opens, and one that is uneven says where", () => {
  expect(rowsOf(opened("[[4,4,4],[4,3,5],[4,4,4]]").draft.grid)).toEqual(["###", "#DX", "###"]);
  expect(opened("[[4,4,4],\n[4,6],\n[4,4,4]]")).toEqual({
    obstacle: "noLevel",
    detail: expect.stringMatching(/^2:1: uneven rows/),
  });
});

describe("a BDCFF set", () => {
  const text = readFileSync("tests/fixtures/sets/sampler.bd", "utf8");

  test("offers each cave, with the reason for one that is refused", () => {
    const levels = parseLevels(text, "sampler");
    expect(offersIn(text, "sampler").map(({ name, refusal }) => [name, refusal !== undefined])).toEqual(
      levels.map(({ name, level }) => [name, level === undefined]),
    );
    expect(levels.some(({ level }) => !level)).toBe(true);
  });

  test("gives a cave that can be played, and says what it has lost", () => {
    const { draft, losses } = opened(text, "sampler");
    expect(readDraft(draft).errors).toEqual([]);
    expect(losses.join()).toContain("hatching");
  });

  test("gives a cave with an open border whole", () => {
    const open = "[BDCFF]\n[game]\n[cave]\nSize=5 4\n[map]\nWWWWW\nWP.XW\n     \nWWWWW\n[/map]\n[/cave]\n[/game]\n";
    const { draft, losses } = opened(open);
    expect(rowsOf(draft.grid)).toEqual(["#####", "#P.X#", "     ", "#####"]);
    expect(losses.join()).toContain("border is open");
  });
});

test("a replay gives its level, and its win", () => {
  const file = readFileSync("levels/maze/01-courtyard.replay", "utf8");
  const { draft, win } = opened(file);
  expect([textOf(draft), win.inputs]).toEqual([JSON.parse(file).level.text, JSON.parse(file).inputs]);
});

test.each([
  ["tooBig", "#".repeat(MAX_LEVEL_BYTES + 1)],
  ["tooLong", `${"// a comment\n".repeat(11_000)}${POCKET}`],
  ["notText", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0])],
  ["noLevel", "Dear diary,\nnothing today.\n"],
  ["noLevel", ""],
  ["well", "# game=well\n"],
])("a file is refused as %s", async (obstacle, bytes) => {
  expect(await openedFile(bytes)).toMatchObject({ obstacle });
});

test.each([
  [POCKET, true],
  ["# time=5\n#####\n#...#\n#####\n", true],
  ["[[4,4,4],[4,6,5],[4,4,4]]", true],
  ["O.O\n.D.\nO.O", false],
  ["a=b", false],
])("a paste of %j is a whole level: %s", (text, isWhole) => {
  expect(isWholeLevel(text)).toBe(isWhole);
});
