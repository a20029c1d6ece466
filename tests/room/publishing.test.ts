import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MAX_SIDE } from "#shared/core/state.ts";
import { REMOVED_NAME } from "#shared/net/admin.ts";
import { MAX_SENT_LEVEL_BYTES } from "#shared/net/caves.ts";
import { CLOSED_BY_ADMIN, PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { JobRunner } from "../../server/src/caves/job-runner.ts";
import { log } from "../../server/src/log.ts";
import { StoreError } from "../../server/src/store/store.ts";
import { AUTHOR, fileOf, newCave, submissionOf } from "../caves/submissions.ts";
import { ask, newAddress, refused } from "../guard/caller.ts";
import { runOf } from "../store/runs.ts";
import { recorded, shipped } from "../takeover/moments.ts";
import { play, start, useServer } from "./visitor.ts";

const adminToken = "the-token-of-the-admin-page";
const MAX_PUBLISHES = 3;
const STRANGER = "the secret of a stranger";
const server = useServer({ adminToken, trustedProxies: ["loopback"], limits: { maxPublishes: MAX_PUBLISHES } });
log.level = "error";

const send = (body, from = newAddress()) => ask(server, "/api/caves", { from, body });
const publish = async (...parts) => (await send(submissionOf(...parts))).body.id;
const get = async (path) => (await ask(server, `/api/${path}`)).body;
const post = (path, body) => ask(server, `/api/${path}`, { body });
const asAdmin = (route, body) =>
  ask(server, `/api/admin/${route}`, { body, headers: { Authorization: `Bearer ${adminToken}` } });
const listed = async (query = "") => (await get(`caves?${query}`)).caves.map(({ id }) => id);

function pretend(spy) {
  onTestFinished(() => spy.mockRestore());
}

async function win(room, player) {
  const leader = await play(room, player);
  await start(leader);
  leader.tap("rrr");
  await expect.poll(() => leader.lobby.run.status).toBe("saved");
  return leader;
}

describe("publishing is refused, with the reason, and nothing is kept", () => {
  const level = newCave();
  const crushed = "# lives=0\n#####\n#O###\n# ###\n#PD.X\n#####\n";
  const other = recorded("######\n#PD.DX\n######\n", ["rrrr"]);
  const padded = (bytes) => `${level}${"// so much to say\n".repeat(bytes / 18)}`;

  test.each([
    ["for no replay", { level }, 400, "noReplay", 'there is no "replay"'],
    ["for a losing replay", submissionOf(crushed, {}, [".".repeat(30)]), 422, "notWon", "the team is lost"],
    ["for an unfinished replay", submissionOf(level, {}, ["r"]), 422, "notWon", "it ends unfinished"],
    ["for another cave's replay", { level, replay: fileOf(other) }, 422, "otherCave", "of another level"],
    ["for a level past its limit", submissionOf(padded(MAX_SENT_LEVEL_BYTES)), 413, "tooBig", "131072 bytes"],
    ["for a file past the limit", { level: padded(2 ** 20) }, 413, "tooBig", "1048576 bytes"],
    ["for something that is no replay", { level, replay: { inputs: "rrr" } }, 422, "badReplay", "replay"],
    ["for a level with an error", { level: "#####\n#P.Q#\n#####" }, 422, "badLevel", "line 2, column 4"],
    ["for BDCFF", { level: readFileSync("tests/fixtures/recordings.bd", "utf8") }, 422, "badLevel", "convert"],
    ["for a well", { level: "# game=well\n" }, 422, "badLevel", "only caves and mazes"],
    ["for a body that is not JSON", level, 400, "badLevel", "not JSON"],
  ])("%s", async (_, body, status, reason, words) => {
    expect(await send(body)).toMatchObject({ status, body: { reason, error: expect.stringContaining(words) } });
    expect(await listed()).toEqual([]);
  });

  test("for a replay that takes too long to play", async () => {
    const impatient = new JobRunner(1);
    pretend(vi.spyOn(server.site.caves.jobRunner, "do").mockImplementation((...job) => impatient.do(...job)));
    expect(await send(submissionOf())).toMatchObject({ status: 422, body: { reason: "tooLong" } });
  });

  test("while the store is out of order", async () => {
    pretend(vi.spyOn(server.store, "publishCave").mockRejectedValue(new StoreError("down")));
    expect((await send(submissionOf())).status).toBe(503);
  });
});

test("an address may publish only so many, and another is not held back by it", async () => {
  const from = newAddress();
  for (let count = 0; count < MAX_PUBLISHES; count++) expect((await send(submissionOf(), from)).status).toBe(201);
  expect(await send(submissionOf(), from)).toMatchObject({
    status: 429,
    body: { reason: "tooManyCaves" },
    headers: { "retry-after": expect.stringMatching(/^[1-9]/) },
  });
  expect((await send(submissionOf())).status).toBe(201);
});

test("ten refused tries count as one cave", async () => {
  const from = newAddress();
  for (let count = 0; count < 10 * MAX_PUBLISHES; count++) expect((await send({}, from)).status).toBe(400);
  expect(await send(submissionOf(), from)).toMatchObject(refused(429, "tooManyCaves"));
});

describe("a published cave", () => {
  test("has a link, its text word for word, and the replay that proved it", async () => {
    const { level, replay } = submissionOf();
    const { status, body } = await send({ level, replay });
    expect([status, body]).toEqual([201, { id: body.id, url: `${server.url}/c/${body.id}` }]);
    expect(await get(`caves/${body.id}`)).toMatchObject({ text: level, version: 1, proof: { players: 1, ticks: 12 } });
    expect(await get(`levels/${body.id}`)).toMatchObject({ text: level });
    expect(await get(`caves/${body.id}/proof`)).toMatchObject({ inputs: replay.inputs, result: replay.result });
    expect((await send({ level, replay })).body).toEqual({ ...body, wasPublished: true });
  });

  test("has a preview in which its title stays text, and a picture of its own", async () => {
    const id = await publish(`# name='"><script>$&' author=<b>\n#####\n#PD.X\n#####\n`);
    const { text } = await ask(server, `/c/${id}`);
    expect(text).toMatch(/"og:title" content="(&quot;|&#34;)(&gt;|&#62;)[^"<>]+, by [^"<>]+"/);
    expect(text).not.toContain("<script>$&");
    const png = Buffer.from(await (await fetch(/"og:image" content="([^"]+)"/.exec(text)[1])).arrayBuffer());
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    expect([png.toString("latin1", 1, 4), width, height]).toEqual(["PNG", 1200, 630]);
    const rows = inflateSync(png.subarray(41, -16));
    const colourAt = (x, y) => rows.toString("hex", y * (1 + 3 * width) + 1 + 3 * x).slice(0, 6);
    // The dirt, and the exit beside it.
    expect([colourAt(696, 315), colourAt(792, 315)]).toEqual(["955b32", "4cf582"]);
  });

  test("is played from a room, has records of its own, and counts its plays and clears", async () => {
    const id = await publish();
    await win(await server.openRoom({ level: id }), { name: "First" });
    expect(await get(`records?level=${id}`)).toMatchObject([{ rank: 1, crew: [{ name: "First" }] }]);
    expect(await get(`caves/${id}`)).toMatchObject({ plays: 1, clears: 1 });
    await publish();
    expect([(await listed("order=played"))[0], (await listed("order=new"))[1]]).toEqual([id, id]);
  });

  test("can be picked in a room that has never heard of it, and started at once", async () => {
    const id = await publish();
    const leader = await play(await server.openRoom());
    leader.command("pick", { level: id });
    leader.command("start");
    await expect.poll(() => leader.lobby).toMatchObject({ level: id, phase: "playing" });
  });

  test("that is removed cannot be picked, though it is at hand, and the start that follows comes to nothing", async () => {
    const id = await publish();
    await server.openRoom({ level: id });
    await server.store.removeCave(id);
    const leader = await play(await server.openRoom());
    leader.command("pick", { level: id });
    leader.command("start");
    await expect.poll(() => leader.lobby).toMatchObject({ pickRefusals: 1, level: "pair", countdown: 0 });
  });

  test("is offered to no smaller team than won it", async () => {
    const id = await publish(newCave(), {}, ["rrr", ""]);
    expect(await listed("players=1")).not.toContain(id);
    expect((await play(await server.openRoom({ level: id }))).lobby.minPlayers).toBe(2);
  });

  test("may have a long run of blanks, and is the same cave whatever ends its lines", async () => {
    const level = `${newCave()}// a${" ".repeat(120_000)}b\n`;
    const id = await publish(level);
    expect([id, await publish(level.replaceAll("\n", "\r\n"))]).toEqual([expect.any(String), id]);
  });

  test("may be a maze, and is found by its game and its team", async () => {
    const replay = shipped("maze/01-courtyard");
    const { id } = (await send({ level: replay.level.text, replay: fileOf(replay) })).body;
    const pair = await publish(newCave("players=2-3"), {}, ["rrr", ""]);
    expect(await listed("game=maze")).toEqual([id]);
    expect((await ask(server, `/c/${id}/preview.png`)).status).toBe(200);
    const found = await Promise.all([1, 2, 3, 4].map(async (size) => (await listed(`players=${size}`)).includes(pair)));
    expect(found).toEqual([false, true, true, false]);
  });

  test("never changes: its author's edit is a new version, and nobody else's is", async () => {
    const text = newCave();
    const first = await publish(text);
    const theirs = await send(submissionOf(newCave(), { versionOf: first, owner: STRANGER }));
    expect(theirs).toMatchObject({ status: 403, body: { reason: "notYours" } });
    const second = await publish(newCave(), { versionOf: first });
    expect(await get(`caves/${first}`)).toMatchObject({ text, version: 1, latest: second });
    expect(await get(`caves/${second}`)).toMatchObject({ version: 2 });
    expect((await listed()).filter((id) => id === first || id === second)).toEqual([second]);
  });

  test("credits its original, and leads to it only while that is listed", async () => {
    const original = await publish(newCave("author=Maker"));
    const remix = await publish(newCave(), { remixOf: original, owner: STRANGER });
    const { name } = await get(`caves/${original}`);
    expect((await get(`caves/${remix}`)).remixOf).toEqual({ id: original, name, author: "Maker" });
    await post(`caves/${original}/listing`, { owner: AUTHOR, isListed: false });
    expect((await get(`caves/${remix}`)).remixOf).toEqual({ name, author: "Maker" });
    const ofHosts = await publish(newCave(), { remixOf: "pair" });
    expect((await get(`caves/${ofHosts}`)).remixOf).toEqual({ name: "Pair", author: "" });
  });

  test("is unlisted by its author alone, and then keeps its link", async () => {
    const id = await publish();
    expect((await post(`caves/${id}/listing`, { owner: STRANGER, isListed: false })).status).toBe(403);
    expect(await listed()).toContain(id);
    expect((await post(`caves/${id}/listing`, { owner: AUTHOR, isListed: false })).body.isListed).toBe(false);
    expect(await listed()).not.toContain(id);
    expect((await ask(server, `/c/${id}`)).status).toBe(200);
    await play(await server.openRoom({ level: id }));
    expect(JSON.stringify(await get("rooms"))).not.toContain(id);
    expect((await post("caves/mine", { owner: AUTHOR })).body.caves[0]).toMatchObject({ id });
    expect(JSON.stringify([await get(`caves/${id}`), await get("caves")])).not.toContain(AUTHOR);
  });

  test("that is unlisted takes the rooms on its earlier versions off the list too, until it is listed again", async () => {
    const first = await publish();
    await server.openRoom({ level: first });
    const second = await publish(newCave(), { versionOf: first });
    for (const isListed of [false, true]) {
      await post(`caves/${second}/listing`, { owner: AUTHOR, isListed });
      expect((await get("rooms")).some(({ level }) => level === first)).toBe(isListed);
    }
  });

  test.each([false, true])(
    "that was unlisted before the start is not given away by a takeover (hidden: %s)",
    async (hidden) => {
      const text = newCave();
      const [id, replay] = [await publish(text), recorded(text, ["rrr"])];
      const run = runOf(1 + Number(hidden), { level: id, hidden });
      await server.store.save({ ...run, replay: { ...replay, level: { ...replay.level, id } } });
      await server.store.listCave(id, AUTHOR, false);
      const { body: room } = await post(`takeovers?replay=${run.listing.replay}&tick=1`, "");
      const leader = await play({ ...room, url: server.url });
      expect(leader.lobby.access).toBe(hidden ? "hidden" : "invite");
      leader.command("access", { access: "open" });
      await expect.poll(() => leader.lobby.access).toBe("open");
      expect(JSON.stringify(await get("rooms"))).not.toContain(id);
    },
  );

  test("is removed by the host with its rooms and records, and cannot come back", async () => {
    const submission = submissionOf();
    const { id } = (await send(submission)).body;
    const leader = await win(await server.openRoom({ level: id }));
    const { id: run } = leader.lobby.run;
    expect((await asAdmin("caves", { search: `${server.url}/c/${id}` })).body.caves).toMatchObject([{ id }]);
    expect((await post("admin/remove-cave", { id })).status).toBe(401);
    expect((await asAdmin("remove-cave", { id })).status).toBe(200);
    await expect.poll(() => leader.closeCode).toBe(CLOSED_BY_ADMIN);
    for (const path of [`/c/${id}`, `/c/${id}/preview.png`, `/api/caves/${id}/proof`, `/api/levels/${id}`]) {
      expect((await ask(server, path)).status, path).toBe(410);
    }
    expect((await post("rooms", { level: id })).status).toBe(410);
    await expect.poll(async () => (await ask(server, `/api/replays/${run}`)).status).toBe(404);
    expect(await send(submission)).toMatchObject({ status: 410, body: { reason: "removed" } });
  });

  test("loses an author's name that the host bars, which can then sign no other", async () => {
    const id = await publish(newCave("author=Pest"));
    await asAdmin("remove-name", { name: "pest" });
    expect((await get(`caves/${id}`)).author).toBe(REMOVED_NAME);
    expect((await send(submissionOf(newCave("author=PEST")))).body.reason).toBe("barredName");
  });
});

test("rooms on players' large caves share a budget, however they come by them, and deserted ones make way", async () => {
  const wall = "#".repeat(MAX_SIDE);
  const level = [wall, "#PD.X".padEnd(MAX_SIDE, "#"), ...Array(MAX_SIDE - 2).fill(wall)].join("\n");
  const id = await publish(level);
  const open = (route, body) => ask(server, `/api/${route}`, { from: newAddress(), body });
  const deserted = (await open("drafts", { level })).body;
  await play({ ...(await open("rooms", { level: id })).body, url: server.url });
  expect((await ask(server, `/api/rooms/${deserted.id}`)).status).toBe(404);

  const reopening = { protocol: PROTOCOL_VERSION, code: deserted.code, level: id };
  for (const [route, body] of Object.entries({ rooms: { level: id }, drafts: { level }, reopen: reopening })) {
    expect(await open(route, body), route).toMatchObject(refused(503, "busy"));
  }
  const leader = await play(await server.openRoom());
  leader.command("pick", { level: id });
  await expect.poll(() => leader.lobby).toMatchObject({ pickRefusals: 1, level: "pair" });
  expect((await open("drafts", { level: newCave() })).status).toBe(201);
  expect((await open("reopen", { ...reopening, level: "pair" })).status).toBe(200);
});

describe("a room on a draft", () => {
  test("is hidden and unranked, and its win can be published", async () => {
    const level = newCave();
    const { status, body } = await post("drafts", { level });
    expect(status).toBe(201);
    const leader = await win({ ...body, url: server.url }, { owner: AUTHOR });
    expect(leader.lobby).toMatchObject({ access: "hidden", run: { unranked: "draft", timeRank: 0 } });
    const [{ replay }] = (await post("runs", { owner: AUTHOR })).body.runs;
    expect((await send({ level, replay: await get(`replays/${replay}`) })).status).toBe(201);
  });

  test("is refused for a level with an error", async () => {
    expect(await post("drafts", { level: "#####\n#P..#\n#####" })).toMatchObject({
      status: 422,
      body: { error: expect.stringMatching(/^This cannot be played: .*no exit/), line: 1 },
    });
  });
});
