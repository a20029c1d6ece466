import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ELEMENTS } from "#shared/games/cave/elements.ts";
import { parse as parseAll, problem, read as readAll, SAVINGS } from "./reading.ts";

const MAP = ["##########", "#P..O..D.#", "#..D.  E.X", "##########"];
const CLEAN = `# name="Café light" diamonds=2 time=45\n${MAP.join("\n")}\n`;

const parse = (...lines) => parseAll(...lines)[0];
const read = (bytes) => readAll(bytes)[0];

describe("settings", () => {
  test("have their defaults", () => {
    expect(parse(...MAP).level).toMatchObject({
      ...{ game: "cave", name: "cave", width: 10, height: 4, quota: 2, time: 60 },
      ...{
        stepsPerEnemyMove: 2,
        chaseChance: 350_000,
        stepsPerFall: 1,
        stepJiffies: 400,
        lives: 3,
        players: { min: 1, max: 8 },
      },
    });
    expect(parse("#########", "#PDDDDDDX", "#########").level.quota).toBe(5);
  });

  test("are read from any line, above, inside or below the map", () => {
    const { level, warnings } = parse(
      '# name="A = B" diamonds=1 time=9 enemy_speed=3',
      ...MAP.toSpliced(2, 0, "# chase=100 gravity=2 speed=6"),
      "# lives=0 seed=-7 players=2-4 game=cave theme=Frost hint=Mind the gap",
    );
    expect(level).toMatchObject({
      ...{
        name: "A = B",
        quota: 1,
        time: 9,
        stepsPerEnemyMove: 3,
        chaseChance: 1e6,
        stepsPerFall: 2,
        stepJiffies: 600,
        height: 4,
      },
      ...{ lives: 0, seed: -7, players: { min: 2, max: 4 }, hint: "Mind the gap", theme: "frost" },
    });
    expect(warnings).toEqual([]);
  });

  test("the seed follows the map", () => {
    expect(parse("# name=Other", ...MAP).level.seed).toBe(parse(...MAP).level.seed);
    expect(parse(...MAP.with(1, "#P.O...D.#")).level.seed).not.toBe(parse(...MAP).level.seed);
  });

  test.each([
    ["time=soon", "time must be a whole number from 1 to 9999"],
    ["time=0", "time must be"],
    ["time=1.5", "time must be"],
    ["time=", "time must be"],
    ["chase=101", "from 0 to 100"],
    ["speed=0", "speed must be"],
    ["players=4-2", "range within 1-8"],
    ["players=9", "range within 1-8"],
    ["game=chess", "game must be cave"],
    ['name="Unfinished', "no closing quote"],
    [`name=${"n".repeat(61)}`, "at most 60"],
  ])("%s is refused", (setting, words) => {
    expect(parse(`# ${setting}`, ...MAP).errors).toEqual([problem(1, 3, words)]);
  });

  test("one that is set twice, differently, is refused", () => {
    expect(parse("# time=5", "# time=6", ...MAP).errors).toEqual([problem(2, 3, "already set")]);
  });

  test.each(["# Time: 30", "// time=30", "# time 30 lives=2"])("%s is a warning", (line) => {
    expect(parse(line, "# Note: hard", ...MAP).warnings).toEqual([problem(1, 1, "write # time=")]);
  });

  test("an unknown one is a warning", () => {
    const { level, warnings } = parse("# diamond=1", ...MAP);
    expect([level.quota, warnings]).toEqual([2, [problem(1, 3, 'unknown setting "diamond"')]]);
  });
});

describe("a level is refused, with line and column, for", () => {
  test.each([
    ["a short row", MAP.with(1, "#P..O.D.#"), problem(3, 10, "uneven rows")],
    ["a long first row", MAP.with(0, "###########"), problem(2, 11, "uneven rows")],
    ["an unknown tile", MAP.with(2, "#..DQ  E.X"), problem(4, 5, 'unknown tile "Q"')],
    ["an unknown tile in the first row", MAP.with(0, "####?#####"), problem(2, 5, 'unknown tile "?"')],
    ["two slips in the last row", MAP.with(3, "####qq####"), problem(5, 5, 'unknown tile "q"')],
    ["a tab", MAP.with(2, "#..D.\t E.X"), problem(4, 6, 'unknown tile "\\t"')],
    ["an emoji", MAP.with(2, "#..D💎  E.X"), problem(4, 5, 'unknown tile "💎"')],
    ["a gap in the top", MAP.with(0, "###.######"), problem(2, 4, "open border")],
    ["a gap on the left", MAP.with(2, " ..D.  E.X"), problem(4, 1, "open border")],
    ["a gap on the right", MAP.with(1, "#P..O..D. "), problem(3, 10, "open border")],
    ["no entrance", MAP.with(1, "#...O..D.#"), problem(2, 1, "no entrance")],
    ["two entrances", MAP.with(2, "#.PD.  E.X"), problem(4, 3, "a second entrance")],
    ["a start out of order", MAP.with(2, "#.3D.  E.X"), problem(4, 3, 'without a start "2"')],
    ["no exit", MAP.with(2, "#..D.  E.#"), problem(2, 1, "no exit")],
    ["a walled-off exit", MAP.with(2, "#..D.  E#X"), problem(4, 10, "walled off")],
    ["an exit in a corner", MAP.with(2, "#..D.  E.#").with(3, "#########X"), problem(5, 10, "walled off")],
    ["too few diamonds", MAP.with(1, "#P..O....#"), problem(1, 3, "can give only 1")],
    ["walled-off diamonds", MAP.with(1, "#P..O.#D##").with(2, "#..D.X.###"), problem(1, 3, "1 walled off")],
    [
      "a map that is too wide",
      ["#".repeat(257), `#PDD${".".repeat(252)}X`, "#".repeat(257)],
      problem(2, 1, "3 to 256"),
    ],
    ["no map", [], problem(1, 1, "no map")],
  ])("%s", (_, rows, expected) => {
    const { level, errors } = parse("# diamonds=2", ...rows);
    expect([level, errors]).toEqual([undefined, [expected]]);
  });

  test("every problem at once, in the file's order", () => {
    const { errors } = parse("#####", "#...#", "##.##", "# time=0");
    expect(errors.map(({ line }) => line)).toEqual([1, 1, 3, 4]);
  });

  test("columns count the indent", () => {
    expect(parse(...MAP.with(2, "#..DQ  E.X").map((row) => `  ${row}`)).errors).toEqual([problem(3, 7, "unknown")]);
  });
});

test("rocks do not wall off an exit, since an explosion can clear them", () => {
  expect(parse("#####", "#POOX", "#####").errors).toEqual([]);
});

test("an exit walls off what is behind it, unless there is another to leave by", () => {
  const errorsOf = (row) => parse("# diamonds=1", "######", row, "######").errors;
  expect([errorsOf("#PXD.#").length, errorsOf("#PXD.X").length]).toEqual([1, 0]);
});

test("a start that something will fall on is a warning; one that holds up a rock is not", () => {
  expect(parse("###", "#O#", "# #", "#PX", "###").warnings).toEqual([problem(4, 2, "set to fall")]);
  expect(parse("###", "#O#", "#PX", "###").warnings).toEqual([]);
});

test("a cave that needs more diggers than `players` says is a warning", () => {
  const map = ["######", "#P#2DX", "######"];
  expect(parse(...map).warnings).toMatchObject([{ message: expect.stringContaining("a team of 1 cannot") }]);
  expect(parse("# players=2-8", ...map).warnings).toEqual([]);
});

test("no more than 50 errors are listed", () => {
  expect(parse(...Array(40).fill("....")).errors).toHaveLength(50);
});

test("the largest cave loads", () => {
  const wall = "#".repeat(256);
  const rows = [wall, `#P${".".repeat(253)}X`, ...Array(253).fill(`#${"D".repeat(254)}#`), wall];
  expect(parse(...rows).level).toMatchObject({ width: 256, height: 256 });
});

describe("a file reads like the clean one", () => {
  test.each([
    ...SAVINGS.map(([name, save]) => [name, save(CLEAN)]),
    ["in Windows-1252 with curly quotes", Buffer.from(CLEAN.replace(/"(.*)"/, "\x93$1\x94"), "latin1")],
    ["indented", CLEAN.replace(/^/gm, "\t  ")],
    ["with capitals and spaces in settings", CLEAN.replace("time=45", "TIME = 45")],
    ["with commas between settings", CLEAN.replace(" time", ", time")],
    ["with an unquoted name", CLEAN.replaceAll('"', "")],
    ["with a comment after a setting", CLEAN.replace("45", "45  # short")],
    ["with a setting that lacks its #", CLEAN.slice(2)],
    ["with a title and comments", `My cave\n=======\n# By me, 2026\n#### Level one ####\n${CLEAN}// the end\n`],
    ["with a title that is all tiles", `CAVE 2\n------\n# MOVE\n${CLEAN}DEMO\n`],
    ["with a title in a box", `##########\n# CAVE 2 #\n##########\n\n${CLEAN}`],
    ["with a box below it", `${CLEAN}\n##########\n#  DEMO  #\n##########\n`],
    ["with banners of other widths", `## LEVEL 1 ##\n###\n#-------------\n${CLEAN}##############\n`],
    ["with a link in a comment", `# see https://example.org/?time=5\n${CLEAN}`],
    ["with a rule as wide as the map", `----------\n${CLEAN}**********\n`],
    ["with brackets in a comment", `# [1, 2, 3] and [4, 5, 6]\n[Cave]\n${CLEAN}`],
    ["with 2 MB of comments", `${"# A long story, told at length.\n".repeat(70_000)}${CLEAN}`],
  ])("%s", (_, bytes) => {
    const { level, errors, warnings } = read(bytes);
    expect([errors, warnings]).toEqual([[], []]);
    expect({ ...level, text: "" }).toEqual({ ...parse(CLEAN).level, text: "" });
  });
});

test.each([
  ["a binary file", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), "not a text file"],
  ["a file past the size limit", "#".repeat(4 * 2 ** 20 + 1), "the limit is 4 MB"],
  ["an endless line of settings", CLEAN + "# a=".repeat(100_000), "the limit is 2000 characters"],
  ["endless lines of settings", CLEAN + "# a=1\n".repeat(100_000), "the limit is 200 lines"],
  ["endless rows", "####\n".repeat(100_000), "3 to 256"],
  ["endless lines", "#\n".repeat(500_000), "the limit is 200000 lines"],
])("%s is refused", (_, bytes, words) => {
  expect(read(bytes).errors).toMatchObject([{ message: expect.stringContaining(words) }]);
});

test("each element that a level can hold has a tile of its own, and a row in the manual", () => {
  const manual = readFileSync("docs/levels.md", "utf8");
  const tiles = Object.values(ELEMENTS).flatMap(({ tile, inLevels }) => (inLevels ? tile : []));
  expect(new Set(tiles).size).toBe(tiles.length);
  expect(Object.values(ELEMENTS).filter(({ tile }) => !tiles.includes(tile))).toEqual([]);
  expect(tiles.filter((tile) => tile !== " " && !manual.includes(`\`${tile.replace("|", "\\|")}\``))).toEqual([]);
});

test("brick may be the border, and a quota may count on diamonds that the cave can make", () => {
  const errorsOf = (quota, row) => parse(`# diamonds=${quota}`, "BBBBBBB", row, "BBBBBBB").errors.length;
  expect([
    errorsOf(9, "BP..n.X"),
    errorsOf(10, "BP..n.X"),
    errorsOf(2, "BPOOM.X"),
    errorsOf(3, "BPOOM.X"),
    errorsOf(99, "BP.A..X"),
  ]).toEqual([0, 1, 0, 1, 0]);
});

test("a thick wall is no banner, even in a file with a blank line after each row", () => {
  const rows = ["#####", "#####", "#P.DX", "#####", "#...#", "#####", "#####"];
  expect([parse(...rows).level.height, parse(rows.join("\n\n")).level.height]).toEqual([7, 7]);
});

test("with goal=quota it needs no exit", () => {
  expect(parse("# goal=quota", "####", "#PD#", "####")).toMatchObject({ warnings: [], level: { winsAtQuota: true } });
});
