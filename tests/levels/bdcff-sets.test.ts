import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { levelOf, MAP } from "./bdcff.ts";
import { essenceOf, parse, problem, read, SAVINGS } from "./reading.ts";

const SAMPLER = readFileSync("tests/fixtures/sets/sampler.bd", "utf8");

describe("a set", () => {
  test("has its name, author and caves in order, and a refused cave does not stop the rest", () => {
    const caves = parse(SAMPLER);
    expect(caves.map(({ name, level }) => [name, level !== undefined])).toEqual([
      ["Side by side", true],
      ["Too sour", false],
      ["Menagerie", true],
      ["Open all round", true],
    ]);
    expect(caves[0].level).toMatchObject({
      author: "The Cavemates tests",
      lives: 0,
      set: { name: "Café sampler", size: 4 },
    });
    expect(caves[1].errors).toEqual([problem(39, 3, '"!" is the element "ACID"')]);
  });

  test("gives its caves their defaults, wherever its own lines stand, but not its name", () => {
    const [{ name, level }] = parse(
      "[game]",
      "Name=Set",
      "[cave]",
      "Size=5 3",
      ...MAP,
      "[/cave]",
      "CaveTime=7",
      "[/game]",
    );
    expect([name, level.time]).toEqual(["Cave 1", 7]);
  });

  test("keeps its defaults to itself when files are joined end to end", () => {
    const [first, second] = [["CaveTime=7"], []].map((game) =>
      ["[BDCFF]", "[game]", ...game, "[cave]", "Size=5 3", ...MAP, "[/BDCFF]"].join("\n"),
    );
    expect(parse(first + second).map(({ level }) => level.time)).toEqual([7, 999]);
  });

  test("passes over high scores, unknown keys and unknown tags", () => {
    const noise = [
      "[highscore]",
      "CaveTime=1",
      "[/highscore]",
      "[future]",
      "Colors=Red",
      "constructor=1",
      "; CaveTime=2",
    ];
    expect(levelOf(noise).time).toBe(999);
  });
});

describe("a set reads like the clean one", () => {
  const inMaps = (change) => (text) => text.replace(/(?<=\[map\]\n)[^[]*/g, change);
  test.each([
    ...SAVINGS,
    ["with keys and tags in capitals", (text) => text.replace(/^(\w[\w.]+=|\[.*\])/gm, (key) => key.toUpperCase())],
    ["with spaces around =", (text) => text.replaceAll("=", " = ")],
    ["with tabs between words", (text) => text.replace(/(?<==.*\d) /g, "\t")],
    ["with comments", (text) => text.replaceAll("[map]", "; the map\n[map] ; here")],
    ["with comments after values", (text) => text.replace(/^(CaveTime=.*)/gm, "$1 ; seconds")],
    ["with only its maps indented", inMaps((rows) => rows.replace(/^(?=.)/gm, "  "))],
    ["without its outer tags", (text) => text.replace(/\[\/?BDCFF\]/g, "")],
  ])("%s", (_, save) => {
    expect(essenceOf(read(save(SAMPLER)))).toEqual(essenceOf(parse(SAMPLER)));
  });
});
