import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { formatSize, parseSize } from "../../server/src/store/size.ts";
import { StoreFullError } from "../../server/src/store/store.ts";
import { newSqlite, onBothDatabases, query, storeOn, threadedStoreOn } from "./databases.ts";
import { kept, numbersOf, range, runOf, saveAll, unrankedRun } from "./runs.ts";

const padding = 20_000;
/** Room for this many padded runs, and not one more. */
const roomFor = (count) => ({ maxBytes: count * 21_300 + 10_000 });
const ranked = (number, fields) => runOf(number, { padding, competesFor: ["time"], ...fields });
const unranked = (number, fields) => unrankedRun(number, { padding, ...fields });

onBothDatabases((newDatabase) => {
  test("the oldest unranked runs go first, then those with no place, and records never", async () => {
    const database = await newDatabase();
    const store = storeOn(database, roomFor(14));
    await saveAll(store, [...range(1, 12).map((number) => ranked(number)), unranked(14, { owners: ["ada"] })]);
    await saveAll(store, [unranked(13), ranked(15)]);
    expect(await kept(store, range(11, 20))).toEqual([11, 12, 14, 15]);
    await saveAll(store, [ranked(16), ranked(17)]);
    expect(await kept(store, range(1, 20))).toEqual([...range(1, 10), 12, 15, 16, 17]);
    expect([await store.replay("run-14"), await query(database, "select * from owners")]).toEqual([undefined, []]);
  });

  test("a run that has lost its last place may go, but not one that holds another", async () => {
    const store = storeOn(await newDatabase(), roomFor(13));
    const withBots = (number) => ranked(number, { bots: true, ticks: 100 - number });
    await saveAll(store, [ranked(1), ranked(2, { bots: true, competesFor: ["time", "score"] })]);
    await saveAll(store, range(3, 20).map(withBots));
    expect(await kept(store, range(1, 20))).toEqual([1, 2, ...range(10, 20)]);
  });

  test("when records fill the cap, a new record is kept, other runs are refused, and the host is told once", async () => {
    const { store, told } = await threadedStoreOn(await newDatabase(), roomFor(2));
    await saveAll(store, [ranked(1), ranked(2)]);
    expect(told).toEqual([]);
    expect(await store.save(ranked(3, { ticks: 1 }))).toMatchObject({ timeRank: 1 });
    await expect(store.save(unranked(4))).rejects.toThrow(StoreFullError);
    await store.save(ranked(5));
    expect(await kept(store, range(1, 5))).toEqual([1, 2, 3, 5]);
    expect(told).toEqual([expect.stringContaining("Raise --max-storage")]);
  });

  test("a run too big for the cap deletes nothing, and holds up no other", async () => {
    const store = storeOn(await newDatabase(), roomFor(3));
    const runs = [unranked(1), unranked(2, { padding: 100_000 }), unranked(3)];
    const outcomes = await Promise.allSettled(runs.map((run) => store.save(run)));
    expect(outcomes[1].reason).toBeInstanceOf(StoreFullError);
    expect(await kept(store, range(1, 3))).toEqual([1, 3]);
  });

  test("a lower cap is reached over the next saves", async () => {
    const database = await newDatabase();
    const large = range(1, 6).map((number) => unranked(number, { padding: 700_000, owners: ["ada"] }));
    await saveAll(storeOn(database), large);
    const store = storeOn(database, roomFor(2));
    await store.save(unranked(7));
    expect(numbersOf(await store.runsOf("ada", 9))).toEqual([6, 5, 4]);
    await store.save(unranked(8));
    expect(await kept(store, range(1, 8))).toEqual([7, 8]);
  });
});

test("the SQLite file stays near the cap, and shrinks with it", async () => {
  const database = newSqlite();
  const sizeAfter = async (numbers, maxBytes) => {
    const store = storeOn(database, { maxBytes });
    const usual = (number) => unrankedRun(number, { padding: (number * 397) % 3000, owners: ["ada", "bo"] });
    await saveAll(store, numbers.map(usual));
    await store.close();
    return statSync(database.location.file).size;
  };
  expect((await sizeAfter(range(1, 400), 600_000)) / 600_000).toBeCloseTo(1, 0.5);
  expect(await sizeAfter([401], 100_000)).toBeLessThan(150_000);
});

test("a size is read as people write it", () => {
  expect(["1GB", "1.5 gb", "500M", "64KiB", "2T"].map(parseSize)).toEqual([1e9, 1.5e9, 5e8, 65_536, 2e12]);
  expect(["500", "GB", "-1GB", "1e3MB", "1 GB more"].filter(parseSize)).toEqual([]);
  expect([1e9, 2.5e6, 65_536].map(formatSize)).toEqual(["1 GB", "2.5 MB", "65.5 KB"]);
});
