import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { matchMaker } from "colyseus";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { DEFAULT_LIMITS } from "../../server/src/guard/limits.ts";
import { postJson } from "../support/http.ts";
import { play, useServer, watch } from "./visitor.ts";

const { maxRooms: MAX_ROOMS, maxSpectators: MAX_SPECTATORS } = DEFAULT_LIMITS;
const server = useServer();

test("a socket to anything but a room is refused at the handshake", async () => {
  const [error] = await once(new WebSocket(server.url.replace("http", "ws")), "error");
  expect(error.message).toContain("401");
});

test("a room with its fill of spectators turns the next away, and still seats a player", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const room = await server.openRoom();
  const { spectators } = matchMaker.getLocalRoomById(room.id).party.roster;
  while (spectators.size < MAX_SPECTATORS - 1) spectators.add(`stand-in ${spectators.size}`);
  expect((await watch(room)).lobby.spectators).toBe(MAX_SPECTATORS);
  await expect(watch(room)).rejects.toMatchObject({ code: 409 });
  expect((await play(room)).lobby.players).toHaveLength(1);
});

test("a server with its fill of rooms refuses the next", async () => {
  while (matchMaker.stats.local.roomCount < MAX_ROOMS - 1) {
    await server.site.directory.createRoom({ level: "pair", difficulty: 1, access: "hidden" });
    // Lets idle connections close on time, rather than under the next request.
    await setImmediate();
  }
  expect((await postJson(`${server.url}/api/rooms`, {})).status).toBe(201);
  expect(await postJson(`${server.url}/api/rooms`, {})).toMatchObject({ status: 503 });
});
