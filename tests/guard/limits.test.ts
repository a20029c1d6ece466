// Each limit on a real server, just under it and past it. The test stands for a proxy, and so for many addresses.

import { connect } from "node:net";
import { Protocol } from "colyseus.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { formatReplay } from "#shared/core/replay-file.ts";
import { PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { MAX_PIPELINED_REQUESTS } from "../../server/src/guard/connections.ts";
import { enter, play, useServer } from "../room/visitor.ts";
import { recorded } from "../takeover/moments.ts";
import { ask, askToPlay, askToWatch, dial, newAddress, refused } from "./caller.ts";

const limits = {
  maxBodyBytes: 2000,
  maxUploadBytes: 5000,
  maxSockets: 4,
  maxSocketsPerAddress: 2,
  maxNewRooms: 2,
  maxTakeoverShare: 1,
  maxRequests: 20,
  maxCostlyRequests: 2,
  maxQuickPlays: 2,
  maxGuesses: 2,
  maxLoad: 100,
};
const server = useServer({ limits, trustedProxies: ["loopback"] });
const TOKEN = "the token of a seat";

const askForRoom = (from, body = { level: "pair" }) => ask(server, "/api/rooms", { from, body });
const newRoom = async () => ({ ...(await askForRoom(newAddress())).body, url: server.url });
const waitsFor = (reason) => ({ ...refused(429, reason), headers: { "retry-after": expect.stringMatching(/^[1-9]/) } });
const spectate = async ({ id }, from) =>
  dial(server, (await askToWatch(server, id, { from })).body.reservation, { from });

function pretend(spy) {
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test.each([
  ["/api/rooms", limits.maxBodyBytes, 201],
  ["/api/takeovers?tick=0", limits.maxUploadBytes, 422],
  ["/api/caves", limits.maxUploadBytes, 400],
  ["/api/drafts", limits.maxUploadBytes, 400],
])("%s reads %i bytes and no more", async (path, bytes, status) => {
  const send = (length) => ask(server, path, { from: newAddress(), body: "{}".padEnd(length) });
  expect((await send(bytes)).status).toBe(status);
  expect(await send(bytes + 1)).toMatchObject({
    status: 413,
    body: { error: expect.stringContaining(`${bytes} bytes`) },
  });
});

test("past its requests an address still gets /healthz and files, and other addresses get everything", async () => {
  const from = newAddress();
  const answers = await Promise.all(
    Array.from({ length: limits.maxRequests }, () => ask(server, "/api/address", { from })),
  );
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
  const pastLimit = async () => {
    const answer = await ask(server, "/api/address", { from });
    return answer.status === 200 ? pastLimit() : answer;
  };
  expect(await pastLimit()).toMatchObject(waitsFor("tooManyRequests"));
  const inBrowser = (path) => ask(server, path, { from, headers: { Accept: "text/html", "Accept-Language": "zh" } });
  expect(await inBrowser("/r/ABCDEF")).toMatchObject({
    status: 429,
    text: expect.stringMatching(/http-equiv="refresh" content="5".*请求太多/s),
  });
  expect(await inBrowser("/api/address")).toMatchObject(waitsFor("tooManyRequests"));
  for (const path of ["/healthz", "/brand/icon-48.png"]) expect((await ask(server, path, { from })).status).toBe(200);
  expect((await ask(server, "/api/address", { from: newAddress() })).status).toBe(200);
});

test.each(["/brand/icon-48.png", "/healthz", "/api/address"])(
  "a connection that piles up requests for %s is closed",
  async (path) => {
    const request = (header = "") =>
      `HEAD ${path} HTTP/1.1\r\nHost: caves.test\r\nX-Forwarded-For: ${newAddress()}\r\n${header}\r\n`;
    const answersTo = async (count) => {
      const socket = connect(new URL(server.url).port, "127.0.0.1");
      socket.write(request().repeat(count - 1) + request("Connection: close\r\n"));
      return (await socket.toArray().catch(() => [])).join("").split("HTTP/1.1 200").length - 1;
    };
    expect(await answersTo(MAX_PIPELINED_REQUESTS)).toBe(MAX_PIPELINED_REQUESTS);
    expect(await answersTo(100)).toBeLessThanOrEqual(MAX_PIPELINED_REQUESTS);
  },
);

test("past its quick plays an address holds no more seats, and others get them", async () => {
  const from = newAddress();
  const quickPlay = (from) => ask(server, "/api/quick-play", { from, body: { level: "pair" } });
  const { id } = (await quickPlay(from)).body;
  expect((await quickPlay(from)).body.id).toBe(id);
  for (let count = 0; count < 6; count++) expect(await quickPlay(from)).toMatchObject(waitsFor("tooManyRequests"));
  expect((await quickPlay(newAddress())).body.id).toBe(id);
  server.site.directory.closeRoom({ id });
});

test("past its new rooms an IPv6 network opens none by any route, and still joins one", async () => {
  const rooms = [await askForRoom("2001:db8:0:1::1"), await askForRoom("2001:db8:0:1::2")];
  expect(rooms.map(({ status }) => status)).toEqual([201, 201]);
  const from = "2001:db8:0:1::3";
  for (const [path, body] of [
    ["/api/rooms", {}],
    ["/api/quick-play", {}],
    ["/api/takeovers?tick=0", {}],
    ["/api/reopen", { protocol: PROTOCOL_VERSION, code: "BBBBBB" }],
  ]) {
    expect(await ask(server, path, { from, body }), path).toMatchObject(waitsFor("tooManyRooms"));
  }
  expect((await askToPlay(server, rooms[0].body.code, { from })).status).toBe(200);
  expect((await askForRoom("2001:db8:0:2::1")).status).toBe(201);
});

test("past its costly requests an address gets no new cave by any route, but still one that is at hand", async () => {
  const from = newAddress();
  const get = (path) => ask(server, path, { from });
  expect((await ask(server, "/api/takeovers?tick=0", { from, body: "{}" })).status).toBe(422);
  expect((await get("/api/levels/endless/1/1/1")).status).toBe(200);
  const answers = [
    await get("/api/levels/endless/1/1/2"),
    await get("/api/records?level=endless"),
    await askForRoom(from, { level: "endless" }),
    await ask(server, "/api/quick-play", { from, body: { level: "endless" } }),
    await ask(server, "/api/takeovers?tick=0", { from, body: "{}" }),
  ];
  for (const answer of answers) expect(answer).toMatchObject(waitsFor("tooManyRequests"));
  expect((await get("/api/levels/endless/1/1/1")).status).toBe(200);
});

test("past its share of takeovers an address loses a deserted room of its own, or is refused", async () => {
  const body = formatReplay(recorded("#####\n#PD.X\n#####", ["rrr"], 30));
  const takeOver = (from) => ask(server, "/api/takeovers?tick=1", { from, body });
  const [ada, bo] = [newAddress(), newAddress()];
  await play({ ...(await takeOver(ada)).body, url: server.url });
  expect(await takeOver(ada)).toMatchObject(waitsFor("tooManyRooms"));
  const rooms = [await takeOver(bo), await takeOver(bo)];
  const reports = await Promise.all(rooms.map(({ body: { id } }) => ask(server, `/api/rooms/${id}`, { from: bo })));
  expect(reports.map(({ status }) => status)).toEqual([404, 200]);
});

test("at its load a server opens no room, and its running ones can be joined", async () => {
  const room = await newRoom();
  const { load, guard } = server.site;
  pretend(vi.spyOn(guard.settings.limits, "maxLoad", "get")).mockReturnValue(80);
  const busyShare = pretend(vi.spyOn(load, "busyShare", "get")).mockReturnValue(0.79);
  expect((await askForRoom(newAddress())).status).toBe(201);
  busyShare.mockReturnValue(0.8);
  expect(await askForRoom(newAddress())).toMatchObject(refused(503, "busy"));
  expect((await askToPlay(server, room.code, { from: newAddress() })).status).toBe(200);
});

describe("guesses", () => {
  async function missTwice(from) {
    expect((await ask(server, "/r/CCCCCC", { from })).status).toBe(404);
    for (const code of ["cccccc", "CCCCCC.", "BBBBBB"])
      expect((await askToPlay(server, code, { from })).status).toBe(404);
  }

  test("past the limit a right code is answered as a wrong one is, by the API and by the page", async () => {
    const [{ code }, from] = [await newRoom(), newAddress()];
    await missTwice(from);
    const answersTo = (guess) =>
      Promise.all([askToPlay(server, guess, { from }), ask(server, `/r/${guess}`, { from })]);
    const [right, wrong] = [await answersTo(code), await answersTo("DDDDDD")];
    expect(right).toMatchObject([
      waitsFor("tooManyGuesses"),
      { status: 200, text: expect.stringContaining("<script") },
    ]);
    expect(right).toMatchObject(wrong.map(({ status, text }) => ({ status, text: text.replaceAll("DDDDDD", code) })));
  });

  test("text that cannot be a code is no guess", async () => {
    const from = newAddress();
    for (const text of ["x", "y", "AEIOU1"]) {
      expect((await ask(server, `/r/${text}`, { from })).status).toBe(404);
      expect((await askToPlay(server, text, { from })).status).toBe(404);
    }
    await missTwice(from);
  });

  test.each([{ "Sec-Fetch-Dest": "iframe", Accept: "text/html" }, { Accept: "image/webp,*/*" }])(
    "a play link that is asked for with %j is not looked up",
    async (headers) => {
      const [{ code }, from] = [await newRoom(), newAddress()];
      const [right, wrong] = await Promise.all(
        [code, "DDDDDD"].map((each) => ask(server, `/r/${each}`, { from, headers })),
      );
      expect(right).toMatchObject({ status: wrong.status, text: wrong.text.replaceAll("DDDDDD", code) });
      await missTwice(from);
    },
  );

  test("play links alone never use up an address's guesses", async () => {
    const [{ code }, from] = [await newRoom(), newAddress()];
    const statuses = [];
    for (const letter of "BCD") statuses.push((await ask(server, `/r/${letter.repeat(6)}`, { from })).status);
    expect([...statuses, (await askToPlay(server, code, { from })).status]).toEqual([404, 200, 200, 200]);
  });

  test("past the limit a page is told that its room is lost, and reopens it", async () => {
    const [{ id, code }, from] = [await newRoom(), newAddress()];
    await askToPlay(server, code, { from });
    await missTwice(from);
    server.site.directory.closeRoom({ id });
    for (let count = 0; count < 2; count++) expect((await askToPlay(server, code, { from })).status).toBe(404);
    expect((await ask(server, "/api/reopen", { from, body: { protocol: PROTOCOL_VERSION, code } })).status).toBe(200);
    expect((await askToPlay(server, code, { from })).status).toBe(200);
  });

  test("past the limit a player gets back into their room, even from an address that has not been there", async () => {
    const [room, home, elsewhere] = [await newRoom(), newAddress(), newAddress()];
    await enter(room, (await askToPlay(server, room.code, { from: home, token: TOKEN })).body);
    await Promise.all([home, elsewhere].map(missTwice));
    expect((await ask(server, `/r/${room.code}`, { from: home })).status).toBe(200);
    expect((await askToPlay(server, room.code, { from: elsewhere, token: TOKEN })).body.isSeatHeld).toBe(true);
  });
});

describe("sockets", () => {
  const noneOpen = () => expect.poll(() => server.site.guard.connections.sockets.size).toBe(0);

  test("an address at its limit is refused, even with a reservation in hand, until one closes", async () => {
    await noneOpen();
    const [room, from] = [await newRoom(), newAddress()];
    const { reservation } = (await askToWatch(server, room.id, { from })).body;
    const open = [await spectate(room, from), await spectate(room, from)];
    expect(open).toMatchObject([{ code: Protocol.JOIN_ROOM }, { code: Protocol.JOIN_ROOM }]);
    expect(await askToPlay(server, room.code, { from })).toMatchObject(waitsFor("tooManyConnections"));
    expect(await dial(server, reservation, { from })).toEqual({ status: 429 });
    open[0].socket.terminate();
    await expect.poll(() => server.site.guard.connections.sockets.countOf(from)).toBe(1);
    expect(await dial(server, reservation, { from })).toMatchObject({ code: Protocol.JOIN_ROOM });
  });

  test("a server at its limit refuses everyone but a hired bot", async () => {
    await noneOpen();
    const room = await newRoom();
    const leader = await play(room);
    const { reservation } = (await askToWatch(server, room.id)).body;
    for (let count = 1; count < limits.maxSockets; count++)
      expect((await spectate(room, newAddress())).status).toBe(101);
    expect(await askToWatch(server, room.id, { from: newAddress() })).toMatchObject(refused(503, "busy"));
    expect(await dial(server, reservation, { from: newAddress() })).toEqual({ status: 503 });
    leader.command("addBot");
    await expect.poll(() => leader.lobby.players[1]).toMatchObject({ isBot: true, isAway: false });
  });
});

test("a banned address is refused by the API and at a handshake, and gets the page that says so", async () => {
  const [room, from] = [await newRoom(), newAddress()];
  const { reservation } = (await askToWatch(server, room.id, { from })).body;
  pretend(vi.spyOn(server.site.rulings, "isBanned")).mockImplementation((address) => address === from);
  expect(await ask(server, "/API/rooms", { from })).toMatchObject(refused(403, "banned"));
  expect(await dial(server, reservation, { from })).toEqual({ status: 403 });
  expect((await ask(server, `/r/${room.code}`, { from })).status).toBe(200);
});

test("links, and the headers that need HTTPS, follow what a named proxy says", async () => {
  const headers = { "X-Forwarded-Proto": "https", "X-Forwarded-Host": "caves.test" };
  expect(await ask(server, "/api/rooms", { from: newAddress(), headers, body: {} })).toMatchObject({
    body: { playUrl: expect.stringMatching(/^https:\/\/caves\.test\/r\//) },
    headers: { "strict-transport-security": expect.stringMatching(/^max-age=\d+$/) },
  });
});

test("a closing server says so at /healthz", async () => {
  pretend(vi.spyOn(server.site.closing, "hasBegun", "get")).mockReturnValue(true);
  expect(await ask(server, "/healthz")).toMatchObject(refused(503, "closing"));
});
