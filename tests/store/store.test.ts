import fc from "fast-check";
import { expect, test } from "vitest";
import { formatReplay } from "#shared/core/replay-file.ts";
import { RECORD_PLACES } from "#shared/net/runs.ts";
import { NewerDatabaseError, StoreError } from "../../server/src/store/store.ts";
import { FROM_THE_FUTURE, onBothDatabases, query, storeOn } from "./databases.ts";
import { kept, numbersOf, range, runOf, saveAll, unrankedRun } from "./runs.ts";

const table = async (store, by, narrowing) => numbersOf(await store.records({ board: "board", by, ...narrowing }));

onBothDatabases((newDatabase) => {
  const newStore = async () => storeOn(await newDatabase());

  test("a run and its replay are there when the store is opened again", async () => {
    const database = await newDatabase();
    const run = runOf(1, { padding: 5000, score: 2 ** 40 });
    const first = storeOn(database);
    await first.save(run);
    await first.close();
    await expect(first.run("run-1")).rejects.toThrow(StoreError);

    const store = storeOn(database);
    expect(await store.run("run-1")).toEqual(run.listing);
    expect(await store.replay("run-1")).toBe(formatReplay(run.replay));
    expect([await store.run("run-2"), await store.replay("run-2")]).toEqual([undefined, undefined]);
  });

  test("the fewest ticks and the highest score come first, and of equals the one played earlier", async () => {
    const store = await newStore();
    const ranks = await saveAll(store, [
      runOf(2, { ticks: 90, score: 5 }),
      runOf(3, { ticks: 80, score: 5 }),
      runOf(1, { ticks: 90, score: 7 }),
      runOf(4, { ticks: 1, score: 6, competesFor: ["score"] }),
    ]);
    expect(ranks.map(({ timeRank }) => timeRank)).toEqual([1, 1, 2, 0]);
    expect(ranks.map(({ scoreRank }) => scoreRank)).toEqual([1, 2, 1, 2]);
    expect(await table(store, "time")).toEqual([3, 1, 2]);
    expect(await table(store, "score")).toEqual([1, 4, 2, 3]);
  });

  test("each board and team size has its own table, and the smallest team is listed first", async () => {
    const store = await newStore();
    await saveAll(store, [runOf(1, { players: 8, ticks: 1 }), runOf(2), runOf(3, { board: "other" })]);
    expect(await table(store, "time")).toEqual([2, 1]);
    expect(await table(store, "time", { players: 8 })).toEqual([1]);
    expect(await table(store, "time", { board: "other" })).toEqual([3]);
  });

  test("people keep a table of their own when computer teammates fill the other", async () => {
    const store = await newStore();
    const withBots = range(1, RECORD_PLACES).map((number) => runOf(number, { bots: true, ticks: 5 }));
    await saveAll(store, withBots);
    expect(await store.save(runOf(20))).toEqual({ timeRank: 0, scoreRank: 0 });
    expect(await table(store, "time")).toEqual(range(1, RECORD_PLACES));
    expect(await table(store, "time", { peopleOnly: true })).toEqual([20]);
  });

  test("saving a run again keeps it once, and gives the ranks that it had", async () => {
    const store = await newStore();
    const run = runOf(1, { owners: ["ada", "ada"] });
    const ranks = await saveAll(store, [run, runOf(2, { ticks: 1 }), run]);
    expect(ranks[2]).toEqual({ timeRank: 1, scoreRank: 1 });
    expect(await table(store, "time")).toEqual([2, 1]);
    expect(numbersOf(await store.runsOf("ada", 10))).toEqual([1]);
  });

  test("a hidden run is found only by its id and by its owners", async () => {
    const store = await newStore();
    expect(await store.save(runOf(1, { hidden: true, owners: ["ada"] }))).toEqual({ timeRank: 0, scoreRank: 0 });
    expect([await table(store, "time"), await table(store, "score"), await store.showcase(9)]).toEqual([[], [], []]);
    expect(await kept(store, [1])).toEqual([1]);
    expect(numbersOf(await store.runsOf("ada", 10))).toEqual([1]);
  });

  test("an owner's runs come newest first, page by page, and the token itself is not kept", async () => {
    const database = await newDatabase();
    const store = storeOn(database);
    const owners = ["secret-token", "other"];
    const { playedAt } = runOf(3).listing;
    const own = [runOf(5, { owners }), runOf(1, { owners }), runOf(3, { owners }), runOf(4, { owners, playedAt })];
    await saveAll(store, [...own, runOf(2, { owners: ["other"] })]);
    expect(numbersOf(await store.runsOf("secret-token", 2))).toEqual([5, 4]);
    expect(numbersOf(await store.runsOf("secret-token", 9, "run-4"))).toEqual([3, 1]);
    expect([await store.runsOf("secret-token", 9, "run-9"), await store.runsOf("nobody", 9)]).toEqual([[], []]);
    expect(JSON.stringify(await query(database, "select * from owners"))).not.toContain("secret-token");
  });

  test("the showcase has each holder of a first place once, the newest first", async () => {
    const store = await newStore();
    await saveAll(store, [runOf(1), runOf(2, { ticks: 1 }), runOf(3), unrankedRun(4), runOf(5, { board: "other" })]);
    expect(numbersOf(await store.showcase(9))).toEqual([5, 2, 1]);
    expect(numbersOf(await store.showcase(2))).toEqual([5, 2]);
  });

  test("any text comes back as it went in, and finds only its own run", async () => {
    const store = await newStore();
    const texts = [
      "a\0b",
      "a\0c",
      "a",
      "A",
      "\ud800",
      "\udfff",
      "'; drop table runs; --",
      "",
      "洞💎",
      "x".repeat(99_999),
    ];
    const runs = texts.map((text) => runOf(1, { replay: text, board: text, levelName: text, owners: [text] }));
    await saveAll(store, runs);
    for (const [index, text] of texts.entries()) {
      const { listing, replay } = runs[index];
      expect(await store.replay(text)).toBe(formatReplay(replay));
      expect(await store.records({ board: text, by: "time" })).toEqual([listing]);
      expect(await store.runsOf(text, 9)).toEqual([listing]);
    }
  });

  test("an absurd number finds nothing, or all that there is", async () => {
    const store = await newStore();
    await store.save(runOf(1, { owners: ["ada"] }));
    for (const number of [-1, 0, 0.5, Number.NaN, 1e30, Number.POSITIVE_INFINITY]) {
      expect(await table(store, "time", { players: number })).toEqual([]);
      expect(await store.runsOf("ada", number)).toHaveLength(number > 1 ? 1 : 0);
      expect(await store.showcase(number)).toHaveLength(number > 1 ? 1 : 0);
    }
  });

  test("three stores that start together migrate once, and agree on the tables and the cap", async () => {
    const database = await newDatabase();
    const maxBytes = 70_000;
    const stores = range(1, 3).map(() => storeOn(database, { maxBytes }));
    const results = fc.record({ ticks: fc.nat(30), score: fc.nat(30), bots: fc.boolean() });
    const runs = fc.sample(results, { seed: 8, numRuns: 90 }).map((result, number) => runOf(number, result));
    const saveShare = (store, turn) => runs.filter((_, number) => number % 3 !== turn).map((run) => store.save(run));
    // Two SQLite connections on one thread cannot wait for each other. Processes do, in crash.test.ts.
    if (database.location.url) await Promise.all(stores.flatMap(saveShare));
    else for (const [turn, store] of stores.entries()) await Promise.all(saveShare(store, turn));

    const listings = runs.map(({ listing }) => listing);
    for (const peopleOnly of [false, true]) {
      const entrants = listings.filter(({ bots }) => !(peopleOnly && bots));
      const best = (order) => numbersOf(entrants.toSorted(order).slice(0, RECORD_PLACES));
      expect(await table(stores[0], "time", { peopleOnly })).toEqual(best((a, b) => a.ticks - b.ticks));
      expect(await table(stores[1], "score", { peopleOnly })).toEqual(best((a, b) => b.score - a.score));
    }
    const [{ bytes }] = await query(database, "select bytes from ledger");
    expect(await query(database, "select sum(bytes) as bytes from runs")).toEqual([{ bytes }]);
    expect(bytes).toBeLessThanOrEqual(maxBytes);
    expect(bytes).toBeGreaterThan(maxBytes - 2000);
  });

  test("a store stops writing once a later release has migrated its database", async () => {
    const database = await newDatabase();
    const store = storeOn(database);
    await store.save(runOf(1));
    await query(database, FROM_THE_FUTURE);
    await expect(store.save(runOf(2))).rejects.toThrow(NewerDatabaseError);
    await expect(storeOn(database).run("run-1")).rejects.toThrow(NewerDatabaseError);
  });
});
