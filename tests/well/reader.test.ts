import { describe, expect, test } from "vitest";
import { parseLevels } from "#shared/games/games.ts";
import { well } from "#shared/games/well/well.ts";
import { Match } from "#shared/net/match.ts";
import { essenceOf, problem, read, SAVINGS } from "../levels/reading.ts";
import { levelOf } from "./picture.ts";

const parse = (...lines) => parseLevels(lines.join("\n"), "well")[0];
const gridOf = (level, seats = [0], seed = level.seed) => well.summarise(new Match(well, level, seats, seed).state).grid;

const MAP = ["#  OO      #",
             "#...  .....#",
             "#. ........#",
             "############"];

test("the game's name alone is an endless well, 10 by 20, with a new seed for each round", () => {
  const { level, warnings } = parse("# game=well");
  expect(level).toMatchObject({ game: "well", width: 10, height: 20, quota: 0, drawsSeed: true, time: undefined, players: { min: 1, max: 4 } });
  expect(warnings).toEqual([]);
  expect(gridOf(level).map((row) => row.replaceAll("P", " "))).toEqual([...Array(20).fill("#          #"), "############"]);
  expect(gridOf(level).join("").match(/P/g)).toHaveLength(4);
});

test.each([
  ["seed=7",           { quota: 0, seed: 7, drawsSeed: false }],
  ["rows=40 time=90",  { quota: 40, isDig: false, time: 90, drawsSeed: false }],
  ["rubble=6 pace=3",  { quota: 6, isDig: true, pace: 3 }],
  ["rubble=6 rows=20", { quota: 20, isDig: false, rubbleRows: 6 }],
  ["rubble=6 rows=0",  { quota: 0, isDig: false, drawsSeed: true }],
])("the settings %s", (settings, level) => {
  expect(levelOf(settings)).toMatchObject(level);
});

test.each([["rubble=16", [0]], ["rubble=16 rows=0", [0, 1, 2, 3]]])("%s has one gap a row, never above the last, for the seats %j", (settings, seats) => {
  const rows = gridOf(levelOf(settings), seats).slice(4, 20);
  expect(rows.filter((row) => !/^#\.* \.*#$/.test(row))).toEqual([]);
  expect(rows.filter((row, y) => row === rows[y + 1])).toEqual([]);
  expect(gridOf(levelOf(settings), seats, 5).slice(4, 20)).not.toEqual(rows);
});

test("a map is the lowest rows, and those with rubble are the quota", () => {
  const level = levelOf("", ...MAP);
  expect([gridOf(level).slice(-4), level.quota]).toEqual([MAP, 2]);
});

test("for a team it lies in the middle, with its rubble carried on to the walls", () => {
  expect(gridOf(levelOf("rows=9", ...MAP), [0, 1]).slice(-4)).toEqual(["#    OO        #",
                                                                       "#.....  .......#",
                                                                       "#... ..........#",
                                                                       "################"]);
});

test.each(SAVINGS)("a well reads the same %s", (_, save) => {
  const text = `# game=well name="Pit" pace=2\n${MAP.join("\n")}\n`;
  expect(essenceOf(read(save(text)))).toEqual(essenceOf(read(text)));
});

describe("errors name their place", () => {
  test.each([
    ["pace=14",     [],                                                  problem(1, 13, "from 1 to 13")],
    ["rubble=17",   [],                                                  problem(1, 13, "from 0 to 16")],
    ["players=5",   [],                                                  problem(1, 13, "within 1-4")],
    ["rubble=2",    MAP,                                                 problem(1, 13, "keep one")],
    ["",            ["#. ..#", "#. ..#", "######"],                      problem(2, 1, "12 wide")],
    ["",            MAP.slice(0, 3),                                     problem(4, 2, "along its floor")],
    ["",            MAP.with(1, "#..#  .....#"),                         problem(3, 4, "nowhere else")],
    ["",            MAP.with(1, "#OOO..OOOOO#"),                         problem(3, 2, "already full")],
    ["",            MAP.with(1, "#..X  .....#"),                         problem(3, 4, 'unknown tile "X"')],
    ["",            [...Array(17).fill(MAP[2]), MAP[3]],                 problem(2, 2, "too high")],
    ["",            [...Array(21).fill("#          #"), MAP[3]],         problem(2, 1, "at most 21 high")],
  ])("%s %j", (settings, map, error) => {
    expect(parse(`# game=well ${settings}`, ...map)).toMatchObject({ level: undefined, errors: [error] });
  });

  test("a grid of numbers is refused", () => {
    expect(parse('{"game": "well", "map": [[0,0,0],[0,0,0],[0,0,0]]}').errors[0].message).toContain("cannot be a grid");
  });
});

test.each([
  [["XXXX XXXXX", "XX XXXXXXX"]],
  [["|xxxx.xxxxx|"]],
  [["1111011111"]],
  [["#  TTT JJ L#", ...MAP]],
  [["#  ..     #", ...MAP]],
])("rows that are not taken for a map are never passed over in silence: %j", (lines) => {
  expect(parse("# game=well", ...lines).warnings).toEqual([problem(2, 1, "read as a comment")]);
});

test("titles, rulers and comments get no warning", () => {
  expect(parse("My first well", "-------------", "# game=well", "# ---- ----", "// so so")).toMatchObject({ errors: [], warnings: [] });
});
