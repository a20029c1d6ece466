import { expect, test } from "vitest";
import { CELLS_DUG, DEATHS, DIAMONDS_TAKEN, PUSHES } from "#shared/games/cave/variables.ts";
import { draw } from "./picture.ts";

const countsOf = ({ match }, seat) => {
  const [dug, diamonds, pushes, deaths] = [CELLS_DUG, DIAMONDS_TAKEN, PUSHES, DEATHS].map((first) => match.state.vars[first + seat]);
  return { dug, diamonds, pushes, deaths };
};

test("each seat is credited with what it dug, took and pushed, by walking or grabbing, and not with what failed", () => {
  const round = draw(["P..DO  ",
                      "#######",
                      "D2.  E#"]).play("Rrrrrrrr", "Lrrrr");
  expect([countsOf(round, 0), countsOf(round, 1)]).toEqual([
    { dug: 2, diamonds: 1, pushes: 2, deaths: 0 },
    { dug: 1, diamonds: 1, pushes: 0, deaths: 1 },
  ]);
});
