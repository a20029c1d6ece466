import { expect, test } from "vitest";
import { DOWN, LEFT, RIGHT } from "#shared/core/direction.ts";
import { Button } from "#shared/core/input.ts";
import { GAVE_UP } from "#shared/games/cave/death.ts";
import { BLAST, DIAMOND_BLAST, FALLING_DIAMOND, WANDERER } from "#shared/games/cave/elements.ts";
import { DEATH_CAUSE } from "#shared/games/cave/variables.ts";
import { draw } from "./picture.ts";

test("a digger reports what it digs, collects and pushes, and each move with its direction", () => {
  expect(draw(["P.DO "]).play("rRrr").events).toEqual([
    ["dug", 1, 0, RIGHT], ["moved", 1, 0, RIGHT],
    ["collected", 2, 0, 0],
    ["moved", 2, 0, RIGHT],
    ["moved", 4, 0, RIGHT], ["moved", 3, 0, RIGHT],
  ]);
});

test("a rock reports its roll, its fall and its landing", () => {
  expect(draw([" O",
               " O"]).wait(5).events).toEqual([["moved", 0, 0, LEFT], ["moved", 0, 1, DOWN], ["landed", 0, 1, 0]]);
});

test("a swap is two moves", () => {
  expect(draw(["P2"]).play("r", "l").events).toEqual([["moved", 1, 0, RIGHT], ["moved", 0, 0, LEFT]]);
});

test("an enemy reports being squashed", () => {
  expect(draw(["O", " ", "E"], { enemySpeed: 9 }).wait(2).events).toContainEqual(["squashed", 0, 2, 0]);
});

test("the exit reports opening, and who goes through it", () => {
  const { events } = draw(["P2DX"], { quota: 1 }).play("", "rr");
  expect(events.slice(-2)).toEqual([["exitOpened", 3, 0, 0], ["exited", 3, 0, 1]]);
});

test("a death and a comeback are reported with the seat", () => {
  expect(draw(["P..2"]).hold(Button.secondary, 32, 1).wait(80).events).toEqual([["exploded", 3, 0, BLAST], ["died", 3, 0, 1], ["entered", 3, 0, 1]]);
});

test("the cause of a death is kept", () => {
  const rounds = [draw(["D", " ", "P"]).wait(2), draw(["EP"]).wait(2), draw(["P"]).hold(Button.secondary, 32)];
  expect(rounds.map(({ match }) => match.state.vars[DEATH_CAUSE])).toEqual([FALLING_DIAMOND, WANDERER, GAVE_UP]);
});

test("growth, a fall through a magic wall, and a grave's penalty are reported where they happen", () => {
  expect(draw(["- "]).wait(1).events).toEqual([["grew", 1, 0, RIGHT]]);
  expect(draw(["O", " ", "M", " "]).wait(2).events.slice(1)).toEqual([["moved", 0, 3, DOWN], ["milled", 0, 2, 0]]);
  expect(draw(["An", ".V"], { voodooLeavesGrave: true, slowGrowthChance: 0 }).wait(1).events).toEqual([["exploded", 1, 0, DIAMOND_BLAST], ["penalised", 1, 1, 0]]);
});
