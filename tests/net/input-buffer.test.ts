import { expect, test } from "vitest";
import { Button, heldOf, Presence, presenceOf, pressedOf } from "#shared/core/input.ts";
import { InputBuffer, MAX_LEAD_TICKS, MAX_WAITING_INPUTS } from "#shared/net/input-buffer.ts";
import { decodeInput, encodeInput } from "#shared/net/protocol.ts";

const { up, left, right } = Button;
const press = (button, tick = 0) => ({ tick, held: button, pressed: button });
const release = (tick = 0) => ({ tick, held: 0, pressed: 0 });

/** The inputs of the ticks after `now`, once `messages` have arrived together. */
function inputsAfter(messages, count, now = 100) {
  const buffer = new InputBuffer(now);
  for (const message of messages) buffer.receive(message, now);
  return Array.from({ length: count }, (_, i) => buffer.take(now + 1 + i));
}

test("an input waits for the tick that it is stamped with", () => {
  expect(inputsAfter([press(up, 103)], 4).map(heldOf)).toEqual([0, 0, up, up]);
});

test("a late input takes effect on the next tick, and its press lasts one tick", () => {
  expect(inputsAfter([press(up, 3)], 2).map(pressedOf)).toEqual([up, 0]);
});

test("a stamp far in the future waits no longer than the longest lead", () => {
  expect(inputsAfter([press(up, 2 ** 32 - 1)], 20).findIndex(pressedOf)).toBe(MAX_LEAD_TICKS - 1);
});

test("presses that arrive together are all kept, in order", () => {
  const inputs = inputsAfter([press(up), release(), press(up), release(), press(left), release()], 4);
  expect(inputs.map(pressedOf)).toEqual([up, up, left, 0]);
  expect(heldOf(inputs[3])).toBe(0);
});

test("a flood is cut short, but its release is not lost", () => {
  const buffer = new InputBuffer(0);
  for (let i = 0; i < 1000; i++) buffer.receive(press(right), 0);
  buffer.receive(release(), 0);
  // Taken on one tick, so that it is not silence that lets the key go.
  const inputs = Array.from({ length: 100 }, () => buffer.take(1));
  expect(inputs.filter(pressedOf)).toHaveLength(MAX_WAITING_INPUTS);
  expect(heldOf(inputs.at(-1))).toBe(0);
});

test("after 500 ms of silence a held key is released, and after three seconds the seat is away", () => {
  const inputs = inputsAfter([press(right)], 100);
  expect(inputs.findIndex((input) => heldOf(input) === 0) + 1).toBe(15);
  expect(inputs.findIndex((input) => presenceOf(input) === Presence.away) + 1).toBe(90);
});

test("an input survives the wire, and nothing else reads as one", () => {
  const input = { tick: 70_000, held: up | Button.action, pressed: up };
  expect(decodeInput(encodeInput(input))).toEqual(input);
  for (const bytes of [[], [1, 1, 0, 0, 0], [1, 1, 0, 0, 0, 0, 0], [0x40, 0, 0, 0, 0, 0], [0, 0x80, 0, 0, 0, 0]]) {
    expect(decodeInput(Uint8Array.from(bytes))).toBeUndefined();
  }
});
