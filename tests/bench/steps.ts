// How many steps a second the cave engine plays, and whether it allocates. `npm run bench:steps`.
//
// Only `advance` is timed, but on every tick, so the ticks between steps count against the result.

import { cpus } from "node:os";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { Events } from "#shared/core/events.ts";
import { EMPTY_SEAT, MAX_SEATS, Presence, packInput } from "#shared/core/input.ts";
import { atDifficulty } from "#shared/core/level.ts";
import { copyState, hashState, MAX_SIDE } from "#shared/core/state.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { EMPTY, ENTRANCE } from "#shared/games/cave/elements.ts";
import { layOut } from "#shared/games/cave/start.ts";
import { casesIn, cavesIn, hasClassic, NO_CLASSIC } from "../support/classic.ts";

const WARM_UP_PASSES = 2;
const TIMED_PASSES = 9;
const SAMPLE_SIZE = 40;
const TILED_STEPS = 100;

/** Plays the moves once, untimed, to learn each tick's input. Every seat makes the same moves. */
function prepare(level, seed, moves, diggers = 1) {
  const inputs = new Int32Array(MAX_SEATS).fill(packInput(Presence.here), 0, diggers);
  const first = cave.start(level, inputs, seed);
  const last = copyState(first);
  const events = new Events(last);
  const ticks = [];
  for (let step = 0; step < moves.length && !cave.isOver(last); step++) {
    for (let { pressed } = cave.moves.get(moves[step]); cave.steps(last) === step; pressed = 0) {
      ticks.push(packInput(Presence.here, 0, pressed));
      cave.advance(last, inputs.fill(ticks.at(-1), 0, diggers), events);
    }
  }
  return { first, last, diggers, ticks: Int32Array.from(ticks), state: copyState(first) };
}

function play({ state, ticks, diggers }, inputs, events) {
  for (let tick = 0; tick < ticks.length; tick++) {
    for (let seat = 0; seat < diggers; seat++) inputs[seat] = ticks[tick];
    events.clear();
    cave.advance(state, inputs, events);
  }
}

function timeOnePass(runs) {
  const inputs = new Int32Array(MAX_SEATS).fill(EMPTY_SEAT);
  const events = new Events(runs[0].first);
  for (const { state, first } of runs) {
    state.cells.set(first.cells);
    state.vars.set(first.vars);
    state.memo.set(first.memo);
    state.tick = 0;
  }
  globalThis.gc();
  const profiler = new GCProfiler();
  profiler.start();
  const heapBefore = getHeapStatistics().used_heap_size;
  const startMs = performance.now();
  for (let index = 0; index < runs.length; index++) play(runs[index], inputs, events);
  const ms = performance.now() - startMs;
  const heapBytes = getHeapStatistics().used_heap_size - heapBefore;
  const collections = profiler.stop().statistics.length;
  if (runs.some(({ state, last }) => hashState(state) !== hashState(last))) throw new Error("a timed run went astray");
  return { ms, heapBytes, collections };
}

/** Speed is that of the median pass. The heap's is the least, since compiling adds to it in some. */
function measure(runs) {
  const passes = Array.from({ length: WARM_UP_PASSES + TIMED_PASSES }, () => timeOnePass(runs)).slice(WARM_UP_PASSES);
  const { ms } = passes.sort((a, b) => a.ms - b.ms)[TIMED_PASSES >> 1];
  const steps = runs.reduce((sum, { last }) => sum + cave.steps(last), 0);
  return {
    runs: runs.length,
    steps,
    "steps/s": Math.round((1000 * steps) / ms),
    "fastest pass": Math.round((1000 * steps) / passes[0].ms),
    "ns/cell": Number(((1e6 * ms) / steps / runs[0].first.cells.length).toFixed(2)),
    "heap bytes": Math.min(...passes.map(({ heapBytes }) => heapBytes)),
    collections: passes.reduce((sum, { collections }) => sum + collections, 0),
  };
}

/** The cave's starting grid, repeated to fill the largest size, with its one entrance. */
function tiled(level, seed) {
  const { cells } = layOut(level, seed);
  const rows = Array.from({ length: MAX_SIDE }, (_, y) =>
    Uint16Array.from({ length: MAX_SIDE }, (_, x) => {
      const cell = cells[(y % level.height) * level.width + (x % level.width)];
      return cell === ENTRANCE && (x >= level.width || y >= level.height) ? EMPTY : cell;
    }),
  );
  const amoebaLimit = Math.round((level.amoebaLimit * MAX_SIDE ** 2) / cells.length);
  return {
    ...level,
    width: MAX_SIDE,
    height: MAX_SIDE,
    amoebaLimit,
    plan: { ...level.plan, ground: { rows }, shapes: [] },
  };
}

if (!hasClassic) {
  console.error(`Nothing to measure: ${NO_CLASSIC}`);
  process.exit(1);
}

const cases = casesIn("runs")
  .map((run) => ({ ...run, level: atDifficulty(cavesIn(run.file)[run.cave].level, run.level) }))
  .filter(({ level }) => level.width === 40 && level.height === 22);
const solo = cases.map(({ level, seed, moves }) => prepare(level, seed, moves));
if (solo.some(({ last }, index) => cave.summarise(last).hash !== cases[index].hash)) {
  throw new Error("a run does not match the reference");
}
const sample = cases.filter((_, index) => index % Math.floor(cases.length / SAMPLE_SIZE) === 0);
const idle = ".".repeat(TILED_STEPS);

console.log(`Node ${process.version}, ${cpus()[0].model}, one thread`);
console.table({
  "reference runs, 40×22": measure(solo),
  "a sample, with 8 diggers": measure(sample.map(({ level, seed, moves }) => prepare(level, seed, moves, MAX_SEATS))),
  "a sample, idle, 40×22": measure(sample.map(({ level, seed }) => prepare(level, seed, idle))),
  "that sample tiled to 256×256": measure(sample.map(({ level, seed }) => prepare(tiled(level, seed), seed, idle))),
  "no steps: the measuring alone": {
    "heap bytes": timeOnePass([{ ...solo[0], ticks: [], last: solo[0].first }]).heapBytes,
  },
});
