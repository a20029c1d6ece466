// A server with a password, and every way in that might get round it, a play link, a kick or a lock.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { KICKED, Refusal } from "#shared/net/protocol.ts";
import { ROOM_NAME } from "../../server/src/rooms/own-rooms.ts";
import { enter, useServer } from "../room/visitor.ts";
import { ask, askToPlay, dial, newAddress, refused } from "./caller.ts";

const password = "芝麻 open:up";
const adminToken = "the-token-of-the-admin-page";
const server = useServer({ password, adminToken, limits: { maxGuesses: 3 }, trustedProxies: ["loopback"] });

const bearer = (secret) => ({ Authorization: `Bearer ${Buffer.from(secret).toString("latin1")}` });
const headers = { Authorization: `Basic ${Buffer.from(`anyone:${password}`).toString("base64")}` };
const statusOf = async (path, options) => (await ask(server, path, { from: newAddress(), ...options })).status;
const newRoom = async () => ({
  ...(await ask(server, "/api/rooms", { headers, body: { level: "pair" } })).body,
  url: server.url,
});
const reserve = async ({ code }, token) => (await askToPlay(server, code, { headers, token })).body;
const join = async (room, token) => enter(room, await reserve(room, token));
const signIn = (fields, from = newAddress()) =>
  ask(server, "/password", {
    from,
    headers: { "Content-Type": "application/x-www-form-urlencoded" },
    body: String(new URLSearchParams(fields)),
  });

describe("the password", () => {
  test.each([
    ["/healthz", 200],
    ["/brand/icon-48.png", 200],
    ["/admin", 200],
    ["/", 401],
    ["/tv", 401],
    ["/api/levels", 401],
    ["/api/rooms", 401],
    ["/assets/../api/rooms", 401],
    ["/metrics", 401],
  ])("without it %s is %i", async (path, status) => expect(await statusOf(path)).toBe(status));

  test("a program gives it as Bearer or Basic, and the admin token opens only the metrics", async () => {
    const statuses = (path) =>
      Promise.all(
        [headers, bearer(password), bearer(adminToken), bearer(`${password}x`)].map((each) =>
          statusOf(path, { headers: each }),
        ),
      );
    expect(await statuses("/api/rooms")).toEqual([200, 200, 401, 401]);
    expect(await statuses("/metrics")).toEqual([200, 200, 200, 401]);
  });

  test("the form's cookie opens everything, and does not hold the password", async () => {
    const [cookie, ...traits] = (await signIn({ password })).headers["set-cookie"][0].split("; ");
    expect(traits).toEqual([expect.stringMatching(/^Max-Age/), "HttpOnly", "SameSite=Lax"]);
    expect(cookie).not.toContain("open");
    expect(await statusOf("/api/rooms", { headers: { Cookie: `other=1; ${cookie}` } })).toBe(200);
    expect(await statusOf("/api/rooms", { headers: { Cookie: `${cookie}x` } })).toBe(401);
  });

  test.each([
    ["/watch/ID?bare&feed=0", "./watch/ID?bare&feed=0"],
    ["//other.test/", "./other.test/"],
    ["https://other.test/", "./https://other.test/"],
    ["/../../other", "./other"],
  ])("the form for %s leads to %s", async (next, location) => {
    expect(await signIn({ password, next })).toMatchObject({ status: 303, headers: { location } });
  });

  test("its page keeps a link as text", async () => {
    const { text } = await ask(server, '/r/"><b>');
    expect(text).toContain('value="/r/&#34;&#62;&#60;b&#62;"');
  });

  test("a wrong one is a guess by form, header or cookie, and none at all is not", async () => {
    const from = newAddress();
    for (let count = 0; count < 5; count++) {
      expect(await ask(server, "/api/rooms", { from })).toMatchObject(refused(401, "needsPassword"));
    }
    expect((await signIn({ password: "a" }, from)).status).toBe(401);
    for (const wrong of [bearer("b"), { Cookie: "cavemates-pass=c" }]) {
      expect(await statusOf("/api/rooms", { from, headers: wrong })).toBe(401);
    }
    expect(await signIn({ password }, from)).toMatchObject({ status: 429, text: expect.stringContaining("too many") });
    expect(await ask(server, "/api/rooms", { from, headers })).toMatchObject(refused(429, "tooManyGuesses"));
  });

  test("a hired bot needs none and has no address, and the bot command takes --password", async () => {
    const room = await newRoom();
    const leader = await join(room);
    leader.command("addBot");
    await expect.poll(() => leader.lobby.players[1]).toMatchObject({ isBot: true, isAway: false });
    const bot = (...flags) =>
      promisify(execFile)(process.execPath, ["dist/server/main.js", "bot", room.watchUrl, "--seconds", "1", ...flags]);
    const answers = await Promise.allSettled([bot(), bot("--password", "wrong"), bot("--password", password)]);
    expect(answers).toMatchObject([
      { reason: { code: 1, stderr: expect.stringContaining("--password") } },
      { reason: { code: 1, stderr: expect.stringContaining("not this server's password") } },
      { value: { stdout: expect.stringContaining("1 spectator joined") } },
    ]);
    const guests = [...server.site.rooms].find(({ roomId }) => roomId === room.id).guests();
    expect(guests.slice(0, 2).map(({ address }) => address || "none")).toEqual(["127.0.0.1", "none"]);
  });
});

describe("Colyseus's own ways in", () => {
  const turnedAway = { status: 401 };

  test("its matchmaking routes do not exist, with the password or without", async () => {
    const room = await newRoom();
    const rooms = server.site.rooms.size;
    const routes = ["joinOrCreate", "create", "join"].map((method) => `${method}/${ROOM_NAME}`);
    for (const route of [...routes, `joinById/${room.id}`, `reconnect/${room.id}`]) {
      const post = (options) => statusOf(`/matchmake/${route}`, { body: { role: "player" }, ...options });
      expect([await post(), await post({ headers })], route).toEqual([401, 404]);
    }
    expect(server.site.rooms.size).toBe(rooms);
  });

  test("a reservation that is made up, used already or for another room opens nothing", async () => {
    const [room, other] = [await newRoom(), await newRoom()];
    const leader = await join(room);
    const used = leader.answer.reservation;
    expect(await dial(server, (await reserve(other)).reservation)).toMatchObject({ status: 101 });
    const madeUp = ["", "made-up", "__proto__", "constructor"].map((sessionId) => ({ ...used, sessionId }));
    for (const reservation of [used, ...madeUp, { ...(await reserve(other)).reservation, roomId: room.id }]) {
      for (const query of ["", "&reconnectionToken=made-up", "&reconnectionToken="]) {
        expect(await dial(server, reservation, { query })).toMatchObject(turnedAway);
      }
    }
    await leader.settled();
    expect(leader.lobby).toMatchObject({ players: [{ isAway: false }], spectators: 0 });
  });

  test("a reservation or a reconnection token from before a kick or a lock does not get round it", async () => {
    const [room, token] = [await newRoom(), "the token of a pest"];
    const [leader, pest] = [await join(room), await join(room, token)];
    const [spare, strangers] = [await reserve(room, token), await reserve(room)];
    const query = `&reconnectionToken=${pest.socket.reconnectionToken.split(":")[1]}`;
    leader.command("kick", { socketId: pest.socket.sessionId });
    await expect.poll(() => pest.closeCode).toBe(KICKED);
    await expect(enter(room, spare)).rejects.toMatchObject({ code: Refusal.kicked });
    expect(await dial(server, pest.answer.reservation, { query })).toMatchObject(turnedAway);

    leader.command("lock", { isLocked: true });
    await leader.settled();
    await expect(enter(room, strangers)).rejects.toMatchObject({ code: Refusal.locked });
    expect(leader.lobby.players).toHaveLength(1);
  });
});

describe("other sites", () => {
  test.each([
    [{}, 201],
    [{ Origin: "http://caves.test:8080" }, 201],
    [{ Origin: "http://caves.test:8080", Host: "caves.test" }, 201],
    [{ Origin: "https://caves.test", Host: "inner:2567", "Sec-Fetch-Site": "same-origin" }, 201],
    [{ Origin: "null", "Content-Type": "application/json" }, 201],
    [{ Origin: "null", "Content-Type": "text/plain" }, 403],
    [{ Origin: "http://other.test" }, 403],
    [{ Origin: "http://caves.test:9090" }, 403],
    [{ "Sec-Fetch-Site": "cross-site" }, 403],
    [{ "Sec-Fetch-Site": "same-site" }, 403],
  ])("a POST with %j is %i", async (extra, status) => {
    const answer = await ask(server, "/api/rooms", {
      body: {},
      headers: { ...headers, Host: "caves.test:8080", ...extra },
    });
    expect([answer.status, answer.headers["access-control-allow-origin"]]).toEqual([status, undefined]);
  });

  test.each([
    ["/", false],
    ["/r/BBBBBB", false],
    ["/admin", false],
    ["/api/rooms", false],
    ["/watch/gone", true],
    ["/tv", true],
  ])("%s has a strict policy, and may be framed: %s", async (path, mayBeFramed) => {
    const { headers: answer } = await ask(server, path, { headers });
    const policy = answer["content-security-policy"];
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|upgrade-insecure|\*/);
    expect([!policy.includes("frame-ancestors 'none'"), !answer["x-frame-options"]]).toEqual([
      mayBeFramed,
      mayBeFramed,
    ]);
    expect(answer).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" });
  });
});
