// What we write to sockets ourselves, as the other end reads it.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { buffer } from "node:stream/consumers";
import { Protocol } from "colyseus.js";
import { expect, onTestFinished, test } from "vitest";
import { Receiver } from "ws";
import { wrap } from "../../server/src/sockets/wrapping.ts";
import { writeThrough } from "../../server/src/sockets/write-through.ts";

async function connectedPair() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const reader = connect(server.address().port, "127.0.0.1");
  const [writer] = await once(server, "connection");
  return { reader, writer };
}

test.each([0, 123, 124, 65_533, 65_534])("a wrapped message of %i bytes is a WebSocket frame", async (length) => {
  const bytes = Buffer.alloc(length, "cave");
  const receiver = new Receiver();
  const heard = once(receiver, "message");
  receiver.write(wrap(3, bytes));
  expect((await heard)[0].equals(Buffer.from([Protocol.ROOM_DATA_BYTES, 3, ...bytes]))).toBe(true);
});

test("bytes keep their order when the system's buffer fills", async () => {
  const { reader, writer } = await connectedPair();
  const parts = [];
  for (let queued = 0; queued < 3; queued += Number(writer.writableLength > 0)) {
    parts.push(Buffer.alloc(300_001, parts.length));
    writeThrough(writer, parts.at(-1));
  }
  writer.end();
  expect((await buffer(reader)).equals(Buffer.concat(parts))).toBe(true);
});

test("a write to a socket that has closed goes to no other that has its number", async () => {
  const closed = await connectedPair();
  await once(closed.writer.on("error", () => {}).destroy(), "close");
  const { reader, writer } = await connectedPair();
  writeThrough(closed.writer, Buffer.from("stale"));
  writer.end("fresh");
  expect(String(await buffer(reader))).toBe("fresh");
});
