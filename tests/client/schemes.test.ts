// What each game's declaration makes of the same keys, gamepad and fingers.

import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { HOLD_AFTER_MS, OwnKeys } from "#shared/net/own-keys.ts";
import { caveControls } from "../../client/src/games/cave/controls.ts";
import { mazeControls } from "../../client/src/games/maze/controls.ts";
import { wellControls } from "../../client/src/games/well/controls.ts";
import { Controls } from "../../client/src/input/controls.ts";
import { GameKeys } from "../../client/src/input/game-keys.ts";
import { gamepadGroups, keyboardGroups } from "../../client/src/input/hint-keys.ts";
import { ACTIONS, DEFAULT_KEYS, rebind } from "../../client/src/input/key-sets.ts";
import { buttonsHeld, buttonsPressed, withoutDirections } from "../../client/src/input/pad-buttons.ts";
import { RunOn } from "../../client/src/input/run-on.ts";
import { Swipe } from "../../client/src/input/swipes.ts";

const { up, down, left, right, action, secondary } = Button;

describe("buttons", () => {
  test("in the well only left and right are rivals, and the server is told of all that is held", () => {
    const keys = new OwnKeys();
    let nowMs = 0;
    const controls = new Controls((buttons) => keys.set(buttons, nowMs), wellControls);
    const heldAfter = (ms) => {
      nowMs += ms;
      keys.takeChange(0, nowMs);
      return keys.held;
    };
    controls.press("left", left);
    expect(heldAfter(HOLD_AFTER_MS)).toBe(left);
    controls.press("up", up);
    expect(heldAfter(0)).toBe(left);
    controls.release("up");
    controls.press("down", down);
    expect(heldAfter(HOLD_AFTER_MS)).toBe(left | down);
    controls.press("right", right);
    expect(heldAfter(HOLD_AFTER_MS)).toBe(right | down);
    controls.release("right");
    expect(heldAfter(0)).toBe(left | down);
  });

  test("the maze is sent nothing but directions", () => {
    const sent = [];
    const controls = new Controls(({ pressed }) => sent.push(pressed), mazeControls);
    for (const button of [action, secondary, up]) controls.press(`key ${button}`, button);
    expect(sent).toEqual([up]);
  });
});

describe("extra keys", () => {
  const inWell = (sets, isShared = false) => new GameKeys(sets, wellControls.extraKeys, isShared);
  const actionsOf = (keys, letters) => [...letters].map((letter) => keys.bindingOf(`Key${letter}`)?.action);

  test("alone, Q and E and Z and X rotate, and the second set still has every emote", () => {
    const keys = inWell(DEFAULT_KEYS);
    expect(actionsOf(keys, "QEZX")).toEqual(["secondary", "up", "secondary", "up"]);
    expect(actionsOf(keys, "HJKL")).toEqual(["thanks", "sorry", "laugh", "cheer"]);
  });

  test("of two, each has a pair, and Z and X stay the first player's emotes", () => {
    const keys = inWell(DEFAULT_KEYS, true);
    expect([..."QENMZ"].map((letter) => keys.bindingOf(`Key${letter}`))).toEqual([
      { rank: 0, action: "secondary" },
      { rank: 0, action: "up" },
      { rank: 1, action: "secondary" },
      { rank: 1, action: "up" },
      { rank: 0, action: "thanks" },
    ]);
  });

  test("a game without any has the settings' keys", () => {
    const keys = new GameKeys(DEFAULT_KEYS, caveControls.extraKeys, false);
    expect(actionsOf(keys, "QEZX")).toEqual([undefined, undefined, "thanks", "sorry"]);
  });

  test.each([false, true])(
    "however two keys are rebound, no button loses one and no signal all (shared: %s)",
    (isShared) => {
      for (const first of ACTIONS) {
        for (const second of ACTIONS) {
          const sets = rebind(
            rebind(DEFAULT_KEYS, { rank: 0, action: first }, "KeyQ"),
            { rank: 1, action: second },
            "KeyX",
          );
          const keys = inWell(sets, isShared);
          const lost = ACTIONS.filter((each) => {
            const kept = sets.filter((set) => keys.bindingOf(set[each]).action === each);
            return kept.length < (isShared || each in Button ? 2 : 1);
          });
          expect(lost).toEqual([]);
        }
      }
    },
  );

  test("the hints show the keys that work", () => {
    const shown = (keys, rank) =>
      wellControls.words().hints.map(({ buttons }) =>
        keyboardGroups(keys, buttons, rank)
          .map((group) => group.join(" "))
          .join(" or "),
      );
    expect(shown(inWell(DEFAULT_KEYS))).toEqual(["A D or ← →", "W ↑ E X", "Q Z", "S ↓", "Space"]);
    expect(shown(inWell(DEFAULT_KEYS, true), 1)).toEqual(["← →", "↑ M", "N", "↓", "Enter"]);
    const leftOnQ = rebind(DEFAULT_KEYS, { rank: 0, action: "left" }, "KeyQ");
    expect(shown(inWell(leftOnQ, true), 0)).toEqual(["Q D", "W E", "G", "S", "Space"]);
  });
});

describe("a gamepad", () => {
  const INDICES = { A: 0, B: 1, X: 2, Y: 3, RB: 5, RT: 7, up: 12, down: 13, left: 14, right: 15 };
  const grip = (names = "", stick = 0) => ({
    indices: names.split(" ").reduce((all, name) => all | (name ? 1 << INDICES[name] : 0), 0),
    stick,
  });
  const { gamepad: well } = wellControls;

  test.each([
    ["cave", caveControls, [action, 0, action, secondary, action, action, up]],
    ["maze", mazeControls, [0, 0, 0, 0, 0, 0, up]],
    ["well", wellControls, [up, secondary, secondary, 0, action, action, action]],
  ])("in the %s has its own meanings", (_, { gamepad }, buttons) => {
    const names = ["A", "B", "X", "Y", "RB", "RT", "up"];
    expect(names.map((name) => buttonsPressed(gamepad, grip(name), grip()))).toEqual(buttons);
  });

  test("in the well the stick never rotates", () => {
    expect([up, down, left].map((stick) => buttonsHeld(well, grip("", stick)))).toEqual([0, down, left]);
  });

  test("a thumb that rocks from left onto up drops nothing, but turns a digger", () => {
    expect(buttonsPressed(well, grip("left up"), grip("left"))).toBe(0);
    expect(buttonsPressed(well, grip("up"), grip("left up"))).toBe(0);
    expect(buttonsPressed(well, grip("left down"), grip("left"))).toBe(down);
    expect(buttonsPressed(caveControls.gamepad, grip("left up"), grip("left"))).toBe(up);
  });

  test("of what is held as a round begins, only a direction counts", () => {
    const pressedAtStart = (held) => buttonsPressed(well, held, withoutDirections(well, held));
    expect([grip("A left"), grip("up"), grip("RB", right)].map(pressedAtStart)).toEqual([left, 0, right]);
  });

  test("its hints follow from its layout", () => {
    const shown = ({ gamepad, words }) =>
      words().hints.map(({ buttons }) => gamepadGroups(gamepad, buttons).flat().join(" "));
    expect(shown(caveControls)).toEqual(["Stick D-pad", "A", "Y"]);
    expect(shown(wellControls)).toEqual(["Stick D-pad", "A", "B", "↓", "RB ↑"]);
  });
});

test("a swipe sets off once it is no tap, and turns without the finger lifting", () => {
  const swipe = new Swipe({ x: 0, y: 0 });
  const way = [
    [8, 3],
    [20, 4],
    [40, 10],
    [52, 23],
    [54, 45],
    [30, 47],
  ];
  expect(way.map(([x, y]) => (swipe.moveTo({ x, y }) ? swipe.direction : 0))).toEqual([0, right, 0, 0, down, left]);
});

test.each([
  ["until there is a pause", [300, 800, 1300, 2000, 2100], [true, true, true, false, false]],
  ["not at all for someone who had stopped", [700], [false]],
  ["for no more than three seconds", [500, 1000, 1500, 2000, 2500, 3000], [true, true, true, true, true, false]],
])("presses that run on after a round are swallowed %s", (_, times, taken) => {
  const runOn = new RunOn(0);
  expect(times.map((atMs) => runOn.takes(atMs))).toEqual(taken);
});
