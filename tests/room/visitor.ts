// A real server in this process, and clients of it on real sockets.

import { Client } from "colyseus.js";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { applyFrame, decodeSnapshot } from "#shared/core/frame.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { ClientMessage, encodeInput, PROTOCOL_VERSION, ServerMessage } from "#shared/net/protocol.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { startServer } from "../../server/src/server.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { openRoom, postJson } from "../support/http.ts";

/** Colyseus allows one server in a process, so a test file has one. */
export function useServer(options = {}) {
  const server = { openRoom: (settings) => openRoom(server.url, { level: "pair", ...settings }) };
  let running;
  beforeAll(async () => {
    const catalogue = loadCatalogue([FIXTURE_LEVELS], () => {});
    running = await startServer({ port: 0, host: "127.0.0.1", catalogue, ...options });
    server.url = running.addresses.local;
  });
  afterAll(() => running.stop());
  return server;
}

export function reserve(room, route, extra) {
  const key = route === "play" ? { code: room.code } : { id: room.id };
  return postJson(`${room.url}/api/${route}`, { protocol: PROTOCOL_VERSION, ...key, ...extra });
}

export const play = async (room, extra) => enter(room, (await reserve(room, "play", extra)).body);
export const watch = async (room, extra) => enter(room, (await reserve(room, "watch", extra)).body);

export async function enter(room, answer) {
  const socket = await new Client(room.url).consumeSeatReservation(answer.reservation);
  socket.reconnection.enabled = false;
  const visitor = {
    socket,
    answer,
    get lobby() {
      return socket.state.toJSON();
    },
    get grid() {
      return cave.summarise(visitor.scene.state).grid;
    },
    command: (type, fields) =>
      socket.sendBytes(ClientMessage.command, Buffer.from(JSON.stringify({ type, ...fields }))),
    tap(moves) {
      for (const move of moves)
        socket.sendBytes(ClientMessage.input, encodeInput({ tick: 0, ...cave.moves.get(move) }));
    },
    /** Resolves once the server has read all that was sent before. */
    settled: () => new Promise((resolve) => socket.ping(resolve)),
    leave: () => visitor.closeCode ?? socket.leave(),
  };
  socket.onMessage(ServerMessage.snapshot, (bytes) => {
    visitor.scene = decodeSnapshot(bytes);
  });
  socket.onMessage(ServerMessage.frame, (bytes) => applyFrame(visitor.scene, bytes));
  socket.onLeave((code) => {
    visitor.closeCode = code;
  });
  onTestFinished(() => visitor.leave());
  visitor.command("sync");
  await expect.poll(() => visitor.scene).toBeDefined();
  return visitor;
}

export async function start(leader) {
  leader.command("start");
  await leader.settled();
  await expect.poll(() => leader.lobby.phase).toBe("playing");
}
