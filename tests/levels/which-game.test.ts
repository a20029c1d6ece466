// Which game a file is read as, and what its author is told when that may be the wrong one.

import { expect, test } from "vitest";
import { parseLevels } from "#shared/games/games.ts";

const read = (text) => parseLevels(text, "level")[0];
const messagesOf = (problems) => problems.map(({ message }) => message);
const CLOSED = "[[0,0,0,0,0],[0,3,2,2,0],[0,2,2,5,0],[0,0,0,0,0]]";
const TUNNELLED = "[[0,0,0,0,0],[0,3,2,2,0],[1,2,0,2,1],[0,2,2,5,0],[0,0,0,0,0]]";

test.each([
  ["a bare grid walled with 0", CLOSED, "maze", true],
  ["the same with a tunnel", `var gameData = ${TUNNELLED};`, "maze", true],
  ["the same in an object that names no game", `{"name": "Mine", "map": ${TUNNELLED}}`, "maze", true],
  ["a bare one with a cave's entrance", CLOSED.replace("3", "6"), "maze", false],
  ["an object with a cave's entrance", `{"map": ${CLOSED.replace("3", "6")}}`, "cave", false],
  ["an object that says that it is a cave", `{"game": "cave", "map": ${CLOSED}}`, "cave", false],
  ["a cave with a gap in its border", "[[4,4,0,4],[4,6,3,5],[4,4,4,4]]", "cave", false],
  ["a well as a grid", `{"game": "well", "map": ${CLOSED}}`, "well", false],
])("%s", (_, text, game, isFine) => {
  const parsed = read(text);
  expect([parsed.game, parsed.level !== undefined]).toEqual([game, isFine]);
});

test("each level of a file has its own game", () => {
  const levels = parseLevels(`[{map: ${CLOSED}, game: "maze"}, {map: [[4,4,4,4],[4,6,3,5],[4,4,4,4]]}]`, "set");
  expect(levels.map(({ level }) => level.game)).toEqual(["maze", "cave"]);
});

test("an unknown game is refused, with those that there are", () => {
  expect(messagesOf(read("# game=chess\n####\n#PDX\n####").errors)).toEqual([
    'game must be cave or maze or well, not "chess"',
  ]);
});

test("a line of settings above a grid is said to be ignored", () => {
  expect(messagesOf(read(`# name="Mine" lives=9\n${CLOSED}`).warnings)).toContainEqual(
    expect.stringContaining('"name" is not read here'),
  );
});

test("a maze that does not say so is refused as a cave, with the line that it lacks", () => {
  expect(messagesOf(read("#####\n#P..#\n#..G#\n#####").warnings)).toEqual([expect.stringContaining("# game=maze")]);
  expect(read("#####\n#P.D#\n#####").warnings).toEqual([]);
});

test.each([
  ["maze", "# game=maze colour=red\n#####\n#P?.#\n#####"],
  ["well", "# game=well colour=red\n#... ..?...#\n#... ......#\n############"],
])("the problems of a %s point to its own manual", (game, text) => {
  const { errors, warnings } = read(text);
  expect(messagesOf([...errors, ...warnings])).toEqual(Array(2).fill(expect.stringContaining(`docs/${game}.md`)));
});
