import { describe, expect, test } from "vitest";
import { after, draw, HATCH_STEPS, IMPORTED } from "./picture.ts";

describe("what falls on a voodoo", () => {
  const DROPS = ["D..O.",
                 " .. .",
                 "V.#V.",
                 "....."];

  test("just lands", () => {
    expect(after(3, DROPS)).toEqual([" .. .", "D..O.", "V.#V.", "....."]);
  });

  test("is collected for the team if it is a diamond, where the cave says so", () => {
    const round = draw(DROPS, { voodooCollects: true }).wait(2);
    expect([round.picture[1], round.summary.diamonds, round.summary.score]).toEqual([" ..O.", 1, 10]);
  });

  test("crushes it if it is a rock, where the cave says so: a grave, steel all round, and time off the clock", () => {
    const round = draw(DROPS, { isVoodooCrushable: true, penaltyTime: 20, speed: 30 }).wait(2);
    expect(round.picture).toEqual([" .. .",
                                   "D.%%%",
                                   "V.%G%",
                                   "..%%%"]);
    expect(round.summary.clock).toBe(38_000);
    expect([round.wait(4).picture[2], round.summary.clock]).toEqual(["V.#G#", 34_000]);
  });

  test("and the steel takes any digger beside it", () => {
    expect(draw([".O..", ". ..", "2V.P"], { isVoodooCrushable: true }).wait(2).states).toEqual(["alive", "down"]);
  });
});

describe("an explosion", () => {
  const BLAST = ["A^.",
                 "G.V"];

  test("removes a voodoo, but never a grave", () => {
    expect(after(1, BLAST)).toEqual(["***", "G**"]);
  });

  test("or leaves a grave for it, which costs time", () => {
    const round = draw(BLAST, { voodooLeavesGrave: true, penaltyTime: 9, speed: 30 }).wait(1);
    expect([round.picture, round.summary.clock]).toEqual([["***", "G*G"], 50_000]);
  });

  test("but not once the cave is won", () => {
    const round = draw(["PX#2#A  <", "######V##"], { quota: 0, voodooLeavesGrave: true, slowGrowthChance: 0 }).play("r");
    const { clock } = round.summary;
    expect([round.wait(2).picture[1], round.summary.clock]).toEqual(["######G##", clock]);
  });

  test("and a penalty can use up the clock", () => {
    expect(draw(BLAST, { voodooLeavesGrave: true, penaltyTime: 60 }).wait(1).outcome).toBe("timeout");
  });
});

describe("a creature that touches a voodoo", () => {
  test("explodes, and so does the digger a step later, wherever that is", () => {
    const round = draw(["V^#..P.."], { lives: 0 });
    expect([round.wait(1).picture, round.outcome]).toEqual([["**#..P.."], "playing"]);
    expect([round.wait(1).picture, round.outcome]).toEqual([["**#.***."], "dead"]);
  });

  test("takes the whole team, who come back for their lives as after any death", () => {
    const round = draw(["V^#.P...2...3."], { lives: 0 }).wait(2);
    expect([round.states, round.lives, round.outcome]).toEqual([["down", "down", "down"], 2, "playing"]);
    expect([round.wait(80).states, round.lives]).toEqual([["alive", "alive", "down"], 0]);
  });

  test("takes a digger whose player leaves just then, and one who hatches in that step", () => {
    const round = draw(["V^#.P...2..."]).wait(1);
    round.match.leave(1);
    round.wait(1).match.join();
    expect(round.wait(1).states).toEqual(["down", "down"]);
    const late = draw(["V   <#P"], IMPORTED).wait(HATCH_STEPS);
    expect([late.picture[0].at(-1), late.states, late.outcome]).toEqual(["P", ["down"], "dead"]);
  });

  test("lets nobody in until that is over", () => {
    const round = draw(["V^#.P........."]);
    round.match.join();
    expect(round.wait(9).states).toEqual(["down", "alive"]);
  });

  test("ends an imported cave in that next step, even before the digger has hatched", () => {
    const round = draw(["V^#.P."], IMPORTED).wait(2);
    expect([round.picture, round.states, round.outcome]).toEqual([["**#.P."], ["down"], "dead"]);
  });

  test("before hatching it takes only the first of a team, and the next hatches", () => {
    const round = draw(["V^#.P."], { ...IMPORTED, diggers: 2 }).wait(HATCH_STEPS);
    expect([round.picture[0].slice(3), round.states, round.outcome]).toEqual([".2.", ["down", "alive"], "playing"]);
  });
});
