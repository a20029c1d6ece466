import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { MazeTeammate } from "#shared/games/maze/teammate/teammate.ts";
import { COINS_EATEN, DEATHS } from "#shared/games/maze/variables.ts";
import { draw } from "./picture.ts";

function played(picture, steps, settings) {
  return playOn(draw(picture, settings), steps);
}

/** Any other seat is a person's. */
function playOn(round, steps, botSeats = round.match.seats) {
  const { match, state } = round;
  const team = botSeats.map((seat) => new MazeTeammate(seat));
  for (let tick = 0; tick < 3 * steps; tick++) {
    for (const teammate of team) {
      const turn = teammate.play(state, botSeats);
      if (turn) match.receive(teammate.seat, { ...turn.buttons, tick: state.tick + 1 });
    }
    match.tick();
  }
  return round;
}

test("it goes for the nearest coin, round corners", () => {
  expect(played([".    P ",
                 "###### ",
                 "######."], 3).picture).toEqual([".      ",
                                                  "###### ",
                                                  "######P"]);
});

test("it takes the long way when a ghost is on the short one", () => {
  const round = played(["P G .",
                        " ### ",
                        "     "], 30);
  expect([round.outcome, round.lives]).toEqual(["won", 3]);
});

test("it waits in a side turning for a ghost to pass", () => {
  const round = played(["   P      G.",
                        "#### #######",
                        "#### #######"], 100);
  expect([round.outcome, round.lives]).toEqual(["won", 3]);
});

test("it saves a big coin for last", () => {
  expect(played(["OP    ."], 5).picture).toEqual(["O     P"]);
});

test("it leaves coins to hunt a weak ghost", () => {
  const round = played(["PO ...",
                        "## ###",
                        "##   G"], 7);
  expect(round.events.map(({ name }) => name).slice(0, 2)).toEqual(["bigCoin", "ghostEaten"]);
});

test("two that start in one cell part", () => {
  expect(played(["....P...."], 4, { players: 2 }).picture).toEqual(["..2     P"]);
});

test("it presses nothing while it is on course", () => {
  expect(new MazeTeammate(0).play(draw(["P...."]).play("r").state, [0])).toBeUndefined();
});

describe("beside a person", () => {
  const CORRIDORS = [`P${".".repeat(30)}`, `${"#".repeat(30)} `, `2${".".repeat(30)}`];
  const coinsAfter = (round, steps) => playOn(round, steps, [0]).state.vars[COINS_EATEN];

  test("who does nothing, it eats six coins, rests five seconds, and eats six more", () => {
    expect([50, 90].map((steps) => coinsAfter(draw(CORRIDORS, { players: 2 }), steps))).toEqual([6, 12]);
  });

  test("who keeps eating, it keeps up", () => {
    const round = draw(CORRIDORS, { players: 2 });
    round.match.receive(1, { tick: 1, held: 0, pressed: Button.right });
    expect(coinsAfter(round, 25)).toBe(25);
  });

  test("who is away, it does not rest", () => {
    const round = draw(CORRIDORS, { players: 2 });
    round.match.setAway(1, true);
    expect(coinsAfter(round, 25)).toBe(25);
  });

  test("it eats its way out of a ghost's reach, even while it rests", () => {
    const round = draw([`G  P${".".repeat(27)}`, ...CORRIDORS.slice(1)], { players: 2 });
    expect(coinsAfter(round, 50)).toBeGreaterThan(12);
    expect(round.state.vars[DEATHS]).toBe(0);
  });
});
