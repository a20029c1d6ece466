import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { STATUS, Status } from "#shared/games/cave/variables.ts";
import { after, draw } from "./picture.ts";

describe("at the start", () => {
  test("the team stands in the entrance and beside it", () => {
    expect(after(0, ["...",
                     ".P.",
                     "..."], { diggers: 5 }))
           .toEqual([".5.",
                     "3P2",
                     ".4."]);
  });

  test("numbered starts are used in order, and are empty if nobody needs them", () => {
    expect(after(0, ["P.2.3"], { diggers: 2 })).toEqual(["P.2. "]);
    expect(after(0, ["P..2"], { diggers: 3 })).toEqual(["P3.2"]);
  });

  test("nobody enters through a wall, or on a diamond", () => {
    expect(after(0, [".#PD."], { diggers: 2 })).toEqual([".#PD2"]);
  });

  test("nobody enters under a rock", () => {
    expect(after(0, [".OO.",
                     ".. .",
                     "P..."], { diggers: 4 }))
           .toEqual(["4OO.",
                     "3. .",
                     "P2.."]);
  });

  test("nor where one is about to roll", () => {
    expect(after(0, ["## O#",
                     "## O#",
                     "#P..."], { diggers: 2 }))
           .toEqual(["## O#",
                     "## O#",
                     "#P..2"]);
  });

  test("nor under what is about to become a rock or a diamond", () => {
    expect(after(0, ["#&$#", "P..."], { diggers: 2 })[1]).toBe("P..2");
    const round = draw(["#A##", "P..."], { amoebaLimit: 1, slowGrowthChance: 0 });
    round.match.join();
    expect(round.wait(1).picture[1]).toBe("P.2.");
  });

  test("nor within two cells of an enemy", () => {
    expect(after(0, ["..P..C"], { diggers: 3 })).toEqual(["32P..C"]);
  });

  test("whoever finds no safe cell waits, and enters free when there is one", () => {
    const round = draw(["P#",
                        "D#"], { diggers: 2 });
    expect(round.wait(5).states).toEqual(["alive", "down"]);
    expect([round.play("d").picture, round.lives]).toEqual([["2#", "P#"], 4]);
  });
});

describe("in mid-round", () => {
  test("a newcomer enters on the next step, and adds no life", () => {
    const round = draw(["P..."]).play("rr");
    round.match.join();
    expect([round.wait(1).picture, round.lives]).toEqual([["2 P."], 3]);
  });

  test("a dead digger comes back beside an entrance that a rock has filled", () => {
    const round = draw(["O.....",
                        "P....."]).play("rrrr").hold(Button.secondary, 32).wait(24);
    expect(round.picture).toEqual([" ..   ",
                                   "OP    "]);
  });

  test("a digger whose player leaves is lifted out", () => {
    const round = draw(["P.2"]);
    round.match.leave(1);
    expect(round.ticks(1).picture).toEqual(["P. "]);
  });

  test("leaving and joining again is no way out of a trap", () => {
    const round = draw(["P..#2"]);
    round.match.leave(1);
    round.wait(1).match.join();
    expect([round.wait(1).picture, round.lives]).toEqual([["P..#2"], 4]);
  });

  test("nor out from under a rock: what falls in the digger's place costs a life", () => {
    const round = draw(["..O.P",
                        "##2##"]);
    round.match.leave(1);
    round.wait(3).match.join();
    expect(round.wait(1).states).toEqual(["alive", "down"]);
    expect([round.wait(80).states, round.lives]).toEqual([["alive", "alive"], 3]);
  });

  test("players who drop together each get their own seat back, and no seat that is taken or unused", () => {
    const { match } = draw(["P23."]);
    for (const seat of [0, 1, 2]) match.leave(seat);
    expect([0, 7, 0, 5].map((seat) => match.join(seat))).toEqual([0, 2, 1, 3]);
  });

  test("a digger who is kept waiting can give up", () => {
    const round = draw(["P"], { diggers: 2 }).hold(Button.secondary, 32, 1);
    expect(round.match.state.vars[STATUS + 1]).toBe(Status.down);
  });

  test("leaving and joining again gives a dead digger no free life, whichever seats are free", () => {
    const round = draw(["P....2"], { lives: 1 });
    round.match.leave(0);
    round.hold(Button.secondary, 32, 1).match.leave(1);
    expect(round.wait(1).match.join()).toBe(1);
    expect(round.play("", "..").states).toEqual(["down"]);
    expect([round.play("", ".".repeat(25)).states, round.lives]).toEqual([["alive"], 1]);
  });

  test("a digger who is out stays out", () => {
    const round = draw(["2.PX"], { quota: 0 }).play("r");
    round.match.leave(0);
    round.wait(1).match.join();
    expect(round.wait(5).states).toEqual(["out", "alive"]);
  });

  test("a digger who enters a cave of tumbling rocks has at least three steps to get clear", () => {
    const row = fc.string({ unit: fc.constantFrom(..."    ..OOD#"), minLength: 9, maxLength: 9 });
    const rows = fc.array(row, { minLength: 7, maxLength: 7 });
    let entries = 0;
    const survives = (above, delay) => {
      const round = draw([...above, "....P...."], { diggers: 1 }).wait(delay);
      while (round.match.join() !== undefined);
      const entered = round.wait(1).states.flatMap((state, seat) => (seat > 0 && state === "alive" ? [seat] : []));
      entries += entered.length;
      const { states } = round.wait(3);
      expect(entered.filter((seat) => states[seat] !== "alive")).toEqual([]);
    };
    fc.assert(fc.property(rows, fc.nat(6), survives), { seed: 1, numRuns: 1500 });
    expect(entries).toBeGreaterThan(5000);
  });
});
