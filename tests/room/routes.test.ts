import { Client } from "colyseus.js";
import { expect, test, vi } from "vitest";
import { getJson, postJson } from "../support/http.ts";
import { enter, play, reserve, useServer } from "./visitor.ts";

const server = useServer();
const BROWSER = { headers: { Accept: "text/html" } };

test("/healthz answers 200", async () => {
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test("/api/levels lists id, game and name", async () => {
  expect(await getJson(`${server.url}/api/levels`)).toContainEqual(
    expect.objectContaining({ id: "pair", game: "cave", name: "Pair" }),
  );
});

test("/api/levels/ID gives a level's text", async () => {
  const { id, text } = await getJson(`${server.url}/api/levels/pair`);
  expect([id, text]).toEqual(["pair", expect.stringContaining("#P.D....#")]);
});

test("POST /api/rooms needs no body, and its links lead to the page", async () => {
  const response = await fetch(`${server.url}/api/rooms`, { method: "POST" });
  const { id, playUrl, watchUrl } = await response.json();
  expect([response.status, watchUrl]).toEqual([201, `${server.url}/watch/${id}`]);
  expect(playUrl).toMatch(/\/r\/\w{6}$/);
  for (const link of [playUrl, playUrl.toLowerCase(), `${playUrl}/`, `${playUrl}.`, watchUrl]) {
    const page = await fetch(link);
    const [, base] = /<base href="(.*?)"/.exec(await page.text());
    expect([page.status, new URL(base, link).href, base[0]]).toEqual([200, `${server.url}/`, "."]);
  }
});

test("GET /api/rooms/ID describes the room", async () => {
  const room = await server.openRoom();
  await play(room, { name: "Ada" });
  expect(await room.report()).toMatchObject({
    ...{ game: "cave", level: "pair", phase: "lobby", tick: 0, diamonds: 0, quota: 2, spectators: 0 },
    grid: ["#########", "#P.D....#", "#.......X", "# .D....#", "#########"],
    players: [{ seat: 0, name: "Ada", x: 1, y: 1, state: "alive", connected: true }],
  });
});

test("the list shows an invite room for watching, an open one for playing, and a hidden one not at all", async () => {
  const [invite, open, hidden] = await Promise.all(
    [undefined, "open", "hidden"].map((access) => server.openRoom({ access })),
  );
  const listed = new Map((await getJson(`${server.url}/api/rooms`)).map((room) => [room.id, room]));
  expect(listed.get(invite.id)).toMatchObject({ access: "invite", watchUrl: invite.watchUrl });
  expect(listed.get(invite.id)).not.toHaveProperty("playUrl");
  expect(listed.get(open.id).playUrl).toBe(open.playUrl);
  expect(listed.has(hidden.id)).toBe(false);
  expect((await play(hidden)).lobby.players).toHaveLength(1);
});

test.each([
  ["an unknown level", { level: "nowhere" }, 404, '"nowhere"'],
  ["a level of the wrong type", { level: 3 }, 400, '"level"'],
  ["an unknown access", { access: "secret" }, 400, '"access"'],
  ["a misspelt key", { acess: "hidden" }, 400, '"acess"'],
  ["broken JSON", "{", 400, "JSON"],
  ["an array", [], 400, "object"],
  ["a body past the limit", { level: "x".repeat(5000) }, 413, "4096 bytes"],
])("%s gets a JSON error", async (_, body, status, words) => {
  expect(await postJson(`${server.url}/api/rooms`, body)).toEqual({
    status,
    body: { error: expect.stringContaining(words) },
  });
});

test.each([
  ["/api/rooms/nowhere", 404],
  ["/api/rooms/constructor", 404],
  ["/api/rooms/%E0", 400],
  ["/api/levels/no/such", 404],
  ["/api/nothing", 404],
  ["/assets/..%2f..%2f..%2fpackage.json", 404],
])("GET %s gets a JSON error", async (path, status) => {
  const response = await fetch(server.url + path);
  expect([response.status, await response.json()]).toEqual([status, { error: expect.any(String) }]);
});

test.each(["/r/WRONG", "/r/%E0", "/watch/wrong", "/nothing/here"])("%s gets the page, with a 404", async (path) => {
  const response = await fetch(server.url + path, BROWSER);
  expect([response.status, response.headers.get("content-type")]).toEqual([404, "text/html; charset=utf-8"]);
});

test("a page of another version is told so", async () => {
  expect((await reserve(await server.openRoom(), "play", { protocol: 0 })).status).toBe(426);
});

test("Colyseus's own matchmaking routes are closed", async () => {
  const room = await server.openRoom();
  const client = new Client(server.url);
  for (const attempt of [
    () => client.create("game"),
    () => client.joinOrCreate("game"),
    () => client.joinById(room.id, { role: "player" }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ code: 404 });
  }
  const preflight = await fetch(`${server.url}/matchmake/create/game`, {
    method: "OPTIONS",
    headers: { Origin: "http://elsewhere.test" },
  });
  expect(preflight.headers.has("access-control-allow-origin")).toBe(false);
});

test("a socket needs a reservation, and a reservation opens one socket", async () => {
  const room = await server.openRoom();
  const { answer } = await play(room);
  vi.spyOn(console, "warn").mockImplementation(() => {});
  await expect(enter(room, answer)).rejects.toThrow();
  await expect(enter(room, { reservation: { ...answer.reservation, sessionId: "madeUp" } })).rejects.toThrow();
  expect((await room.report()).players).toHaveLength(1);
});
