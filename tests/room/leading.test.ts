import { expect, test } from "vitest";
import { KICKED, Refusal } from "#shared/net/protocol.ts";
import { MAX_HIRED_BOTS } from "../../server/src/rooms/bot-quota.ts";
import { getJson } from "../support/http.ts";
import { enter, play, reserve, start, useServer, watch } from "./visitor.ts";

const jobs = [];
const server = useServer({ bots: { hire: (job) => jobs.push(job) } });
const token = "a token of sixteen letters";
const socketOf = ({ socket }) => ({ socketId: socket.sessionId });
const listingOf = async ({ id }) => (await getJson(`${server.url}/api/rooms`)).find((listing) => listing.id === id);

async function order(visitor, type, fields) {
  visitor.command(type, fields);
  await visitor.settled();
}

test("nobody but the leader runs the room, until the lead is handed over", async () => {
  const room = await server.openRoom();
  const [leader, friend, spectator] = [await play(room), await play(room), await watch(room)];
  const before = await room.report();
  for (const visitor of [friend, spectator]) {
    visitor.command("kick", socketOf(leader));
    visitor.command("handOver", socketOf(friend));
    visitor.command("lock", { isLocked: true });
    visitor.command("access", { access: "open" });
    visitor.command("houseRules", { friendlyStun: true });
    await order(visitor, "addBot");
  }
  leader.command("kick", socketOf(leader));
  leader.command("access", { access: "secret" });
  await order(leader, "handOver", socketOf(spectator));
  expect([await room.report(), leader.lobby.players[0].leads]).toEqual([before, true]);

  await order(leader, "handOver", socketOf(friend));
  await order(friend, "kick", socketOf(leader));
  await expect.poll(() => leader.closeCode).toBe(KICKED);
});

test("a kicked player's token is refused from then on, also if they were on the bench", async () => {
  const room = await server.openRoom();
  const [leader, pest] = [await play(room), await play(room, { token })];
  await order(pest, "standUp");
  await order(leader, "kick", socketOf(pest));
  await expect.poll(() => pest.closeCode).toBe(KICKED);
  expect(await reserve(room, "play", { token })).toMatchObject({
    status: Refusal.kicked,
    body: { error: expect.stringContaining("removed") },
  });
  expect(await room.report()).toMatchObject({ players: [{ seat: 0 }], spectators: 0 });
});

test("a lock keeps new players out, even with a reservation, but not held seats or spectators", async () => {
  const room = await server.openRoom();
  const [leader] = [await play(room), await play(room, { token })];
  const early = await reserve(room, "play");
  await order(leader, "lock", { isLocked: true });
  expect(await reserve(room, "play")).toEqual({
    status: Refusal.locked,
    body: { error: "The room is locked.", id: room.id },
  });
  await expect(enter(room, early.body)).rejects.toMatchObject({ code: Refusal.locked });
  const back = await play(room, { token });
  await watch(room);
  expect(await room.report()).toMatchObject({ locked: true, players: [{}, {}], spectators: 1 });

  await Promise.all([leader.leave(), back.leave()]);
  await expect.poll(room.report).toMatchObject({ locked: false });
});

test("the list and its play link follow the access and the lock at once", async () => {
  const room = await server.openRoom();
  const leader = await play(room);
  const after = async (type, fields) => {
    await order(leader, type, fields);
    const listing = await listingOf(room);
    return listing && [listing.access, listing.code];
  };
  expect(await after("access", { access: "open" })).toEqual(["open", room.code]);
  expect(await after("lock", { isLocked: true })).toEqual(["open", undefined]);
  expect(await after("access", { access: "hidden" })).toBeUndefined();
  await order(leader, "lock", { isLocked: false });
  expect(await after("access", { access: "invite" })).toEqual(["invite", undefined]);
});

test("rocks stun in a room that is or becomes open, and a change in mid-round waits for the next", async () => {
  expect(await (await server.openRoom({ access: "open" })).report()).toMatchObject({ friendlyStun: true });
  const room = await server.openRoom();
  const leader = await play(room);
  expect(await room.report()).toMatchObject({ friendlyStun: false });
  await order(leader, "access", { access: "open" });
  await start(leader);
  await order(leader, "houseRules", { friendlyStun: false });
  expect([await room.report(), leader.lobby]).toMatchObject([
    { friendlyStun: true },
    { friendlyStun: false, hasNewRules: true },
  ]);
  await order(leader, "start");
  expect([await room.report(), leader.lobby]).toMatchObject([{ friendlyStun: false }, { hasNewRules: false }]);
});

test("a server hires only so many bots, tells the leader, and has more once some have gone", async () => {
  const [rooms, leaders] = [[], []];
  while (jobs.length < MAX_HIRED_BOTS) {
    rooms.push(await server.openRoom());
    leaders.push(await play(rooms.at(-1)));
    for (let count = 0; count < 7; count++) await order(leaders.at(-1), "addBot");
  }
  expect([jobs.length, jobs[0].code, leaders.at(-1).lobby.botRefusals]).toEqual([MAX_HIRED_BOTS, rooms[0].code, 3]);
  const bot = await play(rooms[0], { token: jobs[0].token });
  expect((await rooms[0].report()).players[1]).toMatchObject({ bot: true, connected: true });

  await leaders[0].leave();
  await expect.poll(() => bot.closeCode).toBe(KICKED);
  await order(leaders.at(-1), "addBot");
  expect(jobs).toHaveLength(MAX_HIRED_BOTS + 1);
});
