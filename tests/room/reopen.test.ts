import { expect, test, vi } from "vitest";
import { PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { makeCode } from "../../server/src/rooms/room-code.ts";
import { postJson } from "../support/http.ts";
import { play, reserve, useServer } from "./visitor.ts";

const server = useServer();
const reopen = (code, wishes) =>
  postJson(`${server.url}/api/reopen`, { protocol: PROTOCOL_VERSION, code, level: "yard", ...wishes });
const listingOf = ({ body }) => [...server.site.rooms].find(({ roomId }) => roomId === body.id).listing();

test("all who ask for a lost room get the same new one, to which the old play link leads", async () => {
  const lost = await server.openRoom();
  server.site.directory.closeRoom(lost);
  expect((await reserve(lost, "play")).status).toBe(404);

  const codes = [lost.code, lost.code.toLowerCase(), lost.code];
  const answers = await Promise.all(codes.map((code) => reopen(code, { access: "hidden" })));
  for (const answer of answers) expect(answer).toEqual({ status: 200, body: answers[0].body });
  expect(answers[0].body).toMatchObject({ playUrl: lost.playUrl, id: expect.not.stringContaining(lost.id) });
  expect(listingOf(answers[0])).toMatchObject({ level: "yard", access: "hidden" });
  expect((await play(lost)).socket.roomId).toBe(answers[0].body.id);
  expect(server.site.rooms.size).toBe(1);
});

test("it is no way round the lock of a room that lives", async () => {
  const room = await server.openRoom();
  const leader = await play(room);
  leader.command("lock", { isLocked: true });
  await leader.settled();
  const answer = await reopen(room.code, { access: "open" });
  expect(listingOf(answer)).toMatchObject({ id: room.id, level: "pair", access: "invite" });
  expect((await reserve({ ...room, ...answer.body }, "play")).status).toBe(423);
});

test("it counts as a guess, and as a new room only if it makes one", async () => {
  const [guess, openRoom] = ["guess", "openRoom"].map((method) => vi.spyOn(server.site.guard, method));
  const code = makeCode();
  await reopen(code);
  await reopen(code);
  expect([guess.mock.calls.length, openRoom.mock.calls.length]).toEqual([2, 1]);
  expect(await guess.mock.results[0].value).toBeUndefined();
});

test.each(["", "of/another/server", "endless/99"])("the unknown level %j gives the first one", async (level) => {
  expect(listingOf(await reopen(makeCode(), { level })).level).toBe([...server.site.library.keys()][0]);
});

test.each([
  [{ code: "ORACLE" }, 400],
  [{ code: undefined }, 400],
  [{ access: "secret" }, 400],
  [{ protocol: 0 }, 426],
])("%j is refused", async (wishes, status) => {
  expect((await reopen(makeCode(), wishes)).status).toBe(status);
});
