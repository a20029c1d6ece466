import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Beats } from "../../server/src/rooms/beats.ts";
import { ROOMS_A_SHIFT, SHIFTS, Ticker } from "../../server/src/rooms/ticker.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test.each([0, 3, 40])("an hour has 108,000 ticks, though every timer fires %i ms late", (lateMs) => {
  const onTime = setTimeout;
  vi.spyOn(globalThis, "setTimeout").mockImplementation((callback, ms) => {
    vi.mocked(setTimeout).mockClear();
    return onTime(callback, ms + lateMs);
  });
  let ticks = 0;
  new Ticker().add(() => ticks++);
  vi.advanceTimersByTime(3_600_000);
  expect(ticks).toBeGreaterThanOrEqual(108_000 - 2);
  expect(ticks).toBeLessThanOrEqual(108_000);
});

test("a long stall is reported, and not raced through", () => {
  let stalledMs = 0;
  let ticks = 0;
  const ticker = new Ticker(() => performance.now() + stalledMs);
  ticker.onTick = vi.fn();
  ticker.add(() => ticks++);
  stalledMs = 5000;
  vi.advanceTimersToNextTimer();
  expect(ticks).toBe(1);
  expect(ticker.onTick.mock.calls[0][0]).toBeGreaterThanOrEqual(5000);
});

test("all rooms share one timer, which stops when the last one does", () => {
  const ticker = new Ticker();
  const rooms = [vi.fn(), vi.fn()];
  for (const room of rooms) ticker.add(room);
  expect(vi.getTimerCount()).toBe(1);
  ticker.remove(rooms[0]);
  vi.advanceTimersByTime(1010);
  ticker.remove(rooms[1]);
  vi.advanceTimersByTime(1000);
  expect([rooms[0].mock.calls.length, rooms[1].mock.calls.length, vi.getTimerCount()]).toEqual([0, 30, 0]);
});

test.each([
  [ROOMS_A_SHIFT, 1],
  [ROOMS_A_SHIFT + 1, 2],
  [3 * SHIFTS * ROOMS_A_SHIFT, SHIFTS],
])("%i rooms take their 30 ticks a second in %i shifts", (count, shifts) => {
  const ticker = new Ticker();
  const rooms = Array.from({ length: count }, () => []);
  const listeners = rooms.map((timesMs) => () => timesMs.push(performance.now()));
  for (const listener of [...listeners, ...listeners]) ticker.add(listener);
  vi.advanceTimersByTime(1031);
  expect(new Set(rooms.map(({ length }) => length))).toEqual(new Set([30]));
  expect(new Set(rooms.map(([firstMs]) => firstMs)).size).toBe(shifts);
});

test("every room has one beat a second, from one timer that stops with the last", () => {
  const beats = new Beats();
  const rooms = Array.from({ length: 25 }, () => vi.fn());
  for (const room of rooms) beats.add(room);
  vi.advanceTimersByTime(3000);
  expect([new Set(rooms.map(({ mock }) => mock.calls.length)), vi.getTimerCount()]).toEqual([new Set([3]), 1]);
  for (const room of rooms) beats.remove(room);
  expect(vi.getTimerCount()).toBe(0);
});
