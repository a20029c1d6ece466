import { describe, expect, test } from "vitest";
import { maze } from "#shared/games/maze/maze.ts";
import { GHOST_COUNT, GHOST_POSITION } from "#shared/games/maze/variables.ts";
import { Match } from "#shared/net/match.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { byPeople, byTeammates } from "./attempt.ts";

const MAZES = [...loadCatalogue(["levels/maze"], () => {})];

test("there are six mazes, the first 21 wide and 30 high", () => {
  expect(MAZES).toHaveLength(6);
  expect(MAZES[0][1]).toMatchObject({ width: 21, height: 30, ghostPace: 9, ghosts: { length: 4 } });
});

describe.each(MAZES)("%s", (_, level) => {
  test("has no cell that ghosts who go straight never come to", () => {
    const ghosts = level.ghosts.filter(({ isHunter }) => !isHunter);
    const match = new Match(maze, { ...level, ghosts, ghostPace: 1 }, []);
    const { vars } = match.state;
    const unvisited = new Set([...level.cells.keys()].filter((at) => level.cells[at]));
    while (unvisited.size > 0 && match.state.tick < 20_000) {
      match.tick();
      for (let ghost = 0; ghost < vars[GHOST_COUNT]; ghost++) unvisited.delete(vars[GHOST_POSITION + ghost]);
    }
    expect([...unvisited]).toEqual([]);
  });

  test("is won within par with a person's reactions", () => {
    expect([1, 2, 3, 4, 5].some((seed) => {
      const { isWon, seconds } = byPeople(level, 1, seed);
      return isWon && seconds <= level.par;
    })).toBe(true);
  });

  test("is won by a computer teammate alone, with other luck than its replay's", () => {
    expect(byTeammates(level, 1, 7).isWon).toBe(true);
  });
});
