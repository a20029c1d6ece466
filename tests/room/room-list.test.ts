import { expect, test } from "vitest";
import { MAX_LISTED_ROOMS } from "../../server/src/rooms/room-list.ts";
import { getJson } from "../support/http.ts";
import { play, start, useServer } from "./visitor.ts";

const server = useServer();
const list = (query = "") => getJson(`${server.url}/api/rooms${query}`);

test("the list has the liveliest first and stops at its cap, past which an open room still gives its link", async () => {
  const openRoom = (access) => server.site.directory.createRoom({ level: "pair", difficulty: 1, access });
  for (let count = 3; count < MAX_LISTED_ROOMS; count++) await openRoom("open");
  const [empty, waiting, playing] = [await server.openRoom(), await server.openRoom(), await server.openRoom()];
  const [leader] = [await play(playing), await play(waiting), await play(waiting)];
  await start(leader);
  leader.tap("r");
  await expect.poll(() => list("?limit=2")).toMatchObject([{ id: playing.id }, { id: waiting.id }]);
  expect((await list()).slice(MAX_LISTED_ROOMS - 1)).toMatchObject([{ id: empty.id }]);

  const [, unlisted] = [await openRoom("open"), await openRoom("open")];
  await expect.poll(async () => (await list()).map(({ id }) => id)).not.toContain(empty.id);
  expect(await list()).toHaveLength(MAX_LISTED_ROOMS);
  expect(await getJson(`${server.url}/api/rooms/${unlisted.id}`)).toMatchObject(unlisted);
  expect(await empty.report()).not.toHaveProperty("code");
});

test.each([
  [MAX_LISTED_ROOMS, 200],
  [MAX_LISTED_ROOMS + 1, 400],
  [0, 400],
  ["many", 400],
])("a limit of %j is answered with %i", async (limit, status) => {
  expect((await fetch(`${server.url}/api/rooms?limit=${limit}`)).status).toBe(status);
});

test.each(["constructor", "__proto__", "x".repeat(33)])("%s is no room's id", async (id) => {
  expect((await fetch(`${server.url}/api/rooms/${id}`)).status).toBe(404);
});
