import { expect, test } from "vitest";
import { LEFT, RIGHT } from "#shared/core/direction.ts";
import { Button } from "#shared/core/input.ts";
import { glideOfPlayer } from "#shared/games/maze/glide.ts";
import { FACING } from "#shared/games/maze/variables.ts";
import { after, draw } from "./picture.ts";

const SIDE_TURNING = ["#### ###",
                      "#### ###",
                      "P      ."];

test("a player stands still until steered", () => {
  expect(after(5, [" P  ."])).toEqual([" P  ."]);
});

test("a player keeps moving, a cell every 3 ticks", () => {
  const round = draw(["P    ."]).keys(0, Button.right, 2);
  expect(round.picture).toEqual(["P    ."]);
  expect(round.ticks(1).picture).toEqual([" P   ."]);
  expect(round.ticks(8).picture).toEqual(["   P ."]);
  expect(round.ticks(1).picture).toEqual(["    P."]);
});

test("speed is the ticks to a cell", () => {
  expect(draw(["P    ."], { speed: 5 }).keys(0, Button.right, 14).picture).toEqual(["  P  ."]);
});

test("a wall stops a player, who does not go round the bend unasked", () => {
  expect(after("r....", ["P  ",
                         "##."]))
               .toEqual(["  P",
                         "##."]);
});

test("a turn into a wall is ignored", () => {
  expect(after("rud", ["P    ."])).toEqual(["   P ."]);
});

test.each(["r...u", "r..u.", "r.u.."])("a turn is taken on time, or up to two cells early: %s", (moves) => {
  expect(after(moves, SIDE_TURNING)).toEqual(["#### ###",
                                              "####P###",
                                              "       ."]);
});

test("a turn that is earlier still is forgotten", () => {
  expect(after("ru...", SIDE_TURNING)).toEqual(["#### ###",
                                                "#### ###",
                                                "     P ."]);
});

test("a later press unsays a remembered turn", () => {
  expect(after("r.ur.", SIDE_TURNING)[2]).toBe("     P .");
});

test("a held direction is taken at the first opening, however far", () => {
  expect(draw(SIDE_TURNING).play("r").keys(Button.up, Button.up, 15).picture).toEqual(["####P###",
                                                                                       "#### ###",
                                                                                       "       ."]);
});

test("a player turns back on the tick of the press, and moves in that step", () => {
  const round = draw(["P    ."]).play("r..").keys(0, Button.left, 1);
  expect(round.state.vars[FACING]).toBe(LEFT);
  expect(round.ticks(2).picture).toEqual(["  P  ."]);
});

test("the latest key wins over an older one, even before it is reported as held", () => {
  const round = draw(["P       ."]).keys(Button.right, Button.right, 18).keys(Button.right, Button.left, 4);
  expect(round.keys(Button.right | Button.left, 0, 8).picture).toEqual(["  P     ."]);
  expect(round.keys(Button.right, 0, 6).picture).toEqual(["    P   ."]);
});

test("a key that stays down takes over again after a tap of another", () => {
  const round = draw(["##   .",
                      "## ###",
                      "P    #"]).keys(Button.right, Button.right, 6).keys(Button.right, Button.up, 12);
  expect(round.picture).toEqual(["##  P.",
                                 "## ###",
                                 "     #"]);
});

test("but not while the opposite key is down too, even if that leads into a wall", () => {
  const round = draw(["P   ."]).keys(Button.right | Button.left, Button.left, 9);
  expect(round.picture).toEqual(["P   ."]);
  expect(round.keys(Button.right, 0, 3).picture).toEqual([" P  ."]);
});

test("of two keys pressed on one tick, the turn counts", () => {
  expect(draw(SIDE_TURNING).play("r...").keys(0, Button.right | Button.up, 3).picture[1]).toBe("####P###");
});

test("players pass through each other", () => {
  expect(after(["r..", "l.."], ["P  2 ."])).toEqual(["2  P ."]);
  expect(after(["r.", "l."], ["P 2 ."])).toEqual(["2 P ."]);
});

test("a tunnel leads to the opposite edge, across or down", () => {
  const cross = ["##T##",
                 "#. ##",
                 "T P T",
                 "##T##"];
  expect(after("l..", cross, { framed: false })[2]).toBe("    P");
  expect(after("d.", cross, { framed: false })[0]).toBe("##P##");
});

test("an opening with none opposite is a dead end", () => {
  expect(after("l...", ["#####",
                        "T P.#",
                        "#####"], { framed: false })[1]).toBe("P  .#");
});

test("a player is drawn gliding into its cell, and out of a tunnel from beyond the edge", () => {
  const { state } = draw(["#####",
                          "T .#P",
                          "#####"], { framed: false }).play("r");
  expect([3, 4.5, 6, 60].map((tick) => glideOfPlayer(state, 0, tick))).toEqual(
    [-1, -0.5, 0, 0].map((x) => ({ x, y: 1, direction: RIGHT })),
  );
});
