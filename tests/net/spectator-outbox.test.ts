import { expect, test } from "vitest";
import { MAX_UNSENT_MESSAGES, SLICE_MS, SpectatorOutbox } from "../../server/src/sockets/spectator-outbox.ts";

const PACKETS_A_SLICE = 4;

/** Time passes only as packets are written. */
function outboxOf(count) {
  const slices = [];
  let nowMs = 0;
  const outbox = new SpectatorOutbox(
    () => nowMs,
    (slice) => slices.push(slice),
  );
  const sockets = Array.from({ length: count }, () => {
    const packets = [];
    const socket = {
      packets,
      OPEN: 1,
      readyState: 1,
      bufferedAmount: 0,
      post(bytes) {
        packets.push([...bytes]);
        nowMs += SLICE_MS / PACKETS_A_SLICE;
      },
      close: (code) => packets.push(code),
      terminate: () => (socket.readyState = 3),
    };
    outbox.admit(socket);
    return socket;
  });
  const sendAll = (message) => {
    for (const socket of sockets) socket.post(message);
  };
  const runSlice = () => slices.shift()();
  const drain = () => {
    while (slices.length > 0) runSlice();
  };
  return { sockets, sendAll, runSlice, drain };
}

test("a message to spectators writes nothing at once, and then only a slice at a time", () => {
  const { sockets, sendAll, runSlice, drain } = outboxOf(10);
  const served = () => sockets.filter(({ packets }) => packets.length > 0).length;
  sendAll(Uint8Array.of(1));
  expect(served()).toBe(0);
  runSlice();
  expect(served()).toBe(PACKETS_A_SLICE);
  drain();
  expect(served()).toBe(10);
});

test("whoever has waited longest goes first, and gets all that is owed in one packet, in order", () => {
  const { sockets, sendAll, runSlice } = outboxOf(2 * PACKETS_A_SLICE);
  const [first, last] = [sockets[0], sockets.at(-1)];
  sendAll(Uint8Array.of(1));
  runSlice();
  last.post(Uint8Array.of(9));
  sendAll(Uint8Array.of(2));
  runSlice();
  expect([first.packets, last.packets]).toEqual([[[1]], [[1, 9, 2]]]);
});

test("a patch stays as it was sent, though its buffer is used again, and a close comes after it", () => {
  const { sockets } = outboxOf(1);
  const buffer = Uint8Array.of(1);
  sockets[0].send(buffer.subarray());
  sockets[0].send(buffer.fill(2).subarray());
  sockets[0].close(4000);
  expect(sockets[0].packets).toEqual([[0x82, 1, 1, 0x82, 1, 2], 4000]);
});

test("a socket that is owed too many messages is cut, however short they are", () => {
  const { sockets, sendAll, drain } = outboxOf(3);
  const [stuck, slow] = sockets;
  stuck.bufferedAmount = 1;
  for (let sent = 0; sent <= MAX_UNSENT_MESSAGES; sent++) {
    slow.bufferedAmount = sent % 100;
    sendAll(Uint8Array.of(1));
    drain();
  }
  expect(sockets.map(({ readyState, OPEN }) => readyState === OPEN)).toEqual([false, true, true]);
});

test("a large message is not copied into a packet with others", () => {
  const { sockets, sendAll, drain } = outboxOf(1);
  sendAll(new Uint8Array(100_000));
  sendAll(Uint8Array.of(1));
  drain();
  expect(sockets[0].packets.map(({ length }) => length)).toEqual([100_000, 1]);
});
