import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { atDifficulty } from "#shared/core/level.ts";
import { DIAMOND_BLAST, FORMING_ROCK, SLIME } from "#shared/games/cave/elements.ts";
import { layOut } from "#shared/games/cave/start.ts";
import { rowsOf } from "#shared/games/cave/summary.ts";
import { essenceOf, parse, problem, read, SAVINGS } from "./reading.ts";

const SAMPLER = readFileSync("tests/fixtures/sets/sampler.bd", "utf8");
const MAP = ["[map]", "WWWWW", "WP.XW", "WWWWW", "[/map]"];
/** The cave's own lines start on line 6, less the lines of the game. */
const setOf = (game, ...caves) =>
  parse(
    "[BDCFF]",
    "Version=0.5",
    "[game]",
    "Size=5 3",
    ...game,
    ...caves.flatMap((lines) => ["[cave]", ...lines, "[/cave]"]),
  );
const levelOf = (lines, game = []) => setOf(game, [...lines, ...MAP])[0].level;
const gridOf = (level, seed = 0) => rowsOf(layOut(level, seed), "canonical");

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

describe("settings", () => {
  test("have a value for each difficulty, and the last fills the rest", () => {
    const level = levelOf(["CaveTime=50 40 30"]);
    expect([1, 2, 3, 4, 5].map((difficulty) => atDifficulty(level, difficulty).time)).toEqual([50, 40, 30, 30, 30]);
  });

  test("that are alike at all five leave one difficulty", () => {
    expect(levelOf(["FrameTime=100", "TimeValue=1"]).harder).toEqual([]);
  });

  test("keep their earlier words where some are missing", () => {
    expect(levelOf(["DiamondValue=3"], ["DiamondValue=1 2"])).toMatchObject({
      diamondPoints: 3,
      extraDiamondPoints: 2,
    });
  });

  test("an engine comes first, wherever it stands", () => {
    expect(levelOf(["PALTiming=no", "Engine=crli"])).toMatchObject({
      secondMs: 1000,
      hasShortBlasts: false,
      enclosedElement: DIAMOND_BLAST,
    });
  });

  test("but in a set it overrules an enclosed element above it", () => {
    const lines = ["Effect=AMOEBADIAMONDeffect SLIME", "Engine=1stB"];
    const enclosed = [levelOf(lines), levelOf([], lines), levelOf([], lines.toReversed())];
    expect(enclosed.map((level) => level.enclosedElement)).toEqual([SLIME, DIAMOND_BLAST, SLIME]);
  });

  test("amoeba's fates may name a scanned form, or stage 0", () => {
    expect(levelOf(["AmoebaProperties=BOULDERBIRTH0 SCANN_SLIME"])).toMatchObject({
      overgrownElement: FORMING_ROCK,
      enclosedElement: SLIME,
    });
  });

  test("a cave's own CaveDelay, FrameTime and SlimePermeability choose a model; a set's do not", () => {
    const lines = ["CaveDelay=5", "SlimePermeability=0.5"];
    expect(levelOf(lines)).toMatchObject({ slowsWhenBusy: true, shortestStepJiffies: 300, isSlimePredictable: false });
    expect(levelOf([], lines)).toMatchObject({ slowsWhenBusy: false, isSlimePredictable: true });
    expect(levelOf([...lines, "FrameTime=90"])).toMatchObject({ slowsWhenBusy: false, stepJiffies: 270 });
  });

  test("an inherited amoeba limit keeps the count that it had at the set's size", () => {
    expect(levelOf(["Size=10 3"], ["AmoebaThreshold=0.4"]).amoebaLimit).toBe(6);
  });
});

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

test("a file that asks for more drawing than its size allows is refused whole", () => {
  const heavy = [...MAP, "[objects]", "FillRect=0 0 1999 1999 NONE", "[/objects]"];
  expect(setOf([], ...Array(8).fill(heavy))).toMatchObject([
    { errors: [{ message: expect.stringContaining("30 million") }] },
  ]);
});

test("an entrance that only one difficulty's random fill draws is found", () => {
  // The byte generator's first row is 5, 147, 108 for the seed 10; only the middle one is inside the frame.
  const lines = (seeds) => ["Size=3 3", `RandSeed=${seeds}`, "RandomFill=INBOX 148 DIRT 147"];
  expect(setOf([], lines("10"), lines("10 10 11")).map(({ errors }) => errors.length)).toEqual([0, 1]);
});

test("a line of a thousand tags counts as one", () => {
  expect(levelOf(["[Level=1]".repeat(1000)]).text.length).toBeLessThan(10_000);
});

test("options at the one value that we play, and harmless effects, pass", () => {
  const lines = ["DiagonalMovement=OFF", "SlimeProperties=DIAMOND SCANN_DIAMONDf", "Effect=AMOEBA2EXPLOSIONeffect NUT"];
  expect(levelOf(lines)).toBeDefined();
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

test("a file without a cave, or with too many, is refused whole", () => {
  expect(parse("[BDCFF]", "[game]")[0].errors).toEqual([problem(1, 1, "no [cave]")]);
  expect(parse("[BDCFF]", "[cave]\n".repeat(60_000))).toMatchObject([
    { errors: [problem(50_002, 1, "too many caves")] },
  ]);
});

test("a 2 MB set loads, and so does the largest cave", () => {
  const one = ["[cave]", "Size=40 22", "[map]", "PX", ...Array(21).fill(".r".repeat(20)), "[/map]", "[/cave]"].join(
    "\n",
  );
  const largest = ["[cave]", "Size=256 256", "[objects]", "Point=1 1 INBOX", "[/cave]"];
  const caves = parse("[BDCFF]", ...Array(2400).fill(one), ...largest);
  expect([caves.filter(({ level }) => level).length, caves.at(-1).level.width]).toEqual([2401, 256]);
});

describe("recordings", () => {
  const demosOf = (...lines) => setOf([], [...MAP, ...lines])[0].demos.map((demo) => demo());

  test("are numbered replays first, and play a diagonal as its sideways part", () => {
    const lines = [
      "[demo]",
      "u2",
      "[/demo]",
      "[replay]",
      "Level=3",
      "RandomSeed=-9",
      "Score=1",
      "Movements=.2 ul3 DR",
      "F d",
      "[/replay]",
    ];
    expect(demosOf(...lines)).toEqual([
      { difficulty: 3, seed: -9, moves: "..lllR.d" },
      { difficulty: 1, seed: 0, moves: "uu" },
    ]);
  });

  test.each([
    ["r2 k", "gives up"],
    ["r-2", "not a move"],
    ["r99999999999", "too long"],
    ["Level=6", "from 1 to 5"],
  ])("one with %s cannot be played, though its cave can", (line, words) => {
    expect(demosOf("[replay]", line, "[/replay]")).toEqual([problem(12, 1, words)]);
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
