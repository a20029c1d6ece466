import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { ACTIONS, bindingOf, canBind, DEFAULT_KEYS, isKeySets, rebind } from "../../client/src/input/key-sets.ts";
import { directionOf } from "../../client/src/input/stick.ts";
import { settingsFrom } from "../../client/src/settings.ts";

describe("keys", () => {
  test("a key that is in use swaps with the one that it replaces", () => {
    const keys = rebind(DEFAULT_KEYS, { rank: 0, action: "up" }, "Enter");
    expect([keys[0].up, keys[1].action]).toEqual(["Enter", "KeyW"]);
  });

  test("after any rebinding, every action has a key of its own", () => {
    const code = fc.constantFrom("KeyW", "KeyI", "Space", "ArrowUp", "ShiftLeft", "Numpad8");
    const change = fc.record({ rank: fc.nat(1), action: fc.constantFrom(...ACTIONS), code });
    const holds = (changes) => isKeySets(changes.reduce((keys, each) => rebind(keys, each, each.code), DEFAULT_KEYS));
    fc.assert(fc.property(fc.array(change), holds), { seed: 1 });
  });

  test("each Shift grabs for the player on its side, until it is given another use", () => {
    const keys = rebind(DEFAULT_KEYS, { rank: 0, action: "down" }, "ShiftLeft");
    expect([bindingOf(keys, "ShiftLeft"), bindingOf(keys, "ShiftRight"), bindingOf(keys, "KeyS")]).toEqual([
      { rank: 0, action: "down" },
      { rank: 1, action: "action" },
      undefined,
    ]);
  });

  test("the browser's own keys cannot be bound", () => {
    const codes = ["ControlLeft", "ControlRight", "AltLeft", "MetaLeft", "Tab", "Escape", "F5", "", "KeyF", "Comma"];
    expect(codes.filter(canBind)).toEqual(["KeyF", "Comma"]);
  });
});

describe("a stick or a thumb", () => {
  const { up, right, left } = Button;

  test("means nothing near the centre, and otherwise the nearest direction", () => {
    expect([directionOf(0.3, 0.3, 0.5, 0), directionOf(-0.6, 0.5, 0.5, 0), directionOf(0.1, -1, 0.5, 0)]).toEqual([
      0,
      left,
      up,
    ]);
  });

  test("does not zigzag on a diagonal, but turns once it is well past", () => {
    expect([0.65, 0.75, 1].map((y) => directionOf(0.7, -y, 0.5, right))).toEqual([right, right, up]);
    expect(directionOf(0.75, -0.7, 0.5, up)).toBe(up);
  });
});

describe("stored settings", () => {
  const STORED = {
    effectsVolume: 0.25,
    musicVolume: 0,
    isMuted: true,
    isCalm: true,
    language: "zh-Hans",
    keys: [
      { up: "KeyI", down: "KeyK", left: "KeyJ", right: "KeyL", action: "KeyU", secondary: "KeyO" },
      { up: "Numpad8", down: "Numpad5", left: "Numpad4", right: "Numpad6", action: "Numpad0", secondary: "End" },
    ],
  };

  test("open whole", () => {
    expect(settingsFrom(STORED)).toMatchObject(STORED);
  });

  test("without keys for the signals get the usual ones, but for those that the player digs with", () => {
    const [first, second] = settingsFrom(STORED).keys;
    expect([first.here, second.thanks, second.sorry]).toEqual(["Digit1", "KeyH", "KeyB"]);
  });

  test("keep their twelve keys, whichever those are, and the keys that signals are given", () => {
    const codes = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`);
    const twelve = fc.shuffledSubarray([...codes, ...[..."0123456789"].map((digit) => `Digit${digit}`)], {
      minLength: 12,
      maxLength: 12,
    });
    const holds = (chosen) => {
      const keys = [0, 6].map((start) =>
        Object.fromEntries(Object.keys(Button).map((name, i) => [name, chosen[start + i]])),
      );
      const opened = settingsFrom({ keys }).keys;
      expect(opened).toMatchObject(keys);
      expect([isKeySets(opened), settingsFrom({ keys: opened }).keys]).toEqual([true, opened]);
    };
    fc.assert(fc.property(twelve, holds), { seed: 1 });
  });

  test.each([
    ["effectsVolume", "loud"],
    ["musicVolume", 7],
    ["language", "constructor"],
    ["keys", [null, null]],
    ["keys", [STORED.keys[0], STORED.keys[0]]],
    ["keys", [{ ...STORED.keys[0], action: "ControlLeft" }, STORED.keys[1]]],
  ])("lose only %s if that makes no sense", (name, value) => {
    expect(settingsFrom({ ...STORED, [name]: value })).toEqual({
      ...settingsFrom(STORED),
      [name]: settingsFrom({})[name],
    });
  });
});
