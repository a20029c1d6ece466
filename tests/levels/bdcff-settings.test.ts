import { describe, expect, test } from "vitest";
import { atDifficulty } from "#shared/core/level.ts";
import { DIAMOND_BLAST, FORMING_ROCK, SLIME } from "#shared/games/cave/elements.ts";
import { levelOf } from "./bdcff.ts";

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

test("options at the one value that we play, and harmless effects, pass", () => {
  const lines = ["DiagonalMovement=OFF", "SlimeProperties=DIAMOND SCANN_DIAMONDf", "Effect=AMOEBA2EXPLOSIONeffect NUT"];
  expect(levelOf(lines)).toBeDefined();
});
