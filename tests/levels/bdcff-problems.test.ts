import { describe, expect, test } from "vitest";
import { MAP, setOf } from "./bdcff.ts";
import { parse, problem } from "./reading.ts";

describe("a cave is refused, by line, for", () => {
  test.each([
    ["InitialFill=NUT", 'the element "NUT"'],
    ["RandomFill=DIRT 0 ACID 0", 'the element "ACID"'],
    ["Effect=AMOEBADIAMONDeffect INBOX", "turns amoeba into"],
    ["Engine=CrDr", "only BD1, BD2"],
    ["CaveScheduling=crdr7", "only ms, bd1"],
    ["AmoebaThreshold=200", "from 0 to 1"],
    ["PushingBoulderProb=0,5", "like 0.25"],
    ["CaveTime=soon", "whole number"],
    ["FrameTime=99999", "from 0 to 10000"],
    ["PALTiming=maybe", "true or false"],
    ["Size=2 3", "3 to 256"],
    ["Size=100000 100000", "3 to 256"],
    ["DiagonalMovement=true", "plays only false"],
    ["Gravitation=Up", "plays only down"],
    ["MagicWallProperties=SCANN_BOULDERf NUTf", "plays only BOULDERf DIAMONDf"],
    ["Effect=EXPLOSIONEffect DIRT", "plays only SPACE"],
    ["Effect=NOVELeffect DIRT", 'the effect "NOVELeffect"'],
  ])("%s", (setting, words) => {
    const caves = setOf([], [setting, ...MAP], MAP);
    expect([caves[0].errors, caves[1].errors]).toEqual([[problem(6, 1, words)], []]);
  });

  test.each([
    ["Maze=1 1 3 3", 'the object "Maze"'],
    ["Point=1 1 ACID", 'the element "ACID"'],
    ["Line=1 1 3 WALL", "needs 5 words"],
    ["Point=-5 1 WALL", "a whole side or more"],
    ["[Level=7]", "from 1 to 5"],
  ])("%s", (object, words) => {
    expect(setOf([], ["[objects]", object, "[/objects]", ...MAP])[0].errors).toEqual([problem(7, 1, words)]);
  });

  test("a fault in its set's settings, as are all its fellows", () => {
    expect(setOf(["Gravitation=Left"], MAP, MAP).map(({ errors }) => errors)).toEqual(
      Array(2).fill([problem(5, 1, "Gravitation")]),
    );
  });

  test("a second entrance on one difficulty", () => {
    const [{ errors }] = setOf([], [...MAP, "[objects]", "[Level=4]", "Point=2 1 INBOX", "[/objects]"]);
    expect(errors).toEqual([problem(5, 1, "2 entrances on difficulty 4")]);
  });

  test("a file that ends inside its map", () => {
    expect(parse("[BDCFF]", "[cave]", ...MAP.slice(0, 3))[0].errors).toEqual([problem(3, 1, "cut short")]);
  });

  test("an object that would take for ever to draw", () => {
    const [{ errors }] = setOf([], [...MAP, "[objects]", "FillRect=0 0 2000000000 2000000000 NONE", "[/objects]"]);
    expect(errors).toEqual([problem(5, 1, "5 million cells")]);
  });
});

test("an entrance that only one difficulty's random fill draws is found", () => {
  // The byte generator's first row is 5, 147, 108 for the seed 10; only the middle one is inside the frame.
  const lines = (seeds) => ["Size=3 3", `RandSeed=${seeds}`, "RandomFill=INBOX 148 DIRT 147"];
  expect(setOf([], lines("10"), lines("10 10 11")).map(({ errors }) => errors.length)).toEqual([0, 1]);
});

test.each([
  ["no exit", ["[map]", "P", "[/map]"], "no exit"],
  ["a quota that cannot be met", ["DiamondsRequired=1", ...MAP], "can give only 0"],
  ["a step of no length", ["FrameTime=0", ...MAP], "never runs"],
  ["a map that is bigger than its Size", ["Size=4 3", ...MAP], "Size of 4×3"],
  ["a setting with a colon", ["CaveTime: 50", ...MAP], "key=value"],
  ["a key that is a letter short", ["DiamondRequired=2", ...MAP], "meant to be diamondsrequired"],
  ["an object among the settings", ["[object]", "Point=1 1 DIRT", ...MAP], "between [objects]"],
  ["a second cave whose tag is mistyped", [...MAP, "[/cave]", "[cav]", ...MAP], "no [cave] comes before"],
  ["no wait for hatching", ["HatchingDelay=0", ...MAP], "never starts"],
  [
    "blanks before every row that may or may not be an indent",
    ["[map]", " P.XWW", " W", "[/map]"],
    "its indent counts as cells",
  ],
])("%s is a warning", (_, lines, words) => {
  expect(setOf(["DiamondsRequired=0"], lines)).toMatchObject([
    { errors: [], warnings: [{ message: expect.stringContaining(words) }] },
  ]);
});
