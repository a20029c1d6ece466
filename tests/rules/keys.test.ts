import { expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { KEY } from "#shared/games/cave/elements.ts";
import { CARRIED_KEY } from "#shared/games/cave/variables.ts";
import { after, draw } from "./picture.ts";

test("a key opens the locks of its colour for good, and no others", () => {
  expect(after("rrrrr", ["PrRRY."])).toEqual(["   PY."]);
});

test("a lock opens only for the digger who carries the key", () => {
  expect(after(["L", ".r"], ["tP2T"])).toEqual([" P2T"]);
});

test("a key is kept until the last lock of its colour is gone", () => {
  const round = draw(["PyYY"]);
  expect(["rr", "R"].map((moves) => round.play(moves).match.state.vars[CARRIED_KEY])).toEqual([KEY + 1, 0]);
  expect(round.events.filter(([name]) => name !== "moved")).toEqual([["keyTaken", 1, 0, 0], ["unlocked", 2, 0, 1], ["unlocked", 3, 0, 1]]);
});

test("a digger carries one key: a second is taken in exchange", () => {
  expect(after("rrrr", ["PryYR"])).toEqual([" r PR"]);
  expect(after("rR", ["Pry"])).toEqual([" Pr"]);
});

test("a key hangs where it is, and holds things up", () => {
  expect(after(3, ["OP",
                   "r ",
                   "  "])).toEqual(["OP", "r ", "  "]);
});

test("a digger who falls drops its key there", () => {
  expect(draw(["Pr...2R"]).play("r").hold(Button.secondary, 32).wait(6).picture).toEqual([" r ..2R"]);
});

test("so does one whose player leaves", () => {
  const round = draw(["Pr...2R"]).play("r");
  round.match.leave(0);
  expect(round.wait(1).picture).toEqual([" r...2R"]);
});

test("but one who takes the exit takes its key along", () => {
  expect(draw(["rPX.2R"], { quota: 0 }).play("Lr.").picture).toEqual(["  X.2R"]);
});

test("a queued tap opens a lock, and is not passed over as one into a wall", () => {
  const round = draw(["rPR."]).play("L").send(0, Button.right).ticks(1).send(0, Button.right).ticks(7);
  expect(round.picture).toEqual(["   P"]);
});

test("a teammate who walks into an away digger takes its key", () => {
  const round = draw(["rP2R"]).play("L");
  round.match.setAway(0, true);
  expect(round.play("", "lrr").picture).toEqual([" P 2"]);
});
