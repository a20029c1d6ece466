import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RETRY_MS, RunSaver } from "../../server/src/runs/run-saver.ts";
import { StoreError, StoreFullError } from "../../server/src/store/store.ts";

const RANKS = { timeRank: 1, scoreRank: 1 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().restoreAllMocks());

/** A run is a word, and a capital makes it ranked. Each weighs a megabyte. */
function archive(maxWaitingBytes) {
  const shelf = { saved: [], told: [], attempts: 0, errorFor: () => undefined };
  const save = async ({ listing }) => {
    shelf.attempts++;
    const error = shelf.errorFor(listing.replay);
    if (error) throw error;
    shelf.saved.push(listing.replay);
    return RANKS;
  };
  const runSaver = new RunSaver({ save }, maxWaitingBytes);
  const replay = { level: { text: ".".repeat(1e6) }, inputs: [] };
  return Object.assign(shelf, {
    close: () => runSaver.close(),
    breakDown: () => Object.assign(shelf, { errorFor: () => new StoreError("full") }),
    mend: () => Object.assign(shelf, { errorFor: () => undefined }),
    keep(...names) {
      for (const name of names) {
        const run = { listing: { replay: name }, replay, competesFor: /^[A-Z]/.test(name) ? ["time"] : [] };
        shelf.callOff = runSaver.keep(run, (ranks) => shelf.told.push(`${name} ${ranks ? "saved" : "unsaved"}`));
      }
      return vi.advanceTimersByTimeAsync(0);
    },
  });
}

test("runs that could not be saved are, in time, without anyone asking", async () => {
  const shelf = archive().breakDown();
  await shelf.keep("a", "b");
  expect(shelf.told).toEqual(["a unsaved", "b unsaved"]);
  await vi.advanceTimersByTimeAsync(10 * RETRY_MS);
  expect(shelf.attempts).toBe(2 + 10);
  shelf.mend();
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect(shelf.told.slice(-2)).toEqual(["a saved", "b saved"]);
  expect(vi.getTimerCount()).toBe(0);
});

test("past the limit the oldest unranked runs are let go first, and then the oldest", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const shelf = archive(3.5e6).breakDown();
  await shelf.keep("A", "b", "c", "D", "E", "f", "G");
  expect(await shelf.mend().close()).toBe(4);
  expect(shelf.saved).toEqual(["D", "E", "G"]);
  expect(log.mock.calls).toEqual([[expect.stringContaining("being lost")]]);
});

test("a run whose receipt is called off is still saved", async () => {
  const shelf = archive().breakDown();
  await shelf.keep("a");
  shelf.callOff();
  await shelf.mend().close();
  expect(shelf).toMatchObject({ told: ["a unsaved"], saved: ["a"] });
});

test("a run that the store goes on refusing holds up no other", async () => {
  const shelf = archive().breakDown();
  await shelf.keep("big", "small");
  shelf.errorFor = (name) => name === "big" && new StoreError("full");
  await vi.advanceTimersByTimeAsync(2 * RETRY_MS);
  expect(shelf.saved).toEqual(["small"]);
  expect(await shelf.close()).toBe(1);
  expect(vi.getTimerCount()).toBe(0);
});

test("an error of our own is logged, and not tried again", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const shelf = Object.assign(archive(), { errorFor: () => new TypeError("bug") });
  await shelf.keep("a");
  await vi.advanceTimersByTimeAsync(2 * RETRY_MS);
  expect([shelf.told, shelf.attempts, log.mock.calls.length]).toEqual([["a unsaved"], 1, 1]);
});

test("a run that the cap has no room for is not tried again", async () => {
  const shelf = Object.assign(archive(), { errorFor: () => new StoreFullError("only records") });
  await shelf.keep("a");
  await vi.advanceTimersByTimeAsync(10 * RETRY_MS);
  expect(shelf).toMatchObject({ told: ["a unsaved"], attempts: 1 });
});
