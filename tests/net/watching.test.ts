import { expect, test } from "vitest";
import { hashState } from "#shared/core/state.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { maze } from "#shared/games/maze/maze.ts";
import { MAX_DELAY_MS } from "#shared/net/jitter-buffer.ts";
import { SimulatedRoom } from "./simulation.ts";

/** The ghost paces a corridor of its own for ever, so that there is a frame every few ticks. */
const [{ level }] = maze.parse("# game=maze\n#########\n#P.....2#\n#########\n#G      #\n#########", "corridor");

function watched(line) {
  const room = new SimulatedRoom(level);
  room.join();
  const spectator = room.join({ role: "spectator", ...line });
  room.start();
  const playedAtMs = new Map();
  room.onTick = () => playedAtMs.set(room.state.tick, room.time.nowMs);
  room.time.run(5000);
  const delaysMs = [];
  spectator.watchers.add({
    onTick: (_, ageMs) => delaysMs.push(room.time.nowMs - ageMs - playedAtMs.get(spectator.state.tick)),
  });
  return { room, spectator, delaysMs };
}

/** The share of frames that are out of step with the one before by more than half a tick. */
function stutterOf(delaysMs) {
  return delaysMs.slice(1).filter((ms, i) => Math.abs(ms - delaysMs[i]) > TICK_MS / 2).length / delaysMs.length;
}

test.each([
  { roundTripMs: 120, jitterMs: 40 },
  { roundTripMs: 150, jitterMs: 100 },
  { roundTripMs: 100, burstMs: 110 },
])("a spectator's picture keeps an even pace on the line %j", (line) => {
  const { room, delaysMs } = watched(line);
  room.time.run(30_000);
  expect(delaysMs.length).toBeGreaterThan(90);
  expect(stutterOf(delaysMs)).toBeLessThan(0.05);
});

test("an even line is not delayed at all", () => {
  const { room, delaysMs } = watched({ roundTripMs: 100 });
  room.time.run(5000);
  expect(Math.max(...delaysMs)).toBeCloseTo(50);
});

test("a stall adds a bounded delay, which goes again", () => {
  const { room, spectator, delaysMs } = watched({ roundTripMs: 100 });
  spectator.stall(900);
  room.time.run(1500);
  expect(delaysMs.at(-1)).toBeLessThanOrEqual(50 + MAX_DELAY_MS + 1);
  room.time.run(20_000);
  expect(delaysMs.at(-1)).toBeCloseTo(50);
});

test("a pause leaves no frame held back", () => {
  const { room, spectator } = watched({ roundTripMs: 150, jitterMs: 140 });
  room.command("pause");
  room.time.run(300);
  expect(hashState(spectator.state)).toBe(hashState(room.state));
});
