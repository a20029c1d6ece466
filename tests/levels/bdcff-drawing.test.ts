import { describe, expect, test } from "vitest";
import { atDifficulty } from "#shared/core/level.ts";
import { layOut } from "#shared/games/cave/start.ts";
import { rowsOf } from "#shared/games/cave/summary.ts";
import { setOf } from "./bdcff.ts";
import { parse } from "./reading.ts";

const gridOf = (level, seed = 0) => rowsOf(layOut(level, seed), "canonical");

describe("drawing", () => {
  const drawn = (objects, settings = []) =>
    setOf(
      [],
      ["Size=7 5", "InitialFill=SPACE", ...settings, "[objects]", ...objects, "Point=0 0 INBOX", "[/objects]"],
    )[0].level;
  const inside = (level) =>
    gridOf(level)
      .slice(1, -1)
      .map((row) => row.slice(1, -1));

  test.each([
    ["Line=5 3 1 1 WALL", ["w    ", " ww  ", "   ww"]],
    ["Rectangle=4 3 1 1 WALL", ["wwww ", "w  w ", "wwww "]],
    ["FillRect=1 1 4 3 WALL DIRT", ["wwww ", "w..w ", "wwww "]],
    ["FillRect=1 1 4 3 NONE DIRT", ["     ", " ..  ", "     "]],
    ["Raster=1 1 3 2 2 2 BOULDER", ["r r r", "     ", "r r r"]],
    ["Point=1 2 DIRT|Add=2 0 DIRT DIRT", ["     ", ". . .", "     "]],
    ["Point=1 2 DIRT|AddBackward=2 0 DIRT DIRT", ["     ", ". .  ", "     "]],
    // The byte generator gives 5, 147, 108 and 205 for the seed 10.
    ["RandomFillC64=1 1 4 1 10 0 0 0 0 DIRT WALL 150 BOULDER 100", ["rww. ", "     ", "     "]],
    ["Point=2 1 WALL|RandomFill=1 1 5 3 1 1 1 1 1 DIRT WALL", [" .   ", "     ", "     "]],
  ])("%s", (objects, picture) => {
    expect(inside(drawn(objects.split("|")))).toEqual(picture);
  });

  test("objects can be for some difficulties only", () => {
    const level = drawn(["[Level=2, 4]", "Point=1 1 WALL", "[/Level]"]);
    expect([1, 2, 3, 4].map((difficulty) => inside(atDifficulty(level, difficulty))[0][0]).join("")).toBe(" w w");
  });

  test("an object past the edge is cut off, wraps, or goes on in the next row", () => {
    const wraps = "BorderProperties.objectwraparound=true";
    const placeWith = (...settings) =>
      inside(drawn(["Point=8 1 WALL"], settings))
        .join("")
        .indexOf("w");
    expect([placeWith(), placeWith(wraps), placeWith(wraps, "BorderProperties.lineshift=true")]).toEqual([-1, 0, 5]);
  });

  test("a random fill follows its own seed, or below 0 the round's", () => {
    const fill = (own, seed) => gridOf(drawn([], [`RandSeed=${own}`, "RandomFill=DIRT 150 BOULDER 100"]), seed);
    expect([fill(10, 1)[1].slice(0, 4), fill(10, 2)]).toEqual(["W.. ", fill(10, 1)]);
    expect(fill(-1, 1)).not.toEqual(fill(-1, 2));
  });

  test("a short map leaves the border element showing, and a long one is cut", () => {
    const [{ level }] = setOf([], ["InitialBorder=WALL", "[map]", ".P", "......?", "[/map]"]);
    expect(gridOf(level)).toEqual([".Pwww", ".....", "wwwww"]);
  });

  test("blanks that start every row, or make up a row, are cells unless the map is whole without them", () => {
    const gridFor = (...rows) => gridOf(setOf([], ["Size=3 3", "[map]", ...rows, "[/map]"])[0].level);
    expect(gridFor(" .P.", " ...", " ..W")).toEqual([" .P", " ..", " .."]);
    expect(gridFor(".P.", " ", "...", "WWW")).toEqual([".P.", " WW", "..."]);
    expect(gridFor(" WWW", " ", " WP ", " WWW")).toEqual(["WWW", "WP ", "WWW"]);
  });

  test("an old file's intermission is built at full size", () => {
    const [{ level }] = parse(
      "[BDCFF]",
      "[cave]",
      "Size=20 12",
      "Intermission=true",
      "[objects]",
      "Point=1 1 INBOX",
      "[/cave]",
    );
    expect([level.width, level.height, gridOf(level)[10]]).toEqual([40, 22, `W${".".repeat(18)}${"W".repeat(21)}`]);
  });
});
