import { describe, expect, test } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import { generateCave } from "#shared/games/cave/generator/generate.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";

const ENEMIES = "EC^v<>nu()";
const DIFFICULTIES = [1, 2, 3, 4, 5];

/** The tiles inside the border. */
function groundOf({ text }) {
  const rows = text.trim().split("\n").slice(2, -1);
  return rows.flatMap((row) => [...row.slice(1, -1)]);
}

const count = (level, tiles) => groundOf(level).filter((tile) => tiles.includes(tile)).length;
const percent = (level, tiles) => (100 * count(level, tiles)) / groundOf(level).length;

/** From the level's text, as a room or a page would read it. */
function played({ text }, moves) {
  const match = new Match(cave, cave.parse(text, "")[0].level, [...moves.keys()]);
  playMoves(match, moves, moves[0].length);
  return match.state;
}

describe.each(DIFFICULTIES)("at difficulty %i", (difficulty) => {
  const caves = [1, 2, 4, 8].map((players) => ({ players, ...generateCave({ difficulty, players, seed: 7 }) }));

  test("a cave is 60 to 70% dirt, and has 1.2 times the quota in diamonds", () => {
    for (const { level } of caves) {
      expect(percent(level, ".")).toBeGreaterThanOrEqual(60);
      expect(percent(level, ".")).toBeLessThanOrEqual(70);
      expect(count(level, "D")).toBeGreaterThanOrEqual(1.2 * level.quota);
    }
  });

  test("its proofs win it, for the team and for one digger", () => {
    for (const { players, level, moves, soloMoves } of caves) {
      expect(moves).toHaveLength(players);
      expect([moves, [soloMoves]].map((each) => cave.outcome(played(level, each)))).toEqual(["won", "won"]);
    }
  });

  test("a full team can stand at the start for three seconds, in which nothing falls", () => {
    const looseIn = (state) => cave.summarise(state).grid.map((row) => row.replace(/[^ODW]/g, " "));
    for (const { level } of caves) {
      const [first, later] = [0, 23].map((steps) => played(level, Array(8).fill(".".repeat(steps))));
      expect(cave.summarise(later).players.map(({ state }) => state)).toEqual(Array(8).fill("alive"));
      // A chaser digs, and so brings things down by itself.
      if (count(level, "C") === 0) expect(looseIn(later)).toEqual(looseIn(first));
    }
  });
});

test("at the middle difficulty there are about 8% rocks and one to three enemies", () => {
  for (let seed = 0; seed < 16; seed++) {
    const { level } = generateCave({ difficulty: 3, players: 1 + (seed % 8), seed });
    expect(Math.abs(percent(level, "O") - 8)).toBeLessThanOrEqual(1);
    expect([1, 2, 3]).toContain(count(level, ENEMIES));
  }
});

test("an order always gives the same cave, and another seed another", () => {
  const order = { difficulty: 2, players: 3, seed: 2 ** 32 - 1 };
  expect(generateCave(order)).toEqual(generateCave(order));
  expect(generateCave({ ...order, seed: 0 }).level.text).not.toBe(generateCave(order).level.text);
});

test("a harder cave, or one for a larger team, is bigger and asks for more", () => {
  const [easy, hard, crowded] = [
    [1, 1],
    [5, 1],
    [1, 8],
  ].map(([difficulty, players]) => generateCave({ difficulty, players, seed: 1 }).level);
  for (const level of [hard, crowded]) {
    expect(groundOf(level).length).toBeGreaterThan(groundOf(easy).length);
    expect(level.quota).toBeGreaterThan(easy.quota);
  }
  expect(count(hard, ENEMIES)).toBeGreaterThan(count(easy, ENEMIES));
  expect(hard.time / hard.par).toBeLessThan(easy.time / easy.par);
});

test("an order out of range is refused by name", () => {
  expect(() => generateCave({ difficulty: 6, players: 1, seed: 0 })).toThrow("difficulty must be from 1 to 5");
  expect(() => generateCave({ difficulty: 1, players: 0, seed: 0 })).toThrow("players must be from 1 to 8");
});
