import { readFileSync } from "node:fs";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { decodeThumbnails } from "#shared/net/thumbnails.ts";
import { makeCode } from "../../server/src/rooms/room-code.ts";
import { isInPlay, press, sees, startRound, useBrowser, walk } from "../browser/browser.ts";
import { AUTHOR, submissionOf } from "../caves/submissions.ts";
import { play, reserve, start, watch } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { getJson, postJson } from "../support/http.ts";
import { someSteps } from "../support/waiting.ts";
import { REDIS_PASSWORD } from "./daemons.ts";
import { canRunCluster, useCluster } from "./rig.ts";

describe.skipIf(!canRunCluster || !chromiumPath)("two servers behind nginx, under a sub-path", () => {
  const cluster = useCluster();
  const open = useBrowser();
  const at = (server, room) => ({ ...room, url: server.url });
  const statusAt = async (server, room) => (await reserve(at(server, room), "play")).status;
  const listAt = async (server) => (await getJson(`${server.url}/api/rooms`)).map(({ id }) => id);
  const thumbnailAt = async ({ url }, { id }) =>
    decodeThumbnails(await (await fetch(`${url}/api/thumbnails?rooms=${id}`)).arrayBuffer())[0];
  const reopenAt = async ({ url }, code) =>
    (await postJson(`${url}/api/reopen`, { protocol: PROTOCOL_VERSION, code, level: "pair" })).body;
  const connectToRedis = () => {
    const redis = new Redis(cluster.redis.url);
    onTestFinished(() => redis.disconnect());
    return redis;
  };
  const isSettled = () =>
    expect
      .poll(() => Promise.all([cluster.a, cluster.b].map((server) => statusAt(server, { code: "BBBBBB" }))))
      .toEqual([404, 404]);

  test("a room picks a cave that was published or made at the other server", async () => {
    const { a, b } = cluster;
    const published = (await postJson(`${b.url}/api/caves`, submissionOf())).body;
    const made = await getJson(`${b.url}/api/levels/endless/1/1`);
    const leader = await play(await a.openRoom({ access: "hidden" }));
    for (const { id } of [published, made]) {
      leader.command("pick", { level: id });
      await expect.poll(() => leader.lobby.level).toBe(id);
    }
  });

  test("a cave that is unlisted at one takes its rooms at the other off the list", async () => {
    const { a, b } = cluster;
    const { id } = (await postJson(`${a.url}/api/caves`, submissionOf())).body;
    const room = await b.openRoom({ level: id });
    await expect.poll(() => listAt(b)).toContain(room.id);
    await postJson(`${a.url}/api/caves/${id}/listing`, { owner: AUTHOR, isListed: false });
    await expect.poll(() => listAt(b)).not.toContain(room.id);
  });

  test("a room of one is listed, pictured and entered through the other, and its round is a record at both", async () => {
    const { a, b } = cluster;
    const [room, hidden] = [await a.openRoom({ level: "zero-quota" }), await a.openRoom({ access: "hidden" })];
    await expect.poll(() => listAt(b)).toEqual([room.id]);
    expect(await thumbnailAt(b, room)).toEqual(await thumbnailAt(a, room));
    expect((await thumbnailAt(b, room)).packed.length).toBeGreaterThan(0);
    expect((await thumbnailAt(b, hidden)).packed.length).toBe(0);
    expect(await getJson(`${b.url}/api/rooms/${room.id}`)).toEqual(await room.report());
    for (const path of [`r/${room.code}`, `watch/${room.id}`])
      expect((await fetch(`${b.url}/${path}`)).status).toBe(200);

    const [leader, spectator] = [await play(room), await watch(room)];
    leader.command("lock", { isLocked: true });
    await start(leader);
    expect(await statusAt(b, room)).toBe(423);
    leader.tap("rr");
    await expect.poll(() => spectator.lobby.run.status).toBe("saved");
    const replay = spectator.lobby.run.id;
    for (const { url } of [a, b]) {
      expect(await getJson(`${url}/api/records?level=zero-quota`)).toMatchObject([{ replay }]);
      expect(await getJson(`${url}/api/replays/${replay}`)).toMatchObject({ game: "cave" });
    }
    const takeover = await postJson(`${b.url}/api/takeovers?replay=${replay}&tick=0`, "");
    expect((await play({ ...takeover.body, url: cluster.url })).lobby.takenOverAt).toBe(0);
  });

  test("a generated cave, an uploaded replay and a hired bot work whichever server is asked", async () => {
    const { a, b, url } = cluster;
    const daily = await b.openRoom({ level: "daily" });
    const { level } = await getJson(`${a.url}/api/rooms/${daily.id}`);
    expect(await getJson(`${a.url}/api/levels/${level}`)).toEqual(await getJson(`${b.url}/api/levels/${level}`));

    const file = readFileSync("levels/cave/04-night-shift.4.replay", "utf8");
    const { body: upload } = await postJson(`${url}/api/takeovers?tick=150`, file.padEnd(1024 * 1024));
    for (const server of [a, b])
      expect(await getJson(`${server.url}/api/rooms/${upload.id}`)).toMatchObject({ tick: 150 });

    const room = await b.openRoom();
    (await play(room)).command("addBot");
    await expect.poll(async () => (await room.report()).players[1]).toMatchObject({ bot: true, connected: true });
  });

  test("those who press quick play or reopen at once, on different servers, land together", async () => {
    await isSettled();
    const servers = [cluster.a, cluster.b, cluster.b, cluster.a];
    const quick = await Promise.all(servers.map(({ url }) => postJson(`${url}/api/quick-play`, { level: "pair" })));
    const code = makeCode();
    const reopened = await Promise.all(servers.map((server) => reopenAt(server, code)));
    expect(quick.map(({ body }) => body.id)).toEqual(Array(4).fill(String(quick[0].body.id)));
    expect(reopened.map(({ id }) => id)).toEqual(Array(4).fill(String(reopened[0].id)));
  });

  test("a second server of the same name does not start", async () => {
    await expect(host(cluster.flagsOf("a"))).rejects.toThrow(/named "a" is already running/);
  });

  test("a round outlives a restart of Redis, in which no live room is said to be gone", async () => {
    const { a, b } = cluster;
    const room = await a.openRoom();
    const player = await play(room);
    await start(player);
    await cluster.redis.stop();

    expect([await statusAt(a, room), await statusAt(b, room)]).toEqual([200, 503]);
    expect((await fetch(`${b.url}/r/${room.code}`)).status).toBe(200);
    expect(await reopenAt(b, room.code)).toEqual({ error: expect.stringContaining("cannot reach each other") });
    const latecomer = await play(room);
    const newRoom = await b.openRoom();
    expect((await postJson(`${b.url}/api/quick-play`, {})).status).toBe(200);
    await someSteps(room);
    await expect.poll(() => a.output.stderr).toContain("Redis is out of reach");

    const statuses = [];
    const lookAcross = async () => {
      const watching = await reserve(at(b, room), "watch");
      statuses.push(await statusAt(b, room), await statusAt(a, newRoom), watching.status);
      return statuses.slice(-3);
    };
    await cluster.restartRedis();
    await expect.poll(lookAcross).toEqual([200, 200, 200]);
    expect(statuses).not.toContain(404);
    await expect.poll(() => listAt(b)).toContain(room.id);
    await isSettled();
    expect([player.closeCode, latecomer.closeCode]).toEqual([undefined, undefined]);
    await someSteps(room);
    await expect.poll(() => a.output.stderr.match(/Redis is \w+/g)).toEqual(["Redis is out", "Redis is back"]);
  });

  test("a Redis that is emptied under them is filled again, and meanwhile denies no room", async () => {
    const room = await cluster.a.openRoom();
    await isSettled();
    await connectToRedis().flushall();
    const statuses = [];
    await expect.poll(async () => statuses[statuses.push(await statusAt(cluster.b, room)) - 1]).toBe(200);
    expect(statuses).not.toContain(404);
  });

  test("a server or a Redis that only stalls costs a 503 within the deadline, and no room", async () => {
    const room = await cluster.a.openRoom();
    for (const part of [cluster.a, cluster.redis]) {
      part.signal("SIGSTOP");
      const status = await statusAt(cluster.b, room).finally(() => part.signal("SIGCONT"));
      expect([status, await statusAt(cluster.b, room)]).toEqual([503, 200]);
    }
  });

  test("when one is killed its players meet again with one press, and the others play on", async () => {
    const { a, b } = cluster;
    const [doomed, spared] = [await a.openRoom({ level: "yard" }), await b.openRoom()];
    const first = await open(doomed.playUrl);
    await first.getByRole("button", { name: "Start", exact: true }).waitFor();
    const second = await open(doomed.playUrl);
    const bystander = await play(spared);
    await expect.poll(async () => (await doomed.report()).players).toHaveLength(2);
    await Promise.all([startRound(first, doomed), start(bystander)]);
    await walk(first, doomed, 0, "d");
    await expect.poll(() => listAt(b)).toContain(doomed.id);
    await isSettled();

    await a.stop("SIGKILL");
    await expect.poll(() => statusAt(cluster, doomed), { timeout: 5000 }).toBe(404);
    await expect.poll(() => listAt(cluster)).not.toContain(doomed.id);
    for (const page of [first, second]) await sees(page, "This room is gone");
    await press(first, "Play on in a new room");
    await first.getByRole("button", { name: "Start", exact: true }).waitFor();
    await press(second, "Play on in a new room");
    const { roomId } = (await reserve(doomed, "play")).body.reservation;
    const heir = { report: () => getJson(`${cluster.url}/api/rooms/${roomId}`) };
    await expect
      .poll(heir.report)
      .toMatchObject({ level: "yard", players: [{ connected: true }, { connected: true }] });
    await startRound(first, heir);
    await isInPlay(first);
    await someSteps(spared);
    expect(bystander.closeCode).toBeUndefined();

    const redis = connectToRedis();
    await expect.poll(() => redis.hlen("cavemates:servers")).toBe(1);
    const rooms = await redis.hvals("roomcaches");
    expect(new Set(rooms.map((room) => JSON.parse(room).processId)).size).toBe(1);

    await cluster.start("a", ["--grace", "60"]);
    expect(await statusAt(cluster.a, doomed)).toBe(200);
    const logs = [cluster.proxy.logs(), ...cluster.outputs.flatMap(Object.values)].join("\n");
    expect(logs).toContain("POST /api/play 200");
    for (const secret of [doomed.code, spared.code, bystander.socket.sessionId, REDIS_PASSWORD.slice(0, 6)]) {
      expect(logs).not.toContain(secret);
    }
  });

  test("while one closes its round goes on, and new rooms and quick play go to the other", async () => {
    const { a, b, url } = cluster;
    const room = await a.openRoom({ access: "open" });
    await start(await play(room));
    const quickPlayAt = async (server) => (await postJson(`${server.url}/api/quick-play`, { level: "pair" })).body;
    expect((await quickPlayAt(b)).id).toBe(room.id);
    a.signal("SIGTERM");
    await expect.poll(async () => (await postJson(`${a.url}/api/rooms`, {})).body.reason).toBe("closing");

    for (let turn = 0; turn < 2; turn++) expect((await postJson(`${url}/api/rooms`, {})).status).toBe(201);
    for (const server of [b, cluster])
      expect((await quickPlayAt(server)).id).toEqual(expect.not.stringContaining(room.id));
    expect(await statusAt(b, room)).toBe(200);
  });
});
