import { expect, test } from "vitest";
import { Button, heldOf, pressedOf } from "#shared/core/input.ts";
import { InputBuffer, MAX_LEAD_TICKS, MAX_WAITING_INPUTS, STALE_AFTER_TICKS } from "#shared/net/input-buffer.ts";
import { decodeInput, encodeInput } from "#shared/net/messages.ts";
import { draw } from "../rules/picture.ts";

const NOW = 100;
const { up, left, right } = Button;
const press = (button, tick = NOW) => ({ tick, held: button, pressed: button });
const release = (tick = NOW) => ({ tick, held: 0, pressed: 0 });

/** The inputs of the ticks after NOW, once `messages` have arrived together. */
function inputsAfter(messages, count) {
  const buffer = new InputBuffer(NOW);
  for (const message of messages) buffer.receive(message, NOW);
  return Array.from({ length: count }, (_, i) => buffer.take(NOW + 1 + i));
}

test("an input waits for the tick that it is stamped with", () => {
  expect(inputsAfter([press(up, 103)], 4).map(heldOf)).toEqual([0, 0, up, up]);
});

test("a late input takes effect on the next tick, and its press lasts one tick", () => {
  expect(inputsAfter([press(up, NOW - STALE_AFTER_TICKS)], 2).map(pressedOf)).toEqual([up, 0]);
});

test("an early one waits no longer than the longest lead", () => {
  expect(inputsAfter([press(up, NOW + STALE_AFTER_TICKS)], 20).findIndex(pressedOf)).toBe(MAX_LEAD_TICKS - 1);
});

test.each([-(2 ** 31), NOW - STALE_AFTER_TICKS - 1, NOW + STALE_AFTER_TICKS + 1, 2 ** 31 - 1])(
  "an input stamped %i moves nothing, and holds up nothing",
  (tick) => {
    const inputs = inputsAfter([press(up, tick), press(left)], 40);
    expect([pressedOf(inputs[0]), inputs.some((input) => (heldOf(input) | pressedOf(input)) & up)]).toEqual([
      left,
      false,
    ]);
  },
);

test("presses that arrive together are all kept, in order", () => {
  const inputs = inputsAfter([press(up), release(), press(up), release(), press(left), release()], 4);
  expect(inputs.map(pressedOf)).toEqual([up, up, left, 0]);
  expect(heldOf(inputs[3])).toBe(0);
});

test("late presses keep their spacing", () => {
  expect(inputsAfter([press(up, 80), press(left, 83)], 5).map(pressedOf)).toEqual([up, 0, 0, left, 0]);
});

test("a flood is cut short, but its release is not lost", () => {
  const buffer = new InputBuffer(NOW);
  for (let i = 0; i < 1000; i++) buffer.receive(press(right), NOW);
  buffer.receive(release(), NOW);
  // Taken on one tick, so that it is not silence that lets the key go.
  const inputs = Array.from({ length: 100 }, () => buffer.take(NOW + 1));
  expect(inputs.filter(pressedOf)).toHaveLength(MAX_WAITING_INPUTS);
  expect(heldOf(inputs.at(-1))).toBe(0);
});

test.each([-20, 1, 12])("ten presses a tick, stamped %i ticks on, move a digger no faster than a held key", (lead) => {
  const round = draw([`P${".".repeat(60)}`]);
  for (let tick = 0; tick < 30 * 4; tick++) {
    for (let i = 0; i < 10; i++) round.match.receive(0, press(right, tick + lead));
    round.ticks(1);
  }
  const moves = round.events.filter(([name]) => name === "moved").length;
  expect([moves > 25, moves <= 30]).toEqual([true, true]);
});

test("after 500 ms of silence a held key is released", () => {
  expect(inputsAfter([press(right)], 100).findIndex((input) => heldOf(input) === 0) + 1).toBe(15);
});

test("an input survives the wire, and nothing else reads as one", () => {
  const input = {
    tick: -45,
    held: up | Button.action,
    pressed: up,
    serial: 255,
    asks: 7,
    seenBytes: 3e9,
    isBlind: true,
  };
  const bytes = [...encodeInput(input)];
  expect(decodeInput(encodeInput(input))).toEqual(input);
  for (const wrong of [[], bytes.slice(1), [...bytes, 0], bytes.with(0, 0x40), bytes.with(1, 0x80)]) {
    expect(decodeInput(Uint8Array.from(wrong))).toBeUndefined();
  }
});
