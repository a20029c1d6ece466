import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { deadEndOf } from "#shared/games/cave/dead-end.ts";
import { STEEL } from "#shared/games/cave/elements.ts";
import { put } from "#shared/games/cave/grid.ts";
import { draw } from "./picture.ts";

/** The first digger is crushed in step 2. */
const TRAP = ["O....",
              " ....",
              "P...2"];

describe("the quota and the exit", () => {
  test("the exit is a wall until the team has the quota", () => {
    const round = draw(["DPX",
                        "D2."], { quota: 2 });
    expect(round.play("Lr").picture).toEqual([" PX",
                                              "D2."]);
    expect(round.play("..r", "L").outcome).toBe("won");
  });

  test("it opens on its own turn in the scan, so a digger ahead of it may wait a step", () => {
    const round = draw(["DX",
                        "P."], { quota: 1 });
    expect([round.play("ur").outcome, round.play("r").outcome]).toEqual(["playing", "won"]);
  });

  test("with a quota of 0 it is open from the start", () => {
    expect(draw(["PX"], { quota: 0 }).play("r").outcome).toBe("won");
  });

  test("a grab takes the exit too", () => {
    expect(draw(["PX"], { quota: 0 }).play("R").states).toEqual(["out"]);
  });

  test("a diamond is 10 points, 25 past the quota, and each second left is 1", () => {
    const round = draw(["PDDX"], { quota: 1, time: 20 });
    expect(round.play("r").summary.score).toBe(10);
    expect(round.play("r").summary.score).toBe(35);
    expect(round.play("r").summary.score).toBe(55);
  });

  test("the first one out wins for the team, and a follower earns a bonus", () => {
    const round = draw(["2.PX"], { quota: 0, time: 20 }).play("r");
    expect([round.outcome, round.match.isOver, round.picture]).toEqual(["won", false, ["2. X"]]);
    round.play("", "rrr");
    expect([round.match.isOver, round.states, round.summary.score]).toEqual([true, ["out", "out"], 20 + 50]);
  });

  test("the last one out wins, even if caught in the exit later in that step", () => {
    const round = draw(["PX",
                        "#C"], { quota: 0, enemySpeed: 1, chase: 0, seed: 8 }).play("r");
    expect(round.picture).toEqual(["**",
                                   "#*"]);
    expect([round.outcome, round.states]).toEqual(["won", ["out"]]);
  });

  test("the others get ten seconds, even past the clock, and the win stands without them", () => {
    const round = draw(["2.PX"], { quota: 0, time: 2 }).play("r");
    expect(round.ticks(299).match.isOver).toBe(false);
    expect([round.ticks(1).match.isOver, round.outcome, round.states]).toEqual([true, "won", ["out", "alive"]]);
  });
});

describe("losing", () => {
  test("time runs out at the end of the step that uses it up", () => {
    const round = draw(["P"], { time: 2 });
    expect(round.ticks(59).outcome).toBe("playing");
    expect([round.ticks(1).outcome, round.match.isOver]).toEqual(["timeout", true]);
  });

  test("time runs out first, even on a digger who leaves in that step", () => {
    expect(draw(["PX"], { quota: 0, time: 2 }).wait(14).play("r").outcome).toBe("timeout");
  });

  test("the team loses when all are down with no life left", () => {
    const round = draw(TRAP, { lives: 0, diggers: 1 });
    expect([round.wait(1).outcome, round.wait(1).outcome]).toEqual(["playing", "dead"]);
  });

  test("the last living digger's player has five seconds to come back", () => {
    const deserted = () => {
      const round = draw(["P...2"], { lives: 0 }).hold(Button.secondary, 32).wait(80).hold(Button.secondary, 32);
      round.match.leave(1);
      return round.ticks(150);
    };
    expect([deserted().outcome, deserted().ticks(4).outcome]).toEqual(["playing", "dead"]);
    const mended = deserted();
    mended.match.join();
    expect([mended.wait(50).outcome, mended.states]).toEqual(["playing", ["down", "alive"]]);
  });

  test("nothing changes once the round is over", () => {
    const round = draw(TRAP, { lives: 0, diggers: 1 }).wait(50);
    expect(cave.steps(round.match.state)).toBe(2);
  });
});

describe("lives", () => {
  test("each digger after the first adds one", () => {
    expect([1, 2, 8].map((diggers) => draw(["P......."], { diggers }).lives)).toEqual([3, 4, 10]);
  });

  test("one life brings back one of two, and the round goes on", () => {
    const round = draw(["O...O",
                        " ... ",
                        "P...2"], { lives: 0 }).wait(60);
    expect([round.states, round.lives, round.outcome]).toEqual([["alive", "down"], 0, "playing"]);
  });
});

describe("a dead end", () => {
  test("is reported once too few diamonds are left", () => {
    const round = draw(["O....",
                        " ....",
                        "PD.DX"], { quota: 2 });
    expect(deadEndOf(round.match.state)).toBeUndefined();
    expect(deadEndOf(round.wait(2).match.state)).toBe("quota");
  });

  test("counts collected and falling diamonds, but not walled-off ones", () => {
    const picture = ["X.D#D",
                     "PD ##",
                     ".. .."];
    expect(deadEndOf(draw(picture, { quota: 2 }).play("r").match.state)).toBeUndefined();
    expect(deadEndOf(draw(picture, { quota: 3 }).match.state)).toBe("quota");
  });

  test("does not count on a start that nobody uses", () => {
    const deadEndFor = (diggers) => deadEndOf(draw(["PX#2D"], { quota: 1, diggers }).match.state);
    expect([deadEndFor(1), deadEndFor(2)]).toEqual(["quota", undefined]);
  });

  test("is not reported while a crushed voodoo might yet open the steel", () => {
    const deadEndIf = (isVoodooCrushable) => deadEndOf(draw(["PXV#D"], { quota: 1, isVoodooCrushable }).match.state);
    expect([deadEndIf(false), deadEndIf(true)]).toEqual(["quota", undefined]);
  });

  test("nor when steel has formed between the start and a digger who is past it", () => {
    const round = draw(["P..DX"], { quota: 1 }).play("rr");
    put(round.match.state, round.match.state.width + 2, STEEL);
    expect([round.picture, deadEndOf(round.match.state)]).toEqual([[" #PDX"], undefined]);
  });

  test("is reported once the exit is destroyed", () => {
    expect(deadEndOf(draw(["O.", " .", "PX"], { quota: 0 }).wait(2).match.state)).toBe("exit");
  });
});
