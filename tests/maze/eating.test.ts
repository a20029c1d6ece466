import { expect, test } from "vitest";
import { BIG_COIN, COIN } from "#shared/games/maze/cells.ts";
import { areGhostsWarning, areGhostsWeak, ticksLeft } from "#shared/games/maze/clock.ts";
import { mealOf } from "#shared/games/maze/events.ts";
import { COINS_EATEN, GHOSTS_EATEN, WON_TICK } from "#shared/games/maze/variables.ts";
import { draw } from "./picture.ts";

test("a coin is worth 1 and a big coin 5, to the whole team", () => {
  const round = draw(["P.. . O2"]).play("r.", "l.");
  expect(round.picture).toEqual(["  P .2  "]);
  expect(round.summary).toMatchObject({ score: 7, diamonds: 3, quota: 4 });
  expect([0, 1].map((seat) => round.state.vars[COINS_EATEN + seat])).toEqual([2, 1]);
  expect(round.events.map(({ name, x, detail }) => [name, x, detail])).toEqual([["coin", 1, 0], ["bigCoin", 6, 1], ["coin", 2, 0]]);
});

test("a coin that two reach at once counts once", () => {
  expect(draw(["P.2 ."]).play("r", "l").summary.score).toBe(1);
});

test("a big coin weakens the ghosts for 5 seconds, and they warn before they recover", () => {
  const round = draw([".PO#G"]).play("r");
  const moods = [3, 107, 108, 152, 153].map((tick) => [areGhostsWeak(round.state, tick), areGhostsWarning(round.state, tick)]);
  expect(moods).toEqual([[true, false], [true, false], [true, true], [true, true], [false, false]]);
  round.wait(60);
  expect([round.ticksOf("warned"), round.ticksOf("recovered")]).toEqual([[108], [153]]);
});

test("another big coin starts the 5 seconds again, and does not add to them", () => {
  const round = draw([".PO  O#G"]).play("r").wait(70);
  expect([round.ticksOf("bigCoin"), round.ticksOf("recovered")]).toEqual([[3, 12], [162]]);
});

test("a weak ghost is eaten for 10, by any of the team, and stays gone", () => {
  const round = draw(["OP. 2  G#G"]).play("l..", "r..");
  expect(round.summary.score).toBe(15);
  expect(round.events.at(-1)).toMatchObject({ name: "ghostEaten", detail: mealOf(1, 0) });
  expect(round.state.vars[GHOSTS_EATEN + 1]).toBe(1);
  expect(round.wait(200).picture).toEqual(["P .    2#G"]);
});

test("a weak ghost that walks into a player is eaten too", () => {
  expect(draw(["OP. G#G"]).play("l").wait(12).picture).toEqual(["P .  #G"]);
});

test.each([[152, "ghostEaten"], [153, "caught"]])("a ghost that comes on tick %i, after a big coin on tick 3: %s", (tick, name) => {
  // 152 is 8 moves of 19 ticks, and 153 is 9 of 17.
  const pace = tick === 152 ? 19 : 17;
  const round = draw([`OP.${" ".repeat(tick / pace - 3)}G`], { ghost_speed: pace }).play("l").wait(55);
  expect(round.ticksOf(name)).toEqual([tick]);
});

test("eating every coin wins, big ones too", () => {
  const round = draw(["P..O   G"]).play("r.");
  expect(round.outcome).toBe("playing");
  expect([round.wait(1).outcome, round.summary.score, round.state.vars[WON_TICK], round.match.isOver]).toEqual(["won", 7, 9, true]);
});

test("eating every ghost wins, and awards the coins that are left", () => {
  const round = draw(["O..PO  G"]).play("r....");
  expect(round.picture).toEqual(["      P "]);
  expect([round.outcome, round.summary]).toMatchObject(["won", { score: 5 + 10 + 7, diamonds: 4, quota: 4 }]);
  expect(round.events.filter(({ name }) => name === "awarded").map(({ detail }) => detail)).toEqual([BIG_COIN, COIN, COIN]);
});

test("a maze with no ghosts is won only by its coins", () => {
  expect(draw(["PO ."]).play("r.").outcome).toBe("playing");
});

test("a big coin, or the last coin, saves a player who meets a ghost on it", () => {
  expect(draw([".P  OG#G"]).play("r..").picture).toEqual([".   P #G"]);
  const last = draw(["P  .G"]).play("r..");
  expect([last.outcome, last.states, last.lives]).toEqual(["won", ["alive"], 3]);
});

test("there is no time limit unless the level sets one", () => {
  const endless = draw(["P ."]).wait(2000);
  expect([endless.outcome, endless.summary.clock]).toEqual(["playing", null]);
  const timed = draw(["P ."], { time: 2 }).ticks(59);
  expect([timed.outcome, timed.summary.clock, ticksLeft(timed.state, 59)]).toEqual(["playing", 33, 1]);
  expect(timed.ticks(1).outcome).toBe("timeout");
});

test("a win on the last tick counts, and a win stops the clock", () => {
  expect(draw(["P."], { time: 1 }).wait(9).play("r").outcome).toBe("won");
  expect(ticksLeft(draw(["P."], { time: 9 }).play("r").state, 1000)).toBe(9 * 30 - 3);
});
