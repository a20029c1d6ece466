import { expect, test } from "vitest";
import { ERRAND_TICKS } from "#shared/games/cave/teammate/errands.ts";
import { DANGER_TICKS } from "#shared/games/cave/teammate/orders.ts";
import { scene } from "./scene.ts";

const ORDER_STEPS = Math.ceil(ERRAND_TICKS / 4);
const DANGER_STEPS = Math.ceil(DANGER_TICKS / 4);

test.each([1, 0])("here, on a plate or above it (row %i), keeps it there until go", (row) => {
  const round = scene(["..2..D.P.I",
                       "i#########"]).ping("here", 0, row).wait(2 * ORDER_STEPS);
  expect(round.picture[0]).toBe("2  ..D.P. ");
  expect(round.ping("go", 0, row).wait(6).summary.diamonds).toBe(1);
  expect(round.remarks).toEqual([[1, "cheer"], [1, "cheer"]]);
});

test("only the nearest bot answers, and a second plate gets the other", () => {
  const round = scene(["P.........",
                       "3...2.....",
                       "######i#j#"]).ping("wait", 0, 0).ping("here", 6, 2).ping("here", 8, 2).wait(20);
  expect(round.picture[1]).toMatch(/^.{6}2.3.$/);
});

test("here, elsewhere, brings it for a while", () => {
  const round = scene(["...2..D..P"]).ping("here", 0, 0).wait(ORDER_STEPS);
  expect(round.picture).toEqual(["2   ..D..P"]);
  expect(round.wait(12).summary.diamonds).toBe(1);
});

test("here, under a rock, has it hold the rock up until go", () => {
  const round = scene(["O####",
                       "..2.P"]).ping("here", 0, 1).wait(2 * ORDER_STEPS);
  expect(round.picture).toEqual(["O####",
                                 "2  .P"]);
});

test("it says sorry for a place that it cannot get to", () => {
  expect(scene(["P2#..."]).ping("here", 4, 0).wait(2).remarks).toEqual([[1, "sorry"]]);
});

test("wait stops it, and go lets it carry on", () => {
  const round = scene(["P.2....D"]).wait(2).ping("wait", 0, 0).wait(20);
  expect(round.picture).toEqual(["P.  2..D"]);
  expect(round.ping("go", 4, 0).wait(4).summary.diamonds).toBe(1);
});

test("danger keeps it clear of a cell for a while", () => {
  const round = scene(["P.2....D"]).ping("danger", 7, 0).wait(DANGER_STEPS - 1);
  expect([round.summary.diamonds, round.wait(8).summary.diamonds]).toEqual([0, 1]);
});

test("go sends it through the exit first", () => {
  const round = scene(["P.2D...X"], { quota: 1 }).wait(10);
  expect([round.outcome, round.ping("go", 7, 0).wait(6).outcome]).toEqual(["playing", "won"]);
});

test("a person and a bot hold doors for each other in turn", () => {
  const round = scene(["######...DX",
                       "..2.PI....#",
                       "i######i###"], { quota: 1 });
  round.ping("here", 0, 2).wait(4).play("rrr").wait(16);
  expect(round.summary.diamonds).toBe(1);
});

test("go, on a rock, has it pushed until it lies on a plate", () => {
  expect(scene(["P.2.O     ",
                "#######i##"]).ping("go", 4, 0).wait(4).picture[0])
          .toBe("P.    2O  ");
});

test("while it stays, it grabs the diamonds that come down beside it", () => {
  const round = scene(["###D",
                       "### ",
                       "###D",
                       "P2. "]).ping("here", 2, 3).wait(12);
  expect([round.picture[3], round.summary.diamonds]).toEqual(["P 2 ", 2]);
});
