import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_REPLAY_TICKS } from "#shared/core/replay.ts";
import { MAX_KEYFRAME_BYTES, Playback } from "#shared/core/replay-playback.ts";
import { createState, hashState, MAX_SIDE } from "#shared/core/state.ts";
import { atEveryTick, openFile, SHIPPED } from "./opening.ts";

const always = () => true;
const playbackOf = ({ game, level, replay }) => new Playback(game, level, replay);
const forTicks = (count) => () => count-- > 0;

describe.each(SHIPPED)("%s", (path) => {
  const opened = openFile(path);
  const hashes = atEveryTick(opened);
  const lastTick = hashes.length - 1;

  test("seeks in any order, and in any slices, find what playing straight through does, and play on from there", () => {
    const seeks = fc.array(fc.record({ tick: fc.nat(lastTick - 1), slice: fc.integer({ min: 1, max: 500 }) }));
    const holds = (list) => {
      const playback = playbackOf(opened);
      for (const { tick, slice } of list) {
        playback.seek((state) => state.tick >= tick);
        while (playback.isSeeking) playback.work(forTicks(slice));
        expect(hashState(playback.head.state)).toBe(hashes[tick]);
        playback.head.advance();
        expect(hashState(playback.head.state)).toBe(hashes[tick + 1]);
      }
    };
    fc.assert(fc.property(seeks, holds), { seed: 1, numRuns: 15 });
  });

  test("the scout tells of every tick once, whatever is sought meanwhile", () => {
    const playback = playbackOf(opened);
    const heard = [];
    playback.onScouted = ({ state }) => heard.push(hashState(state));
    for (const tick of [200, 50, Infinity, 0]) {
      playback.seek((state) => state.tick >= tick);
      playback.work(always);
    }
    expect(heard).toEqual(hashes.slice(1));
  });
});

test("the head stays put until a seek has arrived", () => {
  const playback = playbackOf(openFile(SHIPPED[0]));
  const before = playback.head.state;
  playback.seek(({ tick }) => tick >= 100);
  playback.work(forTicks(10));
  expect(playback.head.state).toBe(before);
  playback.work(always);
  expect([playback.head.state.tick, before.tick]).toEqual([100, 0]);
});

test("a round that is over before its recorded end is as long as it turns out to be", () => {
  const { result } = openFile(SHIPPED[1]).replay;
  const playback = playbackOf(openFile(SHIPPED[1], { result: { ...result, ticks: 9000 } }));
  expect(playback.lastTick).toBe(9000);
  playback.work(always);
  expect(playback.lastTick).toBe(result.ticks);
});

test("the longest replay of the largest level keeps within the memory for keyframes", () => {
  const idleGame = {
    start: () => createState(MAX_SIDE, MAX_SIDE, 1000, 2000),
    advance: (state) => state.tick++,
    isOver: () => false,
  };
  const playback = new Playback(idleGame, {}, { inputs: [], result: { ticks: MAX_REPLAY_TICKS } });
  playback.work(always);
  const bytes = playback.keyframes
    .flatMap(({ state: { cells, vars, memo } }) => [cells, vars, memo])
    .reduce((sum, { byteLength }) => sum + byteLength, 0);
  expect(bytes).toBeLessThanOrEqual(MAX_KEYFRAME_BYTES);
  expect(bytes).toBeGreaterThan(0.9 * MAX_KEYFRAME_BYTES);
});
