// A real server in this process, and clients of it on real sockets.

import { Client } from "colyseus.js";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import { GAMES } from "#shared/games/games.ts";
import { ClientMessage, PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { RemoteMatch } from "#shared/net/remote-match.ts";
import { LIFTED_LIMITS } from "../../server/src/guard/limits.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { startServer } from "../../server/src/server.ts";
import { IN_MEMORY } from "../../server/src/store/location.ts";
import { SqlStore } from "../../server/src/store/sql/sql-store.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { openRoom, postJson } from "../support/http.ts";

/** Colyseus allows one server in a process, so a test file has one. It has LIFTED_LIMITS, but for `options.limits`. */
export function useServer(options = {}) {
  const { store = new SqlStore({ location: IN_MEMORY }) } = options;
  const server = { store, openRoom: (settings) => openRoom(server.url, { level: "pair", ...settings }) };
  let running;
  beforeAll(async () => {
    const catalogue = loadCatalogue([FIXTURE_LEVELS], () => {});
    const limits = { ...LIFTED_LIMITS, ...options.limits };
    running = await startServer({ port: 0, host: "127.0.0.1", catalogue, store, ...options, limits });
    server.url = running.addresses.local;
    server.site = running.site;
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
  const match = new RemoteMatch(GAMES, false);
  const pulse = setInterval(() => visitor.isSilent || match.update(performance.now()), 20);
  const visitor = {
    socket,
    answer,
    isSilent: false,
    signals: [],
    get scene() {
      return match.confirmed;
    },
    get lobby() {
      return socket.state.toJSON();
    },
    get grid() {
      return cave.summarise(visitor.scene.state).grid;
    },
    command: (type, fields) =>
      socket.sendBytes(ClientMessage.command, Buffer.from(JSON.stringify({ type, ...fields }))),
    tap(moves) {
      for (const move of moves) match.press(cave.moves.get(move), performance.now());
    },
    /** Resolves once the server has read all that was sent before. */
    settled: () => new Promise((resolve) => socket.ping(resolve)),
    leave: () => visitor.closeCode ?? socket.leave(),
  };
  match.watchers.add({ onSignal: (seat, signal) => visitor.signals.push({ seat, ...signal }) });
  socket.onMessage("*", (type, bytes) => match.receive(type, bytes, performance.now()));
  socket.onLeave((code) => {
    clearInterval(pulse);
    visitor.closeCode = code;
  });
  onTestFinished(() => visitor.leave());
  // The match needs only some seat to send keys, which a spectator here may try too.
  match.seat = 0;
  match.open((input) => socket.sendBytes(ClientMessage.input, input), performance.now());
  await expect.poll(() => visitor.scene).toBeDefined();
  return visitor;
}

export async function start(leader) {
  leader.command("start");
  await leader.settled();
  await expect.poll(() => leader.lobby.phase).toBe("playing");
}
