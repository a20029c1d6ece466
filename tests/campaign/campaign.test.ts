import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import { ELEMENTS } from "#shared/games/cave/elements.ts";
import { layOut } from "#shared/games/cave/start.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { attempt, routeOf, TRIES } from "./attempt.ts";

const WINS_NEEDED = 7;

const campaign = [...loadCatalogue(["levels"], () => {})].filter(([, { game }]) => game === "cave");
const levels = campaign.map(([, level]) => level);
const teamCaves = levels.filter(({ players }) => players.min > 1);

test("there are four chapters in a row, with at least 16 caves for one and 8 for a team", () => {
  const chapters = levels.map(({ chapter }) => chapter).filter((chapter, i, all) => chapter !== all[i - 1]);
  expect(chapters).toEqual(["Topsoil", "The old works", "Living rock", "The deep"]);
  expect(levels.length - teamCaves.length).toBeGreaterThanOrEqual(16);
  expect(teamCaves.length).toBeGreaterThanOrEqual(8);
});

test("it brings in every element but those that only come about in play", () => {
  const used = new Set(
    levels.flatMap((level) => [...layOut(level, level.seed).cells].map((cell) => ELEMENTS[cell & 0xff].name)),
  );
  const missing = Object.values(ELEMENTS).filter(({ name, inLevels }) => inLevels && !used.has(name));
  expect(missing.map(({ name }) => name).filter((name) => !/blast|forming|grave/.test(name))).toEqual([]);
});

test("the docs say of each team cave why one digger is not enough", () => {
  const rows = readFileSync("docs/campaign.md", "utf8").match(/^\| _.*?_/gm);
  expect(rows.map((row) => row.slice(3, -1))).toEqual(teamCaves.map(({ name }) => name));
});

describe.each(campaign)("%s", (id, level) => {
  test("is won with human reactions in seven of ten tries, and within par", () => {
    const wins = [];
    for (const seed of TRIES) {
      const { isWon, seconds } = attempt(level, routeOf(id), level.players.min, seed);
      if (isWon && wins.push(seconds) === WINS_NEEDED) break;
    }
    expect(wins).toHaveLength(WINS_NEEDED);
    expect(Math.min(...wins)).toBeLessThanOrEqual(level.par);
    expect(level.par).toBeLessThan(level.time);
  });
});

test("the hand cannot make a move that needs one exact step", () => {
  const [{ level }] = cave.parse("#####\n#O###\n#P###\n#.D.X\n#####", "chimney");
  expect(attempt(level, [["y3", "x4"]], 1, TRIES[0]).isWon).toBe(false);
  const match = new Match(cave, level, [0]);
  playMoves(match, ["drrr"], 4);
  expect(cave.outcome(match.state)).toBe("won");
});
