import { afterEach, expect, test, vi } from "vitest";
import { Ticker } from "../../server/src/rooms/ticker.ts";
import { someSteps } from "../support/waiting.ts";
import { enter, play, reserve, start, useServer, watch } from "./visitor.ts";

const MINUTE_MS = 60_000;
const ticker = new Ticker();
const server = useServer({ ticker });
afterEach(() => vi.useRealTimers());

/** Timers that run with the real clock, so that sockets work, and can also be wound forward. */
const useWindableTimers = () => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
const isThere = async (room) => (await room.report()).error === undefined;

test("a room that nobody joins never ticks, keeps its links for ten minutes, and then goes", async () => {
  useWindableTimers();
  const room = await server.openRoom();
  await vi.advanceTimersByTimeAsync(9 * MINUTE_MS);
  expect([await isThere(room), ticker.isRunning]).toEqual([true, false]);
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  expect(await isThere(room)).toBe(false);
  expect((await fetch(room.playUrl)).status).toBe(404);
});

test("the ten minutes count from when the last person leaves", async () => {
  useWindableTimers();
  const room = await server.openRoom();
  await vi.advanceTimersByTimeAsync(9 * MINUTE_MS);
  const player = await play(room);
  await vi.advanceTimersByTimeAsync(30 * MINUTE_MS);
  await player.leave();
  await vi.advanceTimersByTimeAsync(9 * MINUTE_MS);
  expect(await isThere(room)).toBe(true);
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  expect(await isThere(room)).toBe(false);
});

test("a spectator keeps a room, but a television or a thumbnail does not", async () => {
  useWindableTimers();
  const [watched, televised] = [await server.openRoom(), await server.openRoom()];
  await watch(watched);
  await watch(televised, { isTv: true });
  await vi.advanceTimersByTimeAsync(9 * MINUTE_MS);
  await fetch(`${server.url}/api/thumbnails?rooms=${televised.id}`);
  expect(await televised.report()).toMatchObject({ spectators: 1, televisions: 1 });
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  expect([await isThere(watched), await isThere(televised)]).toEqual([true, false]);
});

test("a room that empties in mid-round stops ticking, and goes on when someone is back", async () => {
  const room = await server.openRoom();
  const player = await play(room);
  await start(player);
  player.tap("rr");
  await expect.poll(room.report).toMatchObject({ diamonds: 1 });
  await player.leave();
  await expect.poll(() => ticker.isRunning).toBe(false);

  await play(room);
  await someSteps(room);
  expect(await room.report()).toMatchObject({ diamonds: 1, players: [{ x: 3, y: 1, state: "alive" }] });
});

test("a room that goes just as someone is on the way does not linger for them", async () => {
  useWindableTimers();
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const room = await server.openRoom();
  await watch(room, { isTv: true });
  await vi.advanceTimersByTimeAsync(10 * MINUTE_MS - 5000);
  const { body } = await reserve(room, "play");
  await vi.advanceTimersByTimeAsync(5000);
  await expect(enter(room, body)).rejects.toMatchObject({ code: 404 });
});
