// What we read from sockets and write to them without the help of `ws`, which must agree.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { Protocol } from "colyseus.js";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Receiver, Sender } from "ws";
import { openExpressLane } from "../../server/src/sockets/express-lane.ts";
import { wrap } from "../../server/src/sockets/wrapping.ts";
import { descriptorOf, writeThrough } from "../../server/src/sockets/write-through.ts";

async function connectedPair() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const reader = connect(server.address().port, "127.0.0.1");
  const [writer] = await once(server, "connection");
  return { reader, writer, descriptor: descriptorOf(writer) };
}

test.each([0, 123, 124, 65_533, 65_534])("a wrapped message of %i bytes is a WebSocket frame", async (length) => {
  const bytes = Buffer.alloc(length, "cave");
  const receiver = new Receiver();
  const heard = once(receiver, "message");
  receiver.write(wrap(3, bytes));
  expect((await heard)[0].equals(Buffer.from([Protocol.ROOM_DATA_BYTES, 3, ...bytes]))).toBe(true);
});

test("bytes keep their order when the system's buffer fills", async () => {
  const { reader, writer, descriptor } = await connectedPair();
  const parts = [];
  for (let queued = 0; queued < 3; queued += Number(writer.writableLength > 0)) {
    parts.push(Buffer.alloc(300_001, parts.length));
    writeThrough(writer, descriptor, parts.at(-1));
  }
  writer.end();
  expect((await buffer(reader)).equals(Buffer.concat(parts))).toBe(true);
});

test("a write to a socket that has closed goes to no other that has its number", async () => {
  const closed = await connectedPair();
  await once(closed.writer.on("error", () => {}).destroy(), "close");
  const { reader, writer, descriptor } = await connectedPair();
  writeThrough(closed.writer, descriptor, Buffer.from("stale"));
  writer.end("fresh");
  expect(String(await buffer(reader))).toBe("fresh");
});

const INPUT = Buffer.from([Protocol.ROOM_DATA_BYTES, 0, ...Array(12).keys()]);
const framed = (bytes) => Buffer.concat(Sender.frame(Buffer.from(bytes), { fin: true, opcode: 2, mask: true }));

/** Gives each message, and whether it came by the lane. */
async function readThroughLane(chunks) {
  const heard = [];
  const stream = new Readable({ read() {} });
  const receiver = new Receiver({ isServer: true }).on("message", (bytes) => heard.push([[...bytes], false]));
  openExpressLane(stream, (bytes) => heard.push([[...bytes], true]));
  stream.on("data", (chunk) => receiver.write(chunk));
  for (const chunk of chunks) {
    await new Promise(process.nextTick);
    stream.push(chunk);
  }
  stream.push(null);
  await once(stream, "end");
  return heard;
}

test("a lone input takes the express lane, also after a long command", async () => {
  const heard = await readThroughLane([INPUT, Buffer.alloc(300), INPUT].map(framed));
  expect(heard.map(([, isExpress]) => isExpress)).toEqual([true, false, true]);
});

test("what only looks like an input, being the rest of another message, does not", async () => {
  const head = Buffer.from([0x82, 0x80 | framed(INPUT).length, 0, 0, 0, 0]);
  const rest = framed(INPUT);
  expect(await readThroughLane([head, Buffer.from(rest)])).toEqual([[[...rest], false]]);
});

test("however the bytes are split into reads, the same messages come in the same order", async () => {
  const message = fc.oneof(fc.constant(INPUT), fc.uint8Array({ maxLength: 200, size: "max" }));
  const cut = fc.oneof({ arbitrary: fc.constant(0), weight: 6 }, { arbitrary: fc.nat(25), weight: 1 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(message, cut)), async (sent) => {
      const chunks = [];
      let rest = Buffer.alloc(0);
      for (const [bytes, keptBack] of sent) {
        const waiting = Buffer.concat([rest, framed(bytes)]);
        const end = Math.max(0, waiting.length - keptBack);
        chunks.push(waiting.subarray(0, end));
        rest = waiting.subarray(end);
      }
      const heard = await readThroughLane([...chunks, rest].filter(({ length }) => length > 0));
      expect(heard.map(([bytes]) => bytes)).toEqual(sent.map(([bytes]) => [...bytes]));
    }),
    { seed: 1, numRuns: 200 },
  );
});
