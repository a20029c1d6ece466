// The limits on one socket, and what a client can do within them.

import { once } from "node:events";
import { Protocol } from "colyseus.js";
import fc from "fast-check";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { cave } from "#shared/games/cave/cave.ts";
import { encodeInput } from "#shared/net/messages.ts";
import { ClientMessage, FLOODED } from "#shared/net/protocol.ts";
import { MAX_COMMAND_BYTES } from "../../server/src/rooms/commands.ts";
import { COMMAND_COST } from "../../server/src/sockets/game-socket.ts";
import { BURST_SECONDS } from "../../server/src/sockets/message-rates.ts";
import { CHECK_EVERY_MS, MAX_FRAGMENTS } from "../../server/src/sockets/transport.ts";
import { someSteps } from "../support/waiting.ts";
import { play, reserve, start, useServer, watch } from "./visitor.ts";

const limits = { maxMessageBytes: 2000, maxMessageRate: 100, maxSpectators: 2 };
const BURST = BURST_SECONDS * limits.maxMessageRate;
const TOO_BIG = 1009;
const { ROOM_DATA_BYTES, PING, JOIN_ROOM } = Protocol;

// So that a test can wind the checks on silent sockets forward.
vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"], shouldAdvanceTime: true });
const server = useServer({ limits });
afterEach(() => vi.restoreAllMocks());

/** It says nothing but what the test sends. `fate` gives its close code, or "open" once all of that has been read. */
async function bareSocket(room, options) {
  const { processId, sessionId } = (await reserve(room, "play")).body.reservation;
  const socket = new WebSocket(
    `${room.url.replace("http", "ws")}/${processId}/${room.id}?sessionId=${sessionId}`,
    options,
  );
  onTestFinished(() => socket.terminate());
  await once(socket, "message");
  const closed = once(socket, "close").then(([code]) => code);
  socket.fate = () => {
    socket.send(Uint8Array.of(PING));
    const answered = new Promise((resolve) => socket.on("message", ([code]) => code === PING && resolve("open")));
    return Promise.race([closed, answered]);
  };
  return socket;
}

async function roomInPlay() {
  const room = await server.openRoom();
  const leader = await play(room);
  await start(leader);
  return { room, leader };
}

const command = (json) => Buffer.from([ROOM_DATA_BYTES, ClientMessage.command, ...Buffer.from(json)]);

test.each([
  [limits.maxMessageBytes, "open"],
  [limits.maxMessageBytes + 1, TOO_BIG],
])("a message of %i bytes leaves its socket %s", async (length, fate) => {
  const socket = await bareSocket(await server.openRoom());
  socket.send(new Uint8Array(length));
  expect(await socket.fate()).toBe(fate);
});

test.each([
  ["messages", BURST, (socket) => socket.send(Uint8Array.of(0))],
  ["commands", BURST / COMMAND_COST, (socket) => socket.send(command('{"type":"stay"}'))],
  ["pongs", BURST, (socket) => socket.pong()],
  ["inputs", BURST, (socket) => socket.send(Uint8Array.of(ROOM_DATA_BYTES, ClientMessage.input, ...Array(12).fill(0)))],
])("of %s, one burst of %i is borne and no more", async (_, count, say) => {
  const room = await server.openRoom();
  const [thrifty, flooder] = [await bareSocket(room), await bareSocket(room)];
  // The allowance does not grow back meanwhile.
  vi.spyOn(performance, "now").mockReturnValue(Math.ceil(performance.now()));
  // Asking for its fate is one more message.
  for (let said = 0; said < count - 1; said++) say(thrifty);
  for (let said = 0; said < count; said++) say(flooder);
  expect([await thrifty.fate(), await flooder.fate()]).toEqual(["open", FLOODED]);
});

test("a message may come in a few pieces, and no more", async () => {
  const fateOf = async (pieces) => {
    const socket = await bareSocket(await server.openRoom());
    for (let piece = 1; piece <= pieces; piece++) socket.send(new Uint8Array(), { fin: piece === pieces });
    return socket.fate();
  };
  expect([await fateOf(MAX_FRAGMENTS), await fateOf(MAX_FRAGMENTS + 1)]).toEqual(["open", expect.any(Number)]);
});

test("a command of the greatest length is obeyed, and a longer one is not", async () => {
  const room = await server.openRoom();
  const socket = await bareSocket(room);
  for (const [name, length] of [
    ["Fits", MAX_COMMAND_BYTES],
    ["Too long", MAX_COMMAND_BYTES + 1],
  ]) {
    socket.send(command(JSON.stringify({ type: "rename", name }).padEnd(length)));
  }
  expect([await socket.fate(), (await room.report()).players[0].name]).toEqual(["open", "Fits"]);
});

test("a flooder is dropped without a word in the log, and its room plays on", async () => {
  const logged = vi.spyOn(console, "error");
  const { room, leader } = await roomInPlay();
  const flooder = await bareSocket(room);
  const dropped = server.site.load.traffic.floodersDropped;
  for (let said = 0; said < 20 * BURST; said++) flooder.send(Uint8Array.of(0));
  expect(await flooder.fate()).toBe(FLOODED);
  leader.tap("r");
  await expect.poll(room.report).toMatchObject({ players: [{ x: 2 }, { connected: false }] });
  expect([server.site.load.traffic.floodersDropped - dropped, logged.mock.calls]).toEqual([1, []]);
});

test("the last spectator gets in and the next does not, though a player still does", async () => {
  // The client library complains of a refusal.
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const room = await server.openRoom();
  await watch(room);
  expect((await watch(room)).lobby.spectators).toBe(limits.maxSpectators);
  await expect(watch(room)).rejects.toMatchObject({ code: 409 });
  expect((await play(room)).lobby.players).toHaveLength(1);
});

test("seeded nonsense from the leader of one room harms neither the server nor another room", async () => {
  const logged = vi.spyOn(console, "error");
  const { room: bystander, leader } = await roomInPlay();
  const types = "rename sit vote standUp sitDown stay ping emote kick handOver lock access houseRules pick start next";
  const value = fc.oneof(
    fc.jsonValue(),
    fc.integer(),
    fc.constantFrom("yard", "open", "here", "__proto__", 0, 1, true),
  );
  const fields = "name seat wantsRetry kind at socketId isLocked access friendlyStun level difficulty".split(" ");
  const commands = fc
    .record({
      type: fc.constantFrom(...types.split(" "), "pause", "resume"),
      ...Object.fromEntries(fields.map((field) => [field, value])),
    })
    .map((object) => command(JSON.stringify(object)).subarray(0, limits.maxMessageBytes));
  const byte = fc.nat(255);
  const inputs = fc
    .record({
      held: fc.nat(63),
      pressed: fc.nat(63),
      serial: byte,
      asks: byte,
      isBlind: fc.boolean(),
      seenBytes: fc.nat(),
      tick: fc.oneof(byte, fc.integer()),
    })
    .map((input) => Uint8Array.of(ROOM_DATA_BYTES, ClientMessage.input, ...encodeInput(input)));
  const noise = fc.tuple(fc.constantFrom(JOIN_ROOM, 13, 14, 15, 16, 17, 18, 19, 20, 21, 255), fc.uint8Array());
  const messages = fc.oneof(
    commands,
    inputs,
    noise.map(([code, rest]) => Uint8Array.of(code, ...rest)),
    fc.string(),
  );

  await Promise.all(
    Array.from({ length: 12 }, async (_, seed) => {
      const room = await server.openRoom();
      const socket = await bareSocket(room);
      socket.send(command('{"type":"start"}'));
      if (seed % 2) await expect.poll(room.report).toMatchObject({ phase: "playing" });
      for (const message of fc.sample(messages, { seed, numRuns: 120 })) socket.send(message);
      expect([await socket.fate(), (await room.report()).id]).toEqual(["open", room.id]);
    }),
  );
  leader.tap("rr");
  await expect.poll(bystander.report).toMatchObject({ diamonds: 1 });
  await someSteps(bystander);
  expect(cave.summarise(leader.scene.state).grid).toEqual((await bystander.report()).grid);
  expect(logged).not.toHaveBeenCalled();
});

test("a silent socket is pinged, and is cut only if it does not answer", async () => {
  const room = await server.openRoom();
  const [hidden, dead] = [await bareSocket(room), await bareSocket(room, { autoPong: false })];
  const isCut = once(dead, "close");
  for (let checks = 0; checks < 4; checks++) {
    const pinged = once(hidden, "ping");
    vi.advanceTimersByTime(2 * CHECK_EVERY_MS);
    await pinged;
    const { messagesIn } = server.site.load.traffic;
    await expect.poll(() => server.site.load.traffic.messagesIn).toBeGreaterThan(messagesIn);
  }
  await isCut;
  expect(await hidden.fate()).toBe("open");
});

test.each([
  "nowhere?sessionId=a",
  "constructor?sessionId=a",
  "ROOM?sessionId=constructor",
  "ROOM?sessionId=OWN&reconnectionToken=a",
])("a socket to %s is refused at the handshake", async (path) => {
  const room = await server.openRoom();
  const { sessionId } = (await reserve(room, "play")).body.reservation;
  const url = `${room.url.replace("http", "ws")}/any/${path.replace("ROOM", room.id).replace("OWN", sessionId)}`;
  expect((await once(new WebSocket(url), "error"))[0].message).toContain("401");
});
