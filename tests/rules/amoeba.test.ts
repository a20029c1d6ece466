import { describe, expect, test } from "vitest";
import { CERTAIN } from "#shared/core/random.ts";
import { AMOEBA, FORMING_ROCK, SLIME } from "#shared/games/cave/elements.ts";
import { IS_AMOEBA_FAST } from "#shared/games/cave/variables.ts";
import { after, draw } from "./picture.ts";

const STILL = { slowGrowthChance: 0, fastGrowthChance: 0 };
const EAGER = { slowGrowthChance: CERTAIN, fastGrowthChance: CERTAIN };
const isGrown = (round) => round.events.some(([name]) => name === "grew");

describe("amoeba", () => {
  test("grows into dirt and space, and into nothing else", () => {
    expect(after(60, ["B.G#.",
                      " A BP",
                      "D.M#."], { ...EAGER, enclosedElement: AMOEBA }))
           .toEqual(["BAG#.",
                     "AAABP",
                     "DAM#."]);
  });

  test("turns to diamonds once it is shut in", () => {
    const round = draw(["AA.P"], STILL);
    expect(round.wait(5).picture).toEqual(["AA.P"]);
    expect(round.play("l..").picture).toEqual(["DDP "]);
  });

  test("which two diggers can do between them", () => {
    expect(after(["..r..", "..l.."], ["P.A.2"], STILL)).toEqual([" PD2 "]);
  });

  test("lies dormant, rather than turn, if it never had room", () => {
    expect(after(9, ["A#."], EAGER)).toEqual(["A#."]);
  });

  test("turns to rocks once it is too big", () => {
    expect([3, 4].map((amoebaLimit) => after(2, ["AAA."], { ...STILL, amoebaLimit })[0])).toEqual(["OOO.", "AAA."]);
  });

  test("turns into whatever the cave says", () => {
    expect(after(2, ["A."], { ...STILL, amoebaLimit: 1, overgrownElement: FORMING_ROCK })).toEqual(["&."]);
    expect(after("ll..", ["A..P"], { ...STILL, enclosedElement: SLIME })).toEqual(["SP  "]);
  });

  const HURRIES = { slowGrowthChance: 0, fastGrowthChance: CERTAIN, amoebaTime: 2, speed: 30 };

  test("grows slowly until its time is up, and then fast", () => {
    const round = draw(["...", ".A.", "..."], HURRIES);
    expect([isGrown(round.wait(2)), isGrown(round.wait(1))]).toEqual([false, true]);
  });

  test("its time can wait until it has room", () => {
    const isFastDormant = (amoebaAgesDormant) => draw(["AP."], { ...HURRIES, amoebaAgesDormant }).wait(5).match.state.vars[IS_AMOEBA_FAST];
    expect([true, false].map(isFastDormant)).toEqual([1, 0]);
  });

  test("and until the start, too", () => {
    const rules = { ...HURRIES, amoebaAgesDormant: false, hatches: true, hatchSteps: 9 };
    const hasGrown = (amoebaWaitsForStart) => isGrown(draw(["....", ".A.P", "...."], { ...rules, amoebaWaitsForStart }).wait(9));
    expect([false, true].map(hasGrown)).toEqual([true, false]);
  });

  const MILL = ["O#A.",
                " ###",
                "M#A."];

  test("an active magic wall can turn it all to diamonds", () => {
    expect(after(3, MILL, STILL)).toEqual([" #A.", " ###", "M#A."]);
    expect(after(3, MILL, { ...STILL, magicEnclosesAmoeba: true })).toEqual([" #D.", " ###", "M#D."]);
  });

  test("in the older form, only what the scan comes to after the fall, and before any that has room", () => {
    const rules = { ...STILL, magicBreaksScan: true };
    expect(after(2, MILL, rules)).toEqual([" #A.", " ###", "M#A."]);
    expect(after(2, MILL.with(0, "O#A#"), rules)).toEqual([" #A#", " ###", "M#D."]);
  });
});

describe("slime", () => {
  const SIEVE = ["OD",
                 "SS",
                 "  "];

  test("lets a resting rock or diamond through, unchanged", () => {
    expect(after(1, SIEVE, { slimeChance: CERTAIN })).toEqual(["  ", "SS", "OD"]);
  });

  test("but not one that has yet to land, however slowly things fall", () => {
    const round = draw(["O", " ", "S", " "], { slimeChance: CERTAIN, gravity: 2 });
    expect(round.wait(3).picture).toEqual([" ", "O", "S", " "]);
    expect(round.wait(1).picture).toEqual([" ", " ", "S", "O"]);
  });

  test("only by chance, and only into space", () => {
    expect(after(20, SIEVE, { slimeChance: 0 })).toEqual(SIEVE);
    expect(after(20, SIEVE.with(2, ".P"), { slimeChance: CERTAIN })).toEqual(SIEVE.with(2, ".P"));
  });

  test("of the predictable kind goes by its mask, whatever the seed", () => {
    const stepsToSeep = (slimeMask, seed) => {
      const round = draw(["O", "S", " "], { isSlimePredictable: true, slimeMask, seed });
      let steps = 0;
      for (; round.picture[0] === "O" && steps < 99; steps++) round.wait(1);
      return steps;
    };
    // The byte generator starts 15, 167, 138, 245.
    expect([0, 1, 8].map((mask) => stepsToSeep(mask, 1))).toEqual([1, 3, 2]);
    expect(stepsToSeep(1, 2)).toBe(3);
  });

  test("what comes through is falling, so nobody enters under it", () => {
    expect(draw(["O..", "S..", " ..", "2.P"], { slimeChance: CERTAIN }).wait(2).states).toEqual(["alive", "down"]);
    expect(after(0, ["#O#", "#S#", "P  "], { diggers: 2 }).at(-1)).toBe("P 2");
  });
});
