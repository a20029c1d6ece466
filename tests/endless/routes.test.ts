import { expect, test } from "vitest";
import { generateCave } from "#shared/games/cave/generator/generate.ts";
import { dailyOrder } from "#shared/games/cave/generator/ids.ts";
import { CaveMakerError } from "../../server/src/endless/cave-maker.ts";
import { levelOf } from "../../server/src/http/find-level.ts";
import { play, start, useServer } from "../room/visitor.ts";
import { getJson, postJson } from "../support/http.ts";

const server = useServer();
const level = (id) => getJson(`${server.url}/api/levels/${id}`);

test("the server's thread makes the cave that this process does, and it is not listed", async () => {
  const { name, text } = generateCave(dailyOrder("2024-02-29")).level;
  expect(await level("daily/2024-02-29")).toEqual({ id: "daily/2024-02-29", name, text });
  expect((await getJson(`${server.url}/api/levels`)).map(({ id }) => id)).not.toContain("daily/2024-02-29");
});

test("a room opens on a short form, and its leader picks a cave that has been fetched", async () => {
  const room = await server.openRoom({ level: "daily" });
  expect((await room.report()).level).toMatch(/^daily\/\d{4}-\d\d-\d\d$/);
  const leader = await play(room);
  const { id } = await level("endless/1/2");
  leader.command("pick", { level: id });
  await start(leader);
  expect(await room.report()).toMatchObject({ level: id, phase: "playing", quota: 12 });
});

test("a leader's pick of a short form is refused, and does not start the old level", async () => {
  const leader = await play(await server.openRoom());
  leader.command("pick", { level: "endless/1" });
  leader.command("start");
  await expect.poll(() => leader.lobby).toMatchObject({ pickRefusals: 1, level: "pair", countdown: 0 });
});

test.each([
  ["daily/9999-01-01", "not out yet"],
  ["endless/9", "difficulty 1 to 5"],
  ["endlessly", "There is no level"],
])("%s is a 404 that says why", async (id, reason) => {
  expect(await postJson(`${server.url}/api/rooms`, { level: id })).toEqual({
    status: 404,
    body: { error: expect.stringContaining(reason) },
  });
});

test("a cave that cannot be made just now is a 503", async () => {
  const library = { find: () => Promise.reject(new CaveMakerError("Try again.")) };
  await expect(levelOf(library, "endless")).rejects.toMatchObject({ status: 503, message: "Try again." });
});
