import { expect, test } from "vitest";
import { MazeTeammate } from "#shared/games/maze/teammate/teammate.ts";
import { draw } from "./picture.ts";

function played(picture, steps, settings) {
  const round = draw(picture, settings);
  const { match, state } = round;
  const team = match.seats.map((seat) => new MazeTeammate(seat));
  for (let tick = 0; tick < 3 * steps; tick++) {
    for (const teammate of team) {
      const turn = teammate.play(state);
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
  expect(new MazeTeammate(0).play(draw(["P...."]).play("r").state)).toBeUndefined();
});
