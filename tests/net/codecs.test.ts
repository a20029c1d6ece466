import fc from "fast-check";
import { expect, test } from "vitest";
import { readEvents, writeEvents } from "#shared/core/event-codec.ts";
import { Events } from "#shared/core/events.ts";
import { createState } from "#shared/core/state.ts";
import { VarintReader, VarintWriter } from "#shared/core/varint.ts";
import { decodeTime, decodeTipOff, encodeBundle, encodeTime, encodeTipOff, unbundle } from "#shared/net/messages.ts";

const SEEDED = { seed: 1, numRuns: 200 };
const cell = fc.integer({ min: 0, max: 30 });

function sendEvents(list, arrivals) {
  const [sent, got] = [0, 0].map(() => new Events(createState(8, 8, 0)));
  for (const event of list) sent.add(...event);
  const writer = new VarintWriter();
  writeEvents(writer, sent, arrivals);
  readEvents(new VarintReader(writer.toBytes()), got, arrivals);
  const events = [];
  got.forEach((...event) => {
    events.push(event);
  });
  return { events, size: writer.toBytes().length };
}

test("events come through in order, wherever they happened", () => {
  const event = fc.tuple(fc.nat(60), fc.oneof(cell, fc.integer()), fc.oneof(fc.nat(5), fc.integer()));
  const arrivals = fc.uniqueArray(cell).map((cells) => cells.sort((a, b) => a - b));
  fc.assert(
    fc.property(fc.array(event), arrivals, (list, cells) => void expect(sendEvents(list, cells).events).toEqual(list)),
    SEEDED,
  );
});

test("a move into a cell that has changed is one byte", () => {
  const arrivals = [45, 400, 401, 870];
  const moves = arrivals.map((at, direction) => [0, at, direction]);
  expect(sendEvents(moves, arrivals).size).toBe(moves.length);
});

test("a bundle gives back its messages", () => {
  const letter = fc.record({ type: fc.integer({ min: 1, max: 4 }), bytes: fc.uint8Array({ size: "large" }) });
  fc.assert(
    fc.property(fc.array(letter, { maxLength: 5 }), (letters) => {
      const { type, bytes } = encodeBundle(letters);
      expect(unbundle(type, bytes)).toEqual(letters);
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test.each([-45, 0, 2 ** 31 - 1])("the time and a tip-off hold tick %i", (tick) => {
  const time = { answers: 127, tick, isRunning: true, unframedTicks: 5 };
  expect(decodeTime(encodeTime(time, 66.6))).toEqual({ ...time, heldMs: 67 });
  const tipOff = { held: 63, pressed: 63, seat: 7, tick };
  expect(decodeTipOff(encodeTipOff(tipOff))).toEqual(tipOff);
});
