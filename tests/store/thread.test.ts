import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_INPUT } from "#shared/core/input.ts";
import { MAX_RECORDED_INPUTS } from "#shared/core/replay.ts";
import { formatReplay } from "#shared/core/replay-file.ts";
import { packRun } from "../../server/src/store/thread/packed-run.ts";
import { MAX_CALLS_IN_FLIGHT } from "../../server/src/store/thread/threaded-store.ts";
import { scratchFolder } from "../support/scratch.ts";
import { newSqlite, storeOn, threadedStoreOn } from "./databases.ts";
import { kept, range, runOf } from "./runs.ts";

const longestRun = () =>
  runOf(1, { inputs: range(1, MAX_RECORDED_INPUTS).map((tick) => [tick, tick % 8, MAX_INPUT - (tick % 5)]) });

/** Answers every call with "fine", except for the runs called "crash" and "hang". */
const UNRELIABLE_THREAD = `
  import { parentPort } from "node:worker_threads";
  parentPort.on("message", ({ id, method, args }) => {
    if (args[0] === "crash") throw new Error("out of luck");
    if (args[0] !== "hang") parentPort.postMessage({ id, answer: "fine" });
    if (method === "close") process.exit();
  });`;

function unreliableStore(options) {
  const threadFile = join(scratchFolder({ "thread.mjs": UNRELIABLE_THREAD }), "thread.mjs");
  return threadedStoreOn(newSqlite(), {}, { threadFile, ...options });
}

test("the longest replay is packed over many turns, and comes back the same", async () => {
  const run = longestRun();
  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  await packRun(run);
  clearImmediate(next);
  expect(turns).toBeGreaterThan(50);

  const { store } = await threadedStoreOn(newSqlite(), { patienceMs: 60_000 }, { threadPatienceMs: 60_000 });
  await store.save(run);
  expect((await store.replay("run-1")) === formatReplay(run.replay)).toBe(true);
});

test("closing finishes the saves that are under way, and takes no more", async () => {
  const database = newSqlite();
  const { store, told } = await threadedStoreOn(database);
  const saves = range(1, 20).map((number) => store.save(runOf(number)));
  await Promise.all([store.close(), ...saves]);
  await expect(store.save(runOf(21))).rejects.toThrow("closed");
  expect(await kept(storeOn(database), range(1, 21))).toEqual(range(1, 20));
  expect(told).toEqual([]);
});

test("a crash costs the calls in hand, and the next call has a new thread", async () => {
  const { store, told } = await unreliableStore();
  const outcomes = await Promise.allSettled([store.run("hang"), store.run("crash")]);
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(Array(2).fill("its thread crashed: out of luck"));
  expect(await store.save(runOf(1))).toBe("fine");
  expect(told).toEqual([expect.stringContaining("out of luck"), expect.stringContaining("saved again")]);
});

test("a call has a deadline, and a thread that misses one is given no more", async () => {
  const { store } = await unreliableStore({ threadPatienceMs: 200 });
  await expect(store.run("hang")).rejects.toThrow("does not answer");
  await expect.poll(() => store.run("another").catch(({ message }) => message)).toBe("it does not answer");
});

test("too many readers are turned away, and a run is saved all the same", async () => {
  const { store, told } = await unreliableStore();
  const reads = range(1, MAX_CALLS_IN_FLIGHT).map(() => store.run("hang").catch(() => {}));
  await expect(store.showcase(1)).rejects.toThrow(`${MAX_CALLS_IN_FLIGHT} calls waiting`);
  expect(await store.save(runOf(1))).toBe("fine");
  await store.close();
  await Promise.all(reads);
  expect(told).toEqual([]);
});
