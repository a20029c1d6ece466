import { describe, expect, test } from "vitest";
import { MAX_SEATS } from "#shared/core/input.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { solve } from "#shared/games/cave/solver/solve.ts";
import { DEATHS } from "#shared/games/cave/variables.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";

const MAX_STATES = 100_000;

function caveOf(settings, picture) {
  const [{ level, errors }] = cave.parse(`# ${settings}\n${picture.trim().replace(/\n +/g, "\n")}\n`, "test");
  expect(errors).toEqual([]);
  return level;
}

/** Solves it, and plays the moves tick by tick as a room would. */
function win(level, players, options) {
  const { solved, moves } = solve(level, { players, maxStates: MAX_STATES, ...options });
  expect(solved).toBe(true);
  expect(moves).toHaveLength(players);
  const match = new Match(cave, level, [...moves.keys()], options?.seed);
  playMoves(match, moves, moves[0].length);
  expect(cave.outcome(match.state)).toBe("won");
  const deaths = match.state.vars.subarray(DEATHS, DEATHS + MAX_SEATS).reduce((sum, count) => sum + count);
  return { moves, deaths };
}

const QUARRY = caveOf(
  "diamonds=7",
  `####################
   #P....O..D..O...O.D#
   #.....D..O..O......#
   #..O.....O.....C.O.#
   #..D..BBBBBB.....D.#
   #.......E    ..O...#
   #.OO.....O.....D...#
   #.DO..D..D.........X
   ####################`,
);

test.each([1, 2, 8])("a team of %i wins a cave of rocks and enemies, and nobody dies", (players) => {
  expect(win(QUARRY, players).deaths).toBe(0);
});

test("the moves are for the seed that was asked for", () => {
  for (let seed = 1; seed <= 5; seed++) win(QUARRY, 1, { seed });
});

test("the same question gets the same answer, whatever was solved before", () => {
  const first = solve(QUARRY, { players: 2 });
  solve(QUARRY, { players: 3 });
  expect(solve(QUARRY, { players: 2, onProgress: () => false })).toEqual(first);
});

test("a win does not dither", () => {
  const corridor = caveOf("diamonds=1", "########\n#P..D..X\n########");
  expect(win(corridor, 1).moves).toEqual(["rrrrrr"]);
});

describe("one digger", () => {
  test.each([
    [
      "drops a rock on a butterfly",
      "diamonds=4",
      `############
       #P...O.....#
       #..........#
       #..........#
       #..........#
       #...   (...#
       #..........X
       ############`,
    ],
    [
      "mills rocks",
      "diamonds=2",
      `#########
       #P.OOO..#
       #.......#
       #.BMMMB.#
       #.......#
       #.......X
       #########`,
    ],
    [
      "shuts in the amoeba",
      "diamonds=3",
      `############
       #P.........#
       #.####.###.#
       #.#BBB.BB#.#
       #.#BA...B#.X
       ############`,
    ],
    [
      "fetches one key after another",
      "diamonds=1",
      `#############
       #r.P.R.y#.D.#
       #....#..#...#
       ##Y######...#
       #..t....T...X
       #############`,
    ],
    [
      "runs for a timed door",
      "diamonds=1 door_time=2",
      `#################
       #P..........Z.D.X
       #.z.........#...#
       #################`,
    ],
    [
      "waits for a door that opens by turns",
      "diamonds=1",
      `#########
       #P.Z.D..X
       #########`,
    ],
    [
      "pushes a rock onto a plate",
      "diamonds=1",
      `##############
       #P.......I.D.X
       #..O.....#...#
       ######i#######
       ##############`,
    ],
    [
      "spends a life where only a blast opens the way",
      "diamonds=1",
      `#########
       #P.O#####
       #...#####
       ###.B.D.X
       #########`,
    ],
  ])("%s", (_, settings, picture) => {
    win(caveOf(settings, picture), 1);
  });
});

describe.each([
  [
    "hold doors for each other",
    "diamonds=2",
    `######################
     #P....I.......J...D..X
     #2....#..D....#....###
     ##i#####i##j##########
     ######################`,
  ],
  [
    "leapfrog through timed doors that are too far for one",
    "diamonds=1 door_time=1",
    `############################
     #P............Z..........ZDX
     #2............#..........###
     #z#############z############
     ############################`,
  ],
  [
    "heave a boulder out of the way",
    "diamonds=1",
    `############
     #P...W   ###
     #2..###.####
     #######.D..X
     ############`,
  ],
])("diggers %s", (_, settings, picture) => {
  const level = () => caveOf(settings, picture);

  test.each([2, 4])("as a team of %i", (players) => {
    expect(win(level(), players).deaths).toBe(0);
  });

  test("which one alone is not found to do, with no claim of proof", () => {
    expect(solve(level(), { players: 1, maxStates: 5000 })).toMatchObject({
      solved: false,
      moves: [],
      proof: undefined,
    });
  });
});

describe("a search that cannot succeed", () => {
  const BRICKED_UP = caveOf("diamonds=1", "#######\n#P.BD.X\n#######");

  test("stops within an errand of its limit", () => {
    const { solved, states } = solve(BRICKED_UP, { players: 1, maxStates: 3000 });
    expect(solved).toBe(false);
    expect(states).toBeGreaterThanOrEqual(3000);
    expect(states).toBeLessThan(3100);
  });

  test("reports its progress until it is told to stop", () => {
    const reports = [];
    solve(BRICKED_UP, { players: 1, onProgress: ({ states }) => reports.push(states) === 3 });
    expect(reports).toHaveLength(3);
    expect(reports[2]).toBeGreaterThan(reports[1]);
  });

  test.each([
    ["quota", { ...BRICKED_UP, quota: 2 }],
    ["exit", { ...cave.parse("[[4,4,4,4],[4,6,3,4],[4,4,4,4]]", "no exit")[0].level, winsAtQuota: false }],
  ])("has proof where the %s is out of reach", (proof, level) => {
    expect(solve(level, { players: 1 })).toMatchObject({ solved: false, proof, states: 0 });
  });
});
