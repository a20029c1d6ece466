import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { awaitsRescue, isGhost } from "#shared/games/cave/rescue.ts";
import { GHOST, LIVES, LIVES_SPENT, RESCUES } from "#shared/games/cave/variables.ts";
import { draw } from "./picture.ts";

/** The first digger is crushed in step 2, on tick 8. */
const TRAP = ["O......",
              " ......",
              "P.....2"];

function ghostOf({ match: { state } }) {
  return [(state.vars[GHOST] % state.width) - 1, Math.floor(state.vars[GHOST] / state.width) - 1];
}

describe("a fallen digger", () => {
  test("comes back for free once a teammate is beside its lantern", () => {
    const round = draw(TRAP).wait(12).play("", "llll");
    expect(round.states).toEqual(["down", "alive"]);
    expect(round.play("", "l").picture[2]).toBe("P2     ");
    expect([round.lives, round.match.state.vars[RESCUES + 1]]).toEqual([4, 1]);
    expect(round.events.slice(-2)).toEqual([["entered", 0, 2, 0], ["rescued", 0, 2, 0]]);
  });

  test("is rescued with no life left too", () => {
    const round = draw(TRAP);
    round.match.state.vars[LIVES] = 0;
    expect(round.wait(12).play("", "lllll").states).toEqual(["alive", "alive"]);
  });

  test("comes back beside the rescuer if a rock lies on the lantern", () => {
    const round = draw(["O#..",
                        "O#..",
                        " #..",
                        "P..2"]).wait(15).play("", "ll");
    expect(round.picture[3]).toBe("O2P ");
  });

  test("is not back before its blast has cleared, and a rescuer need not stay for that", () => {
    const round = draw(["O......",
                        " ......",
                        "P2....."]).wait(2);
    expect([round.play("", ".....r").states, round.wait(2).states, round.lives]).toEqual([["down", "alive"], ["alive", "alive"], 4]);
  });

  test("otherwise comes back after ten seconds, for one team life", () => {
    const round = draw(TRAP).wait(2).ticks(299);
    expect([round.states, round.lives]).toEqual([["down", "alive"], 4]);
    round.ticks(1);
    expect([round.states, round.lives, round.match.state.vars[LIVES_SPENT]]).toEqual([["alive", "alive"], 3, 1]);
  });

  test("alone has no lantern, and is back after one second", () => {
    const round = draw(TRAP, { diggers: 1 }).wait(2).ticks(31);
    expect([round.states, awaitsRescue(round.match.state, 0)]).toEqual([["down"], false]);
    expect([round.ticks(1).states, round.lives]).toEqual([["alive"], 2]);
  });

  test("does not wait for a teammate who is away", () => {
    const round = draw(TRAP);
    round.match.setAway(1, true);
    expect(round.wait(10).states).toEqual(["alive", "alive"]);
  });

  test("of a team that is all down, one comes back at once and can rescue the rest", () => {
    const round = draw(["O...O",
                        " ... ",
                        "P...2"]).wait(10);
    expect([round.states, round.lives]).toEqual([["alive", "down"], 3]);
    expect([round.play("rrr").states, round.lives]).toEqual([["alive", "alive"], 3]);
  });
});

describe("a ghost", () => {
  test("rises after a second, floats through anything and touches nothing", () => {
    const round = draw(["O.#D..",
                        " .#D..",
                        "P.#D.2"]).wait(2).play("rr");
    expect([isGhost(round.match.state, 0), ghostOf(round)]).toEqual([false, [0, 2]]);
    const before = round.wait(6).picture;
    expect([round.play("rrru").picture, ghostOf(round), round.summary.diamonds]).toEqual([before, [3, 1], 0]);
    expect(round.events.at(-1)).toEqual(["floated", 3, 1, 0]);
  });

  test("follows a held key, and stops at the cave's edge", () => {
    const endOf = (button) => ghostOf(draw(TRAP).wait(10).hold(button, 40));
    expect([Button.up, Button.down, Button.left].map(endOf)).toEqual([[0, -1], [0, 3], [-1, 2]]);
  });

  test("leaves its lantern where it fell", () => {
    expect(draw(TRAP).wait(10).play("rrrrr.").states).toEqual(["down", "alive"]);
  });

  test("cannot take a touch with it to somewhere that no teammate is", () => {
    const round = draw(["O..#####",
                        " ..#2#..",
                        "P..#####"]);
    round.match.state.vars[LIVES] = 0;
    expect(round.wait(80).play("urrrrrrr.").states).toEqual(["down", "alive"]);
  });

  test("with no life left, carries its lantern to a teammate once the ten seconds are up", () => {
    const round = draw(TRAP);
    round.match.state.vars[LIVES] = 0;
    expect(round.wait(80).states).toEqual(["down", "alive"]);
    expect(round.play("rrrrr").picture[2]).toBe("  ...P2");
  });
});

test("giving up clears rocks, but opens no wall and spares the exit", () => {
  expect(draw(["BOM",
               "XP.",
               "SB."]).hold(Button.secondary, 32).picture).toEqual(["B*M", "X**", "SB*"]);
});
