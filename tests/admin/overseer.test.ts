// A cluster of 25,000 stand-ins for rooms.

import { expect, test } from "vitest";
import { MAX_SHOWN_ROOMS } from "#shared/net/admin.ts";
import { CLOSED_BY_ADMIN } from "#shared/net/protocol.ts";
import { Overseer } from "../../server/src/admin/overseer.ts";
import { range } from "../store/runs.ts";
import { newNetwork } from "./network.ts";

const [SERVERS, ROOMS_EACH] = [10, 2500];
const join = newNetwork();
const heard = [];

function roomOf(number) {
  const id = `room-${number}`;
  const address = number === 20_000 ? "2001:db8:0:7::/64" : `10.0.${number >> 8}.${number & 255}`;
  return {
    roomId: id,
    metadata: { code: `C${String(number).padStart(5, "0")}` },
    clients: { length: number === 12_345 ? 9 : 1 },
    guests: () => [{ name: `Digger ${number}!`, address, bot: false, connected: true }],
    listing: () => ({ id, game: "cave", levelName: "Pair", access: "hidden", phase: "playing", spectators: 0 }),
    shut: (closeCode) => heard.push([id, closeCode]),
  };
}

const [overseer] = range(0, SERVERS - 1).map(
  (server) =>
    new Overseer({
      cluster: { peers: join(`s${server}`), health: async () => ({ serverCount: SERVERS + 1 }) },
      runSaver: { waitingRuns: server },
      rooms: new Set(range(server * ROOMS_EACH, (server + 1) * ROOMS_EACH - 1).map(roomOf)),
      load: { busyShare: 0.5 },
      closing: { secondsLeft: 0 },
      guard: { settings: { limits: { maxRooms: ROOMS_EACH } } },
      rulings: {},
    }),
);

test("the overview tells of a server that is silent, and of runs that wait", async () => {
  const { silentServers, servers } = await overseer.overview("");
  expect([silentServers, servers[3].waitingRuns]).toEqual([1, 3]);
});

test("the overview counts every room, sends only the fullest, and holds no code", async () => {
  const overview = await overseer.overview("");
  expect(overview.servers).toMatchObject(Array(SERVERS).fill({ rooms: ROOMS_EACH, players: ROOMS_EACH }));
  expect([overview.found, overview.rooms.length]).toEqual([SERVERS * ROOMS_EACH, MAX_SHOWN_ROOMS]);
  expect(overview.rooms[0]).toMatchObject({ id: "room-12345", server: "s4" });
  expect(JSON.stringify(overview)).not.toContain("C12345");
});

test.for([
  ["room-20000", 1],
  [" c20000 ", 1],
  ["https://caves.test/games/r/C20000?x", 1],
  ["https://caves.test/watch/room-20000", 1],
  ["GER20000", 1],
  ["2001:DB8:0:7:1:2:3:4", 1],
  ["10.0.1.1", 1],
  ["10.0.1.", 256],
  ["C2000", 0],
])("a search for %j finds %i", async ([search, found]) => {
  expect((await overseer.overview(search)).found).toBe(found);
});

test("a room is closed by the server that has it", async () => {
  expect([await overseer.closeRoom("room-24999"), await overseer.closeRoom("nowhere")]).toEqual([true, false]);
  expect(heard).toEqual([["room-24999", CLOSED_BY_ADMIN]]);
});
