// The built server, behind a proxy that says where each caller is.

import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { MAX_RULING_MINUTES, MAX_RULINGS, MIN_TOKEN_LENGTH, NEVER_MS } from "#shared/net/admin.ts";
import { BANNED, CLOSED_BY_ADMIN, MAX_ANNOUNCEMENT_LENGTH, PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { checkAdminToken } from "../../server/src/admin/token.ts";
import { enter, play, start, watch } from "../room/visitor.ts";
import { newSqlite, storeOn } from "../store/databases.ts";
import { range } from "../store/runs.ts";
import { cavemates, FIXTURE_LEVELS, host } from "../support/command.ts";
import { getJson, openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";

const TOKEN = "correct-horse-battery";
const ADMIN_ADDRESS = "192.0.2.1";
const FLAGS = ["--levels", FIXTURE_LEVELS, "--trust-proxy", "127.0.0.1", "--log-format", "json"];

async function call(url, { body, token, from = ADMIN_ADDRESS } = {}) {
  const headers = { "X-Forwarded-For": from, ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) });
  return { status: response.status, caching: response.headers.get("Cache-Control"), body: await response.json() };
}

const askOn = ({ url }, route, body, options) => call(`${url}/api/admin/${route}`, { body, token: TOKEN, ...options });
const knock = (room, from, name) =>
  call(`${room.url}/api/play`, { from, body: { protocol: PROTOCOL_VERSION, code: room.code, name } });
const playFrom = async (room, from, name) => enter(room, (await knock(room, from, name)).body);
const namesIn = ({ lobby }) => lobby.players.map(({ name }) => name);

test("a token that could be guessed, or could not be sent, stops the start and is not printed", () => {
  const shortest = "x".repeat(MIN_TOKEN_LENGTH);
  for (const token of [undefined, "", shortest]) expect(() => checkAdminToken(token)).not.toThrow();
  for (const token of [shortest.slice(1), `${shortest} `, `${shortest}é`, `${shortest}\n`, shortest.repeat(17)]) {
    expect(() => checkAdminToken(token)).toThrow("--admin-token");
  }
  for (const password of [TOKEN, `${TOKEN}\n`]) {
    expect(() => checkAdminToken(TOKEN, password)).toThrow("must differ from --password");
  }
  const result = cavemates(["--port", "0", "--host", "127.0.0.1", "--admin-token", "hush"], { cwd: scratchFolder() });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^--admin-token is too short[^\n]*\n$/) });
  expect(result.stdout + result.stderr).not.toContain("hush");
});

test("rulings outlast a restart; with no token they still hold, but the routes and the page are unknown", async () => {
  const database = newSqlite();
  const flags = [...FLAGS, ...database.flags];
  const store = storeOn(database);
  const banOf = (n) => ({ kind: "ban", text: `10.0.${n >> 8}.${n & 255}`, note: "", madeAtMs: 1, endsAtMs: NEVER_MS });
  await store.saveRulings(range(1, MAX_RULINGS - 1).map(banOf), 1);
  await store.close();
  const first = await host([...flags, "--admin-token", TOKEN, "--password", "for-the-players"]);
  onTestFinished(() => first.stop());
  // The list has room for one more, and a ban that is in it can be changed.
  const ban = async (address) => (await askOn(first, "ban", { address })).status;
  expect([await ban(ADMIN_ADDRESS), await ban("192.0.2.2"), await ban("10.0.0.1")]).toEqual([200, 409, 200]);
  await askOn(first, "announce", { text: "Back soon", minutes: 5 });
  // Neither the password nor a ban is in the admin's way, and the password is no token.
  for (const route of ["rulings", "levels", "replays", "records?level=pair"]) {
    expect(await askOn(first, route), route).toMatchObject({ status: 200, caching: "no-store" });
  }
  expect((await askOn(first, "rulings", undefined, { token: "for-the-players" })).status).toBe(401);
  expect((await fetch(`${first.url}/admin`, { headers: { "X-Forwarded-For": ADMIN_ADDRESS } })).status).toBe(200);
  await first.stop("SIGKILL");

  const second = await host(flags);
  onTestFinished(() => second.stop());
  const room = await openRoom(second.url, { level: "pair" });
  expect(await knock(room, ADMIN_ADDRESS)).toMatchObject({ status: 403, body: { reason: "banned" } });
  const player = await play(room);
  await expect.poll(() => player.lobby.announcement).toBe("Back soon");
  const answerTo = (path) => call(second.url + path, { token: TOKEN, from: "192.0.2.2" });
  expect(await answerTo("/api/admin/rulings")).toEqual(await answerTo("/api/nothing"));
  expect(await answerTo("/admin")).toEqual(await answerTo("/nothing"));
});

describe("with a token", () => {
  let server;
  beforeAll(async () => {
    server = await host([...FLAGS, "--admin-token", TOKEN, "--max-guesses", "10"]);
  });
  afterAll(() => server.stop());
  const ask = (...args) => askOn(server, ...args);
  const expectLogged = (fields) =>
    expect
      .poll(() => server.output.stderr.match(/^{.*}$/gm)?.map((line) => JSON.parse(line)))
      .toContainEqual(expect.objectContaining({ admin: ADMIN_ADDRESS, ...fields }));

  test("only its header opens the routes, and wrong ones use up an address's guesses", async () => {
    const from = "198.51.100.9";
    expect(await ask(`rulings?token=${TOKEN}`, undefined, { token: "" })).toMatchObject({
      status: 401,
      caching: "no-store",
    });
    // A wrong code takes none of them.
    expect((await fetch(`${server.url}/r/BBBBBB`, { headers: { "X-Forwarded-For": from } })).status).toBe(404);
    const statuses = [];
    for (let count = 0; count < 11; count++)
      statuses.push((await ask("withdraw", {}, { token: TOKEN + count, from })).status);
    expect(statuses).toEqual([...Array(10).fill(401), 429]);
    expect([(await ask("rulings", undefined, { from })).status, (await ask("rulings")).status]).toEqual([429, 200]);
    expect(JSON.stringify(server.output)).not.toContain(TOKEN);
  });

  test("a hidden room is found by its code, and closed with its round saved", async () => {
    const [room, other] = [await openRoom(server.url, { level: "pair", access: "hidden" }), await openRoom(server.url)];
    const owner = "owner".padEnd(32, "0");
    const [player, spectator] = [await play(room, { name: "Ada", owner }), await watch(room)];
    await start(player);
    await expect.poll(async () => (await room.report()).tick).toBeGreaterThan(0);
    expect((await ask("overview", { search: room.code })).body).toMatchObject({
      servers: [{ rooms: 2, players: 1, sockets: 2 }],
      rooms: [{ id: room.id, access: "hidden", spectators: 1, guests: [{ name: "Ada", address: "127.0.0.1" }] }],
    });
    expect((await ask("close-room", { id: room.id })).status).toBe(200);
    await expect.poll(() => [player.closeCode, spectator.closeCode]).toEqual([CLOSED_BY_ADMIN, CLOSED_BY_ADMIN]);
    expect((await ask("overview", {})).body.rooms).toMatchObject([{ id: other.id }]);
    expect((await ask("close-room", { id: room.id })).status).toBe(404);
    await expect
      .poll(async () => (await call(`${server.url}/api/runs`, { body: { owner } })).body.runs)
      .toHaveLength(1);
    await expectLogged({ msg: "The admin closed a room", room: room.id });
    expect(JSON.stringify(server.output)).not.toContain(room.code);
  });

  test("a ban sends out a whole /64 and nobody else, until it is lifted", async () => {
    const room = await openRoom(server.url, { level: "pair" });
    const [pest, friend] = [
      await playFrom(room, "2001:db8:1:2::5", "Pest"),
      await playFrom(room, "2001:db8:1:3::5", "Bo"),
    ];
    const address = "2001:db8:1:2::/64";
    const checked = await ask("address", { address: " 2001:DB8:1:2:a::b" }, { from: "2001:db8:1:2::9" });
    expect([checked.body, (await ask("address", { address })).body.isOwn]).toEqual([{ address, isOwn: true }, false]);

    const { body } = await ask("ban", { address: "2001:DB8:1:2:a::b", minutes: 60, name: "Pest" });
    expect(body).toMatchObject({ rulings: [{ kind: "ban", text: address, note: "Pest" }], areSaved: true });
    expect(body.rulings[0].endsAtMs - body.rulings[0].madeAtMs).toBe(3_600_000);
    await expect.poll(() => [pest.closeCode, namesIn(friend)]).toEqual([BANNED, ["Bo"]]);
    expect((await knock(room, "2001:db8:1:2::6")).status).toBe(403);
    expect((await ask("unban", { address })).body.rulings).toEqual([]);
    expect((await knock(room, "2001:db8:1:2::6")).status).toBe(200);
    await expectLogged({ msg: "The admin lifted a ban", address });
  });

  test("a ban sends a spectator out too, and voids a reservation wherever it is taken up", async () => {
    const [room, address] = [await openRoom(server.url), "198.51.100.77"];
    const reserve = async () =>
      (await call(`${room.url}/api/watch`, { from: address, body: { protocol: PROTOCOL_VERSION, id: room.id } })).body;
    const [spectator, spare] = [await enter(room, await reserve()), await reserve()];
    await ask("ban", { address });
    await expect.poll(() => spectator.closeCode).toBe(BANNED);
    await expect(enter(room, spare)).rejects.toMatchObject({ code: BANNED });
    await ask("unban", { address });
  });

  test("a removed name leaves rooms, records and replays, which still verify; a removed run is gone", async () => {
    const room = await openRoom(server.url, { level: "zero-quota" });
    const player = await play(room, { name: "Rude Word" });
    await start(player);
    player.tap("rr");
    await expect.poll(() => player.lobby.run.status).toBe("saved");
    const { id } = player.lobby.run;
    const records = () => getJson(`${server.url}/api/records?level=zero-quota`);

    await ask("remove-name", { name: "rudeword" });
    await expect.poll(() => namesIn(player)).not.toContain("Rude Word");
    expect(namesIn(await play(room, { name: "RUDE  word" })).join()).not.toMatch(/rude/i);
    player.command("rename", { name: "Rude Word" });
    await player.settled();
    expect(namesIn(player)).not.toContain("Rude Word");
    await expect.poll(records).toMatchObject([{ replay: id, crew: [{ name: "???" }] }]);
    const file = await (await fetch(`${server.url}/api/replays/${id}`)).text();
    expect(JSON.parse(file).crew).toMatchObject([{ name: "???" }]);
    const verified = cavemates(["verify", join(scratchFolder({ "won.replay": file }), "won.replay"), "--json"]);
    expect(verified.jsonLines()).toMatchObject([{ ok: true, outcome: "won" }]);
    await ask("allow-name", { name: "Rude Word" });
    player.command("rename", { name: "Rude Word" });
    await expect.poll(() => namesIn(player)).toContain("Rude Word");

    expect((await ask("find-run", { id })).body).toMatchObject({ levelName: "Doorstep" });
    expect((await ask("remove-run", { id })).status).toBe(200);
    expect([await records(), (await fetch(`${server.url}/api/replays/${id}`)).status]).toEqual([[], 404]);
    await expectLogged({ msg: "The admin removed a name", player: "rudeword" });
    await expectLogged({ msg: "The admin removed a run", run: id });
  });

  test("an announcement is one line of limited length, and can be withdrawn", async () => {
    const player = await play(await openRoom(server.url));
    const longest = "🪨".repeat(MAX_ANNOUNCEMENT_LENGTH - 2);
    await ask("announce", { text: `a\r\n${longest}`, minutes: MAX_RULING_MINUTES });
    await expect.poll(() => player.lobby.announcement).toBe(`a ${longest}`);
    await ask("withdraw", {});
    await expect.poll(() => player.lobby.announcement).toBe("");
    await expectLogged({ msg: "The admin withdrew the announcement" });
  });

  test.for([
    ["announce", { text: "x".repeat(MAX_ANNOUNCEMENT_LENGTH + 1), minutes: 1 }, 400],
    ["announce", { text: " \n", minutes: 1 }, 400],
    ["announce", { text: "x", minutes: MAX_RULING_MINUTES + 1 }, 400],
    ["ban", { address: "10.0.0.0/8" }, 400],
    ["ban", { address: "" }, 400],
    ["ban", { address: "10.0.0.1", minutes: 0 }, 400],
    ["ban", { address: "10.0.0.1", hours: 1 }, 400],
    ["remove-name", { name: "x".repeat(21) }, 400],
    ["remove-run", { id: "../x" }, 400],
    ["overview", { search: "x".repeat(201) }, 400],
    ["overview", { search: "x".repeat(70_000) }, 413],
    ["remove-run", { id: "nothing" }, 404],
    ["unban", { address: "10.0.0.1" }, 404],
    ["nothing", {}, 404],
  ])("%s refuses a bad request (%#)", async ([route, body, status]) => {
    const before = await ask("rulings");
    expect(await ask(route, body)).toMatchObject({ status, body: { error: expect.any(String) } });
    expect((await ask("rulings")).body.rulings).toEqual(before.body.rulings);
  });
});
