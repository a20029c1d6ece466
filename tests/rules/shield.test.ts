import { expect, test } from "vitest";
import { Button, Presence, packInput } from "#shared/core/input.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { draw } from "./picture.ts";

const DANGERS = {
  "a falling rock": ["O", " ", "P"],
  "a falling diamond": ["D", " ", "P"],
  "a wanderer": ["E P"],
  "a chaser": ["C.P"],
  "a firefly": ["> P"],
  "a butterfly": [") P"],
  "the blast of a creature that a rock hits": ["O#", " #", "^#", "#P"],
  "a creature that touches the voodoo doll": ["> V#P"],
};

function withShield(picture, isAway) {
  const round = draw(picture, { chase: 100, lives: 0 });
  round.match.setAway(0, isAway);
  return round;
}

test.each(Object.entries(DANGERS))("%s kills a digger, but not one who is away", (_, picture) => {
  const fate = (isAway) => {
    const { states, summary } = withShield(picture, isAway).ticks(80);
    return [states[0], summary.savedByShield];
  };
  expect([fate(false), fate(true)]).toEqual([["down", false], ["alive", true]]);
});

test("a shield that stops nothing leaves the round its record", () => {
  expect(withShield(["O", "P", "."], true).ticks(80).summary.savedByShield).toBe(false);
});

test("a rock comes to rest on the shield, and does no harm when the player is back", () => {
  const round = withShield(["O", " ", "P"], true).ticks(20);
  round.match.setAway(0, false);
  expect(round.hold(Button.up, 80).picture).toEqual([" ", "O", "P"]);
});

test("to a shielded digger an enemy is a wall", () => {
  const round = draw(["PE#"]);
  const { state, inputs, events } = round.match;
  // A press ends a room's shield, so only prediction gives such an input.
  inputs[0] = packInput(Presence.shielded, 0, Button.right);
  while (cave.steps(state) === 0) cave.advance(state, inputs, events);
  expect([round.picture, round.summary.savedByShield]).toEqual([["PE#"], true]);
});

test("a digger who is away gives way to a teammate, and one who is back does not", () => {
  const round = withShield(["2P.."], true);
  expect(round.play("", "rr").picture).toEqual(["P 2."]);
  round.match.setAway(0, false);
  expect(round.play("", "ll").picture).toEqual(["P2 ."]);
});

test("the clock runs out on a shielded digger as on any other", () => {
  const round = draw(["P"], { time: 2 });
  round.match.setAway(0, true);
  expect(round.ticks(100).outcome).toBe("timeout");
});
