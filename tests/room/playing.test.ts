import { expect, test, vi } from "vitest";
import { Refusal, SEAT_MOVED } from "#shared/net/protocol.ts";
import { someSteps } from "../support/waiting.ts";
import { enter, play, reserve, start, useServer, watch } from "./visitor.ts";

const server = useServer();

test("two players win a cave together, a spectator sees it, and they go on to the next", async () => {
  const room = await server.openRoom();
  const [first, second, spectator] = [await play(room), await play(room), await watch(room)];
  await start(first);
  first.tap("rr");
  second.tap("rr");
  await expect.poll(() => spectator.grid).toEqual(["#########", "#  P....#", "#.......X", "#  P....#", "#########"]);
  for (const [player, toMiddle] of [
    [first, "d"],
    [second, "u"],
  ]) {
    player.tap("rrrr");
    await expect.poll(async () => (await room.report()).players.at(player === first ? 0 : 1).x).toBe(7);
    player.tap(`${toMiddle}r`);
  }
  await expect.poll(() => spectator.lobby.phase).toBe("ended");
  const report = await room.report();
  expect(report).toMatchObject({ outcome: "won", diamonds: 2, players: [{ state: "out" }, { state: "out" }] });
  await expect.poll(() => [first.grid, second.grid, spectator.grid]).toEqual([report.grid, report.grid, report.grid]);

  first.command("next");
  await expect.poll(() => spectator.lobby).toMatchObject({ phase: "playing", level: "yard", levelName: "Yard" });
  expect(spectator.grid).toEqual((await room.report()).grid);
  expect(await room.report()).not.toHaveProperty("outcome");
});

test("a retry starts the same cave afresh", async () => {
  const room = await server.openRoom();
  const leader = await play(room);
  const fresh = leader.grid;
  await start(leader);
  leader.tap("rr");
  await expect.poll(room.report).toMatchObject({ diamonds: 1 });
  await start(leader);
  expect([(await room.report()).diamonds, leader.grid]).toEqual([0, fresh]);
});

test("only the leader picks, starts and pauses, and the lead passes on in order of arrival", async () => {
  const room = await server.openRoom();
  const [first, second] = [await play(room), await play(room)];
  second.command("pick", { level: "yard" });
  second.command("start");
  await second.settled();
  expect(await room.report()).toMatchObject({ level: "pair", phase: "lobby", countdown: 0 });

  await first.leave();
  const third = await play(room);
  third.command("pick", { level: "fragile" });
  await third.settled();
  expect(await room.report()).toMatchObject({ level: "pair" });
  second.command("pick", { level: "yard" });
  await start(second);
  third.command("pause");
  await third.settled();
  expect(await room.report()).toMatchObject({ level: "yard", phase: "playing" });

  await someSteps(room);
  second.command("pause");
  await expect.poll(() => third.lobby.phase).toBe("paused");
  await third.settled();
  expect(third.scene.state.tick).toBe((await room.report()).tick);
});

test("a player who joins in mid-round gets the cave as it is, and digs", async () => {
  const room = await server.openRoom({ level: "yard" });
  const first = await play(room);
  await start(first);
  first.tap("rrr");
  await expect.poll(() => first.grid[1]).toBe("#   P............#");
  const late = await play(room);
  await expect.poll(() => late.grid[1]).toBe("#P  P............#");
  late.tap("d");
  await expect.poll(() => first.grid[2]).toBe("#P...............#");
});

test("players who leave together get their own diggers back, and a silent one is away", async () => {
  const room = await server.openRoom();
  const [first, second] = [await play(room), await play(room)];
  await start(first);
  await first.leave();
  await second.leave();
  await play(room, { seat: 0, name: "First" });
  (await play(room, { seat: 1, name: "Second" })).isSilent = true;
  expect((await room.report()).players.map(({ name }) => name)).toEqual(["First", "Second"]);
  await expect.poll(room.report).toMatchObject({
    players: [
      { connected: true, away: false },
      { connected: false, away: true },
    ],
  });
});

test("a token gets its seat back, even in a full room and from a socket that is still open", async () => {
  const room = await server.openRoom({ level: "yard" });
  const token = "a token of some length";
  const first = await play(room, { token, name: "First" });
  for (let i = 1; i < 8; i++) await play(room);
  const second = await play(room, { token });
  await expect.poll(() => first.closeCode).toBe(SEAT_MOVED);

  await second.socket.leave(false);
  expect((await reserve(room, "play")).status).toBe(Refusal.full);
  const third = await play(room, { token });
  expect([first, second, third].map(({ answer }) => answer.isSeatHeld)).toEqual([false, true, true]);
  expect(third.lobby.players[0]).toMatchObject({ seat: 0, name: "First", socketId: third.socket.sessionId });
  expect(JSON.stringify([third.lobby, await room.report()])).not.toContain(token);
});

test("joins that race never overfill a room, and a full room offers watching", async () => {
  // The client library warns of each socket that is turned away.
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const room = await server.openRoom({ level: "yard" });
  const answers = await Promise.all(Array.from({ length: 14 }, () => reserve(room, "play")));
  const joins = await Promise.allSettled(answers.map(({ body }) => enter(room, body)));
  expect(joins.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(6).fill(Refusal.full));
  const { players } = await room.report();
  expect(players.map(({ seat }) => seat)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(new Set(players.map(({ name }) => name)).size).toBe(8);

  expect(await reserve(room, "play")).toMatchObject({ status: 409, body: { id: room.id } });
  expect((await watch(room)).lobby.spectators).toBe(1);
  await joins.find(({ value }) => value).value.leave();
  expect((await play(room)).lobby.players).toHaveLength(8);
});

test("a spectator takes no seat, cannot act, and learns nothing of the play link", async () => {
  const room = await server.openRoom();
  const spectator = await watch(room, { role: "player" });
  spectator.command("start");
  spectator.command("rename", { name: "Sneak" });
  await spectator.settled();
  expect(await room.report()).toMatchObject({ players: [], spectators: 1, countdown: 0 });

  await start(await play(room));
  const { grid } = await room.report();
  spectator.tap("rr");
  spectator.command("pause");
  await spectator.settled();
  await someSteps(room);
  expect((await room.report()).grid).toEqual(grid);

  const pages = await Promise.all(
    ["/api/rooms", `/watch/${room.id}`].map(async (path) => (await fetch(room.url + path)).text()),
  );
  expect(JSON.stringify([spectator.answer, spectator.lobby, await room.report(), pages])).not.toContain(room.code);
  expect((await reserve(room, "play", { code: room.id })).status).toBe(404);
});

test("a name is one line of at most 20 characters, in any script", async () => {
  const room = await server.openRoom();
  const player = await play(room, { name: "  小明\n\u202e\x1b[2J " });
  expect(player.lobby.players[0].name).toBe("小明 [2J");
  for (const name of ["💎".repeat(20), "x".repeat(21), " ", 7]) player.command("rename", { name });
  await player.settled();
  expect((await room.report()).players[0].name).toBe("💎".repeat(20));
});
