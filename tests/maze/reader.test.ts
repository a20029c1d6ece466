import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseLevels } from "#shared/games/games.ts";
import { maze } from "#shared/games/maze/maze.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { essenceOf, problem, read, SAVINGS } from "../levels/reading.ts";

const text = (settings, ...rows) => parseLevels([`# game=maze ${settings}`, ...rows].join("\n"), "maze")[0];
const grid = (value) => parseLevels(JSON.stringify(value).replaceAll("],", "],\n"), "maze")[0];
const pictureOf = ({ level }, players = 1) => maze.summarise(new Match(maze, level, [...Array(players).keys()]).state).grid;

const RING = ["#########",
              "#.......#",
              "#.##.##.#",
              "#.......#",
              "#.##.##.#",
              "#P......#",
              "#########"];

describe("as text", () => {
  test("every tile", () => {
    const parsed = text("", "##########",
                            "TP234.Oo T",
                            "#GEHC#####",
                            "##########");
    expect([parsed.errors, parsed.warnings]).toEqual([[], []]);
    expect(pictureOf(parsed, 4).slice(1, 3)).toEqual([" PPPP.OO  ",
                                                      "#GGHH#####"]);
  });

  test("the defaults", () => {
    expect(text("", ...RING).level).toMatchObject({
      game: "maze", quota: 26, time: undefined, lives: 3, playerPace: 3, ghostPace: 9, weakTicks: 150, players: { min: 1, max: 4 },
    });
  });

  test("four ghosts start near the centre, over the coins, where the map places none", () => {
    expect(pictureOf(text("", ...RING))).toEqual(["#########",
                                                  "#.......#",
                                                  "#.##G##.#",
                                                  "#..GGG..#",
                                                  "#.##.##.#",
                                                  "#P......#",
                                                  "#########"]);
  });

  test("but not on top of a player who starts there", () => {
    expect(pictureOf(text("ghosts=2", "#############",
                                      "#.....P.....#",
                                      "#############"))[1]).toBe("#.G...P...G.#");
  });

  test.each([["ghosts=0", ""], ["ghosts=6", "GGGGGG"], ["hunters=1", "HGGG"], ["chase=50", "HHHH"], ["chase=50 hunters=2", "HHGG"]])("%s", (settings, kinds) => {
    expect(text(settings, ...RING).level.ghosts.map(({ isHunter }) => (isHunter ? "H" : "G")).join("")).toBe(kinds);
  });

  test("ghosts that are placed are the only ones", () => {
    const { level, warnings } = text("ghosts=3", "#####", "#P.G#", "#####");
    expect([level.ghosts, warnings]).toEqual([[{ at: 8, isHunter: false }], [problem(1, 13, "places its own")]]);
  });

  test.each(["T..P..T", " ..P.. ", " ..P..", "  .P."])("a tunnel may be written %j", (row) => {
    const parsed = text("ghosts=0", "#######", row, "#######");
    expect([parsed.errors, parsed.warnings]).toEqual([[], []]);
    expect(pictureOf(parsed)[1]).toMatch(/^ +\.+P\.+ +$/);
  });

  test.each([
    ["",             "#P.#.#",  problem(3, 5, "this coin cannot be reached")],
    ["",             "#P#O.#",  problem(3, 4, "nor can 1 more")],
    ["",             "#P#2.#",  problem(3, 5, 'raise "players"')],
    ["",             "#P   #",  problem(2, 1, "no coins")],
    ["",             "#P.X.#",  problem(3, 4, 'unknown tile "X"')],
    ["",             "#P..#",   problem(3, 6, "uneven rows")],
    ["ghosts=33",    "#P...#",  problem(1, 13, "from 0 to 32")],
    ["hunters=2",    "#P..G#",  problem(1, 13, "more hunters than ghosts")],
    ["players=5",    "#P...#",  problem(1, 13, "1-4")],
    ["theme=mine",   "#P...#",  problem(1, 13, "dusk or")],
  ])("an error: %s %s", (settings, row, error) => {
    expect(text(settings, "######", row, "######")).toMatchObject({ level: undefined, errors: [error] });
  });

  test("a coin may be a teammate's alone, if the maze is for teams", () => {
    expect(text("players=2-4", "######", "#P#2.#", "######").errors).toEqual([]);
  });

  test("there is a limit to ghosts", () => {
    expect(text("", "#".repeat(37), `#P.${"G".repeat(33)}#`, "#".repeat(37)).errors).toEqual([problem(3, 36, "limit is 32")]);
  });

  test.each([
    ["TP....##", problem(3, 1, "dead end")],
    ["#P.T...#", problem(3, 4, "belongs in the border")],
    ["#P...#G#", problem(3, 7, "walled off")],
    ["#PPPPP.#", problem(3, 6, "4 players at most")],
  ])("a warning: %s", (row, warning) => {
    expect(text("", "########", row, "########")).toMatchObject({ errors: [], warnings: [warning] });
  });

  const FILE = `# game=maze name="Café" ghosts=1\n${RING.with(3, " ... ... ").join("\n")}\n`;
  test.each(SAVINGS)("saved %s", (_, save) => {
    expect(read(FILE)[0].level.game).toBe("maze");
    expect(essenceOf(read(save(FILE)))).toEqual(essenceOf(read(FILE)));
  });
});

describe("as a numeric grid", () => {
  const map = [[0, 0, 0, 0, 0, 0, 0],
               [0, 3, 1, 2, 5, 4, 0],
               [0, 0, 0, 0, 0, 0, 0]];

  test.each([["beside its game", { game: "maze", map }], ["bare, in a border of 0", map]])("%s", (_, value) => {
    expect(pictureOf(grid(value))).toEqual(["#######",
                                            "#P .OG#",
                                            "#######"]);
  });

  test("several 3s are the team's starts", () => {
    expect(grid(map.with(1, [0, 3, 2, 2, 2, 3, 0])).level.starts).toEqual([8, 12]);
  });

  test("with no 3, the players start well away from the ghosts", () => {
    const parsed = grid(map.with(1, [0, 4, 2, 2, 2, 2, 0]));
    expect([pictureOf(parsed)[1], parsed.level.quota, parsed.warnings]).toEqual(["#G...P#", 3, [problem(2, 12, "a start is 3")]]);
  });

  test("openings in the border are a tunnel", () => {
    const match = new Match(maze, grid({ game: "maze", ghosts: 0, map: map.with(1, [1, 3, 0, 2, 2, 2, 1]) }).level, [0]);
    playMoves(match, ["l...."], 5);
    expect(maze.outcome(match.state)).toBe("won");
  });

  test("an unreachable coin and an unknown number are errors, with their places", () => {
    expect(grid(map.with(1, [0, 3, 2, 0, 2, 1, 0])).errors).toEqual([problem(2, 10, "cannot be reached")]);
    expect(grid(map.with(1, [0, 3, 2, 6, 2, 1, 0])).errors).toEqual([problem(2, 8, "from 0 to 5")]);
  });

  test("any grid is either refused or playable, and nobody ever stands in a wall", () => {
    const row = fc.array(fc.constantFrom(0, 0, 1, 1, 2, 2, 3, 4, 5), { minLength: 4, maxLength: 4 });
    let played = 0;
    fc.assert(fc.property(fc.array(row, { minLength: 3, maxLength: 4 }), (rows) => {
      const { level, errors } = grid({ game: "maze", hunters: 1, map: rows });
      expect(errors.length > 0).toBe(level === undefined);
      if (!level) return;
      const match = new Match(maze, level, [0, 1]);
      playMoves(match, ["r.d.l.u.", "u.l.d.r."], 40);
      expect(maze.summarise(match.state).grid.join("").replace(/[^#]/g, " ")).toBe(rows.flat().map((cell) => (cell ? " " : "#")).join(""));
      played++;
    }), { seed: 1, numRuns: 120 });
    expect(played).toBeGreaterThan(40);
  });
});
