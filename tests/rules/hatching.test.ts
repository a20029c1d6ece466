// How an imported cave begins and ends, alone and with a team.

import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { deadEndOf } from "#shared/games/cave/dead-end.ts";
import { rowsOf } from "#shared/games/cave/summary.ts";
import { draw, HATCH_STEPS, IMPORTED } from "./picture.ts";

const imported = (picture, rules) => draw(picture, { ...IMPORTED, ...rules });
const hatched = (picture, rules) => imported(picture, rules).wait(HATCH_STEPS);

describe("hatching", () => {
  test("begins on the first even step after the wait, and takes three", () => {
    const round = imported(["P"], { hatchSteps: 2 });
    const stages = Array.from({ length: 7 }, () => rowsOf(round.wait(1).match.state, "canonical")[1][1]);
    expect(stages.join("")).toBe("PPPmnp@");
  });

  test("moves made before it are used up", () => {
    expect(imported(["P..."]).play("rrrrrr").picture).toEqual([" P.."]);
  });

  test("the clock runs only once the wait is over, which may be a time", () => {
    const round = imported(["P"], { hatchSteps: 0, hatchTime: 2, speed: 30 });
    expect([2, 1].map((steps) => round.wait(steps).summary.clock)).toEqual([60_000, 59_000]);
  });

  test("a wait of 0 never ends, so the clock never runs, as in the classic rules", () => {
    const round = imported(["P"], { hatchSteps: 0, time: 2 }).ticks(300);
    expect([round.outcome, round.summary.clock]).toEqual(["playing", 2000]);
  });

  test("nothing can crush the entrance or set off a creature beside it", () => {
    const round = imported(["O.", " .", "P^"]).wait(4);
    expect([round.picture[1], round.states]).toEqual(["O.", ["alive"]]);
  });

  test("a quota of 0 or less counts back from the diamonds there at the start", () => {
    expect([0, -1, -5].map((quota) => hatched(["PDDD"], { quota }).summary.quota)).toEqual([3, 2, 0]);
  });

  test("and one that comes to 0 never opens the exit", () => {
    const round = hatched(["DPX"], { quota: -1 }).play("Lrr");
    expect([round.outcome, deadEndOf(round.match.state)]).toEqual(["playing", "quota"]);
  });
});

describe("a team's way in", () => {
  test("is beside the entrance, in the step in which the first digger has hatched", () => {
    const round = imported([".P."], { diggers: 3 });
    expect([round.wait(HATCH_STEPS - 1).picture, round.wait(1).picture]).toEqual([[".P."], ["3P2"]]);
    expect(round.lives).toBe(2);
  });

  test("the entrance hatches whoever is still there", () => {
    const round = imported([".P."], { diggers: 2 }).wait(1);
    round.match.leave(0);
    expect(round.wait(HATCH_STEPS).picture).toEqual([".2."]);
  });

  test("is beside a teammate once the entrance is buried", () => {
    const round = hatched(["+#..",
                           "P..."]).play("rrr..");
    round.match.join();
    expect(round.picture).toEqual(["+#..",
                                   "+++P"]);
    expect(round.wait(1).picture[0]).toBe("+#.2");
  });

  test("but a digger who was shut in does not get out by leaving and joining again", () => {
    const round = hatched(["+.....",
                           "P....."], { diggers: 2 }).play("", "rrr");
    round.match.leave(0);
    round.wait(2).match.join();
    expect([round.wait(2).picture[1], round.states]).toEqual(["++++2.", ["down", "alive"]]);
  });

  test("with no teammate in the cave, it is near where the digger last stood", () => {
    const round = hatched(["-P..####",
                           "###....."], { lives: 1 }).play("rrdrrr").hold(Button.secondary, 36);
    expect([round.picture[0], round.states]).toEqual(["----####", ["down"]]);
    expect(round.wait(25).states).toEqual(["alive"]);
  });

  test("an entrance that is blown up takes the first digger; the others enter at the start", () => {
    const round = imported(["A^...",
                            ".P..."], { diggers: 2, hatchSteps: 8, slowGrowthChance: 0 });
    expect(round.wait(7).states).toEqual(["down", "down"]);
    expect(round.wait(1).states).toEqual(["down", "alive"]);
  });

  test("of two diggers who want one cell, the first in the scan gets it", () => {
    const round = hatched(["P..", "#.#"], { diggers: 2 }).play("", "r");
    expect(round.play("r", "l").picture).toEqual([" P2", "#.#"]);
  });

  test("and one diamond counts once", () => {
    const round = hatched(["PD."], { diggers: 2 }).play("r", "l");
    expect([round.picture, round.summary.diamonds]).toEqual([[" P2"], 1]);
  });
});

describe("the end", () => {
  const TRAP = [".O.",
                "P..",
                "..."];

  test("a lone digger is down at once, and the round ends 16 steps after its last turn", () => {
    const round = hatched(TRAP).play("rd..");
    expect([round.states, round.events.filter(([name]) => name === "died").length]).toEqual([["down"], 1]);
    // The rock comes earlier in the scan than the digger, whose last turn was the step before.
    const deathStep = HATCH_STEPS + 4;
    expect([round.wait(14).outcome, round.wait(1).outcome]).toEqual(["playing", "dead"]);
    expect(cave.steps(round.match.state)).toBe(deathStep - 1 + 16);
  });

  test("the clock runs on meanwhile, and can run out first", () => {
    expect(hatched(TRAP, { time: 2 }).play("rd").wait(30).outcome).toBe("timeout");
  });

  test("a team plays on while anyone can dig", () => {
    const round = hatched(["O.....", "P.....", "......"], { diggers: 2 }).play("", "rrrr").play("d..");
    expect(round.states).toEqual(["down", "alive"]);
    expect([round.wait(90).states, round.outcome]).toEqual([["alive", "alive"], "playing"]);
  });
});
