import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { essenceOf, parse, problem, read, SAVINGS } from "./reading.ts";

const ROWS = ["[4,4,4,4,4,4]", "[4,6,3,1,2,4]", "[4,0,7,3,1,5]", "[4,4,4,4,4,4]"];
const gridOf = (rows) => `[\n${rows.join(",\n")}\n]`;
const GRID = gridOf(ROWS);
const TEXT = ["######", "#PD.O#", "# CD.X", "######"];
const OBJECT = `{\n"name": "Café",\n"required": 1,\n"time": 45,\n"map": ${GRID}\n}\n`;

describe("a numeric grid is the same cave as its text", () => {
  test.each([
    ["as a bare JSON array", GRID],
    ["on one line", JSON.stringify(JSON.parse(GRID))],
    ["with a number a line", JSON.stringify(JSON.parse(GRID), null, 2)],
    ["with its declaration", `export const level: number[][] = ${GRID};`],
    ["with trailing commas", GRID.replace(/(\d|\])(\s*\])/g, "$1,$2")],
    [
      "with comments",
      `/* 4 = [wall] */\n// it's [1,2,3]\n${GRID.replaceAll("],\n", "], // a row, 'or so [\n")}\n# done`,
    ],
    [
      "after an apostrophe or a backtick",
      `It\`s Bob's: s.replace(/['"]/g, x); map = ${JSON.stringify(JSON.parse(GRID))}`,
    ],
    ["inside a function", `function build() {\n  const map = ${GRID};\n  return map;\n}`],
    [
      "among other declarations",
      `const SIZE = 32, title = "a ] b", keys = { up: [0, -1] };
       const dirs = [[0,1],[1,0],[0,-1],[-1,0]], colours = [[255,0,0],[0,255,0],[0,0,255]];
       const piece = [[0,1,0],[1,1,1],[0,0,0]];
       var map = ${GRID}
       let score = 0; if (map[0][1] === 4) { draw(\`[\${score}\`); }`,
    ],
  ])("%s", (_, text) => {
    expect(essenceOf(parse(text))).toEqual(essenceOf(parse(...TEXT)));
  });

  const WITH_SETTINGS = essenceOf(parse("# name=Café diamonds=1 time=45", ...TEXT));

  test.each([
    ["as an object with its settings", OBJECT],
    ["with `diamonds` for `required`", OBJECT.replace("required", "diamonds")],
    ["with keys in capitals", OBJECT.replace(/"\w+":/g, (key) => key.toUpperCase())],
    ["with an escape in its name, and a null", OBJECT.replace("é", "\\u00e9").replace("{", '{"hint": null,')],
    ["with numbers as text", OBJECT.replace(/\d+/g, '"$&"')],
    ["with a point in its whole numbers", OBJECT.replace(/\d+/g, "$&.0")],
    ["with curly quotes", OBJECT.replace(/"([^"]*)"/g, "“$1”")],
    ["as a pasted object", `const level = { name: 'Café', required: 1, /* s */ time: 45, map: ${GRID}, };`],
  ])("%s", (_, text) => {
    expect(essenceOf(parse(text))).toEqual(WITH_SETTINGS);
  });

  test.each(SAVINGS)("%s", (_, save) => {
    expect(essenceOf(read(save(OBJECT)))).toEqual(WITH_SETTINGS);
  });
});

test("several grids are several caves, each of which stands alone in a replay", () => {
  const levels = parse(`const levels = [{ map: ${GRID}, required: 1 }, { map: ${GRID}, name: "Last" }];`);
  expect(levels.map(({ name, level }) => [name, level.quota])).toEqual([
    ["cave 1", 1],
    ["Last", 2],
  ]);
  expect(essenceOf(parse(levels[1].level.text))).toEqual(essenceOf([levels[1]]));
});

test("a bad grid among several is refused in its place, and a table beside a map is no cave", () => {
  const loads = (text) => parse(text).map(({ level }) => level !== undefined);
  expect(loads(`[{ map: ${GRID} }, { map: [[4,4,4,4],[4,6,0,5]] }]`)).toEqual([true, false]);
  expect(loads(`[${GRID}, [[4,4],[6,5]], ${GRID}]`)).toEqual([true, false, true]);
  expect(loads(`a = ${GRID.replaceAll("4", "8")}; b = ${GRID}`)).toEqual([false, true]);
  expect(parse(`{ time: 5, map: ${GRID}, solution: [[1,2,3],[1,2,3],[2,2,1]] }`)).toMatchObject([
    { level: { time: 5 } },
  ]);
});

test("without an exit it loads with a warning, and is won at the quota", () => {
  const [{ level, warnings }] = parse("[[4,4,4,4,4],[4,6,3,3,4],[4,4,4,4,4]]");
  expect(warnings).toEqual([problem(1, 3, "won on reaching the quota")]);
  const match = new Match(cave, level, [0, 1]);
  const outcomeAfter = (steps) => playMoves(match, ["rr"], steps) ?? [cave.outcome(match.state), match.isOver];
  expect([outcomeAfter(1), outcomeAfter(2)]).toEqual([
    ["playing", false],
    ["won", true],
  ]);
});

test("a setting beside the grid, and not in an object with it, is a warning", () => {
  const [{ level, warnings }] = parse("const required = 1;", `const map = ${GRID};`);
  expect([level.quota, warnings]).toEqual([2, [problem(1, 7, '"required" is not read here')]]);
  expect(parse("# time=20", GRID)[0].warnings).toEqual([problem(1, 3, '"time" is not read here')]);
});

test.each([
  ["an unknown number", gridOf(ROWS.with(1, "[4,6,9,1,2,4]")), problem(3, 6, 'unknown tile "9"')],
  ["a name for a number", gridOf(ROWS.with(1, "[4,6,GEM,1,2,4]")), problem(3, 6, 'unknown tile "GEM"')],
  ["a short row", gridOf(ROWS.with(2, "[4,0,7,3,5]")), problem(4, 1, "uneven rows")],
  ["a missing comma", gridOf(ROWS.with(1, "[4,6,3 1,2,4]")), problem(3, 8, "comma is missing")],
  ["a missing comma between rows", GRID.replace("],", "]"), problem(3, 1, "comma is missing")],
  ["a missing comma between settings", OBJECT.replace("1,", "1"), problem(4, 1, "comma is missing")],
  ["two commas", gridOf(ROWS.with(1, "[4,6,,1,2,4]")), problem(3, 1, "two commas")],
  ["a file that is cut short", GRID.slice(0, -2), problem(1, 1, "never closed")],
  ["an object that is cut short", OBJECT.slice(0, -2), problem(1, 1, "never closed")],
  ["an open border", gridOf(ROWS.with(0, "[4,4,1,4,4,4]")), problem(2, 6, "found 1 where only a wall 4")],
  ["no entrance", GRID.replace("6", "0"), problem(2, 2, "add one 6")],
  ["a quota that is too high", OBJECT.replace(": 1", ": 3"), problem(3, 1, "can give only 2")],
  ["a setting out of range", OBJECT.replace(": 1", ": -1"), problem(3, 1, "required must be a whole number")],
  ["two quotas", OBJECT.replace("{", '{"diamonds": 2,'), problem(3, 1, "already set")],
  ["JSON without a grid", '{"name": "x"}', problem(1, 1, "no grid of numbers")],
  ["a grid that is too small", "[[4,4,4],[4,6,5]]", problem(1, 1, "3×2")],
  ["a grid that is a little too wide", gridOf(Array(3).fill(`[${Array(257).fill(4)}]`)), problem(1, 1, "256")],
  ["an endless row", `[[4,4],[${"4,".repeat(1e6)}]]`, problem(1, 8, "256×256")],
  ["a replay", readFileSync("levels/cave/01-first-light.replay", "utf8"), problem(1, 1, "cavemates verify")],
  ["a huge grid", gridOf(Array(1400).fill(`[${Array(1400).fill(4)}]`)), problem(1, 1, "256×256")],
])("%s is refused", (_, text, expected) => {
  expect(parse(text)).toMatchObject([{ errors: [expected] }]);
});

test("the largest grid loads", () => {
  const wall = Array(256).fill(4);
  const rows = [wall, wall.with(1, 6).with(2, 5), ...Array(253).fill(wall), wall];
  expect(parse(JSON.stringify(rows, null, 2))[0].level).toMatchObject({ width: 256, height: 256 });
});
