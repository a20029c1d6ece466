import { inflateSync } from "node:zlib";
import { matchMaker } from "colyseus";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import { decodeRound } from "#shared/net/messages.ts";
import { decodeThumbnails, MAX_THUMBNAILS, THUMBNAIL_EVERY_MS } from "#shared/net/thumbnails.ts";
import { Thumbnails } from "../../server/src/http/thumbnail-route.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { CROWD_SOCKETS } from "../../server/src/rooms/game-room.ts";
import { vastCave } from "../bench/vast-cave.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { lightSpectator } from "../support/light-spectator.ts";
import { play, start, useServer } from "./visitor.ts";

const vast = vastCave({ text: Array(7).fill("###.D.O###").join("\n") });
const server = useServer({ catalogue: new Map([...loadCatalogue([FIXTURE_LEVELS], () => {}), ["vast", vast]]) });
afterEach(() => vi.useRealTimers());

async function arrive(room) {
  const spectator = await lightSpectator(room);
  onTestFinished(() => spectator.socket.terminate());
  return spectator;
}

async function thumbnailsOf(...rooms) {
  const response = await fetch(`${server.url}/api/thumbnails?rooms=${rooms}`);
  return decodeThumbnails(await response.arrayBuffer());
}

const gridOf = ({ packed }) => cave.summarise(decodeRound(inflateSync(packed)).scene.state).grid;

test("in a crowd, arrivals are announced together, and all are fed", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const room = await server.openRoom();
  const crowd = [await arrive(room)];
  while (crowd.length < 2 * CROWD_SOCKETS) crowd.push(await arrive(room));
  const gameRoom = matchMaker.getLocalRoomById(room.id);
  expect(gameRoom.state.spectators).toBe(CROWD_SOCKETS);
  vi.advanceTimersByTime(1000);
  expect(gameRoom.state.spectators).toBe(crowd.length);
  const patchCounts = () => crowd.slice(CROWD_SOCKETS).map(({ lobbyPatches }) => lobbyPatches);
  await expect.poll(patchCounts).toEqual(Array(CROWD_SOCKETS).fill(1));

  vi.useRealTimers();
  const player = await play(room);
  await start(player);
  player.tap("r");
  await expect.poll(() => crowd.every(({ frameCount }) => frameCount > 0)).toBe(true);
});

test("a spectator that stops reading is owed no more than one snapshot, however many rounds go by", async () => {
  const room = await server.openRoom({ level: "vast" });
  (await arrive(room)).stopReading();
  const gameRoom = matchMaker.getLocalRoomById(room.id);
  const { party, clients } = gameRoom;
  const socket = clients[0].ref;
  const changeRound = async () => {
    party.rounds.pick("vast");
    party.keepUp();
    await new Promise(setImmediate);
  };
  // The system's own buffers fill first.
  while (socket.bufferedAmount === 0) await changeRound();
  for (let round = 0; round < 30; round++) await changeRound();
  expect(socket.readyState).toBe(socket.OPEN);
  expect(socket.bufferedAmount).toBeLessThan(1.1 * gameRoom.snapshot().length);
});

test("a thumbnail follows the round, is not sent twice, and is no spectator", async () => {
  const room = await server.openRoom();
  const player = await play(room);
  const [before] = await thumbnailsOf(room.id);
  expect(gridOf(before)).toEqual((await room.report()).grid);
  expect((await thumbnailsOf(`${room.id}.${before.stamp}`))[0].packed).toHaveLength(0);
  await start(player);
  player.tap("r");
  await expect.poll(async () => gridOf((await thumbnailsOf(room.id))[0])[1]).toBe("# PD....#");
  expect(await room.report()).toMatchObject({ spectators: 0 });
});

test("a hidden room has no thumbnail, just as one that is not there; a vast cave's is small", async () => {
  const [hidden, listed] = [await server.openRoom({ access: "hidden" }), await server.openRoom({ level: "vast" })];
  const [first, second, third] = await thumbnailsOf(hidden.id, listed.id, "nowhere");
  expect([first, first.packed.length]).toEqual([third, 0]);
  expect(gridOf(second)).toHaveLength(256);
  expect(second.packed.length).toBeLessThan(10_000);
});

test.each(["", "?rooms=", "?rooms=a&rooms=b", "?rooms=a.b", `?rooms=${Array(MAX_THUMBNAILS + 1).fill("a")}`])(
  "GET /api/thumbnails%s is refused",
  async (query) => {
    const response = await fetch(`${server.url}/api/thumbnails${query}`);
    expect([response.status, (await response.json()).error]).toEqual([400, expect.stringContaining("rooms: ")]);
  },
);

test("a room is asked for its picture once in a while however many want it, and a large one less often", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const asked = [];
  const thumbnails = new Thumbnails(async (id) => {
    asked.push(id);
    return new Uint8Array(id === "large" ? 200_000 : 2000);
  });
  for (let wait = 0; wait < 3; wait++) {
    await Promise.all(Array.from({ length: 100 }, (_, page) => thumbnails.of(page % 2 ? "large" : "small")));
    vi.advanceTimersByTime(THUMBNAIL_EVERY_MS);
  }
  expect(asked).toEqual(["small", "large", "small", "small"]);
});
