// Removing runs and names.

import fc from "fast-check";
import { expect, test } from "vitest";
import { NEVER_MS } from "#shared/net/admin.ts";
import { RECORD_PLACES } from "#shared/net/runs.ts";
import { Worth } from "../../server/src/store/sql/tables.ts";
import { onBothDatabases, query, storeOn } from "./databases.ts";
import { numbersOf, range, runOf, saveAll, unrankedRun } from "./runs.ts";

const barring = (text, madeAtMs = 1, endsAtMs = NEVER_MS) => ({ kind: "name", text, note: "", madeAtMs, endsAtMs });
const crewOf = (names) => names.map((name, seat) => ({ seat, name, bot: false }));

/** Its replay also names latecomers. */
function runBy(number, names, latecomers = []) {
  const run = runOf(number, { crew: crewOf(names) });
  const crew = crewOf([...names, ...latecomers]).map((entry) => ({ tick: 0, ...entry }));
  return { ...run, replay: { ...run.replay, crew, ...(number % 2 && { playedAt: run.listing.playedAt }) } };
}

async function sweepAll(store) {
  let stretches = 1;
  while (await store.sweep()) stretches++;
  return stretches;
}

async function expectSoundBooks(database) {
  const [{ bytes }] = await query(database, "select bytes from ledger");
  expect(await query(database, "select sum(bytes) as bytes from runs")).toEqual([{ bytes }]);
  const misjudged = `select serial from runs where (worth = ${Worth.record}) != (serial in (select run from places))`;
  expect(await query(database, misjudged)).toEqual([]);
}

/** Unranked copies of the first run, saved after all others. */
async function addCopies(database, count) {
  await query(
    database,
    `with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count})
     insert into runs select last_serial + n, 'copy-' || n, board, played_at_ms, ${Worth.unranked}, runs.bytes, 0, 0, listing, replay
     from numbers cross join runs cross join ledger where runs.id = 'run-1'`,
  );
  await query(
    database,
    `update ledger set last_serial = last_serial + ${count}, bytes = (select sum(bytes) from runs)`,
  );
}

onBothDatabases((newDatabase) => {
  test("those behind a removed record move up, and the best run with no place takes the last", async () => {
    const database = await newDatabase();
    const store = storeOn(database);
    const ranked = range(1, 12).map((number) => runOf(number, { ticks: 100 + number, owners: ["ada"] }));
    const others = [unrankedRun(13, { ticks: 1 }), runOf(14, { ticks: 1, players: 2 }), runOf(15, { board: "other" })];
    await saveAll(store, [...ranked, ...others]);
    await addCopies(database, 1100);
    const table = async () => numbersOf(await store.records({ board: "board", by: "time", players: 1 }));

    expect([await store.removeRun("run-1"), await store.removeRun("run-1")]).toEqual([true, false]);
    expect([await table(), await store.replay("run-1")]).toEqual([range(2, 10), undefined]);
    expect(numbersOf(await store.showcase(9))).toEqual([15, 14, 2]);
    // It holds the last place only until a better one is found.
    await store.save(runOf(16, { ticks: 999 }));
    expect(await sweepAll(store)).toBe(2);
    expect(await table()).toEqual(range(2, 11));
    expect(numbersOf(await store.runsOf("ada", 99))).toEqual(range(2, 12).reverse());
    await expectSoundBooks(database);
  });

  test("servers that save, remove and sweep at once end with the tables of the runs that are left", async () => {
    const database = await newDatabase();
    // Two SQLite connections on one thread cannot wait for each other.
    const first = storeOn(database);
    const stores = [first, database.location.url ? storeOn(database) : first];
    const results = fc.record({ ticks: fc.nat(20), score: fc.nat(20), bots: fc.boolean() });
    const runs = fc.sample(results, { seed: 9, numRuns: 48 }).map((result, number) => runOf(number, result));
    const isDoomed = ({ listing }) => listing.ticks < 3 || listing.score > 17;
    const work = async (store, turn) => {
      for (const lap of [0, 1]) {
        const share = runs.filter((_, number) => number % 4 === 2 * lap + turn);
        await saveAll(store, share);
        for (const { listing } of share.filter(isDoomed)) await store.removeRun(listing.replay);
        await store.sweep();
      }
      await sweepAll(store);
    };
    await Promise.all(stores.map(work));

    const orders = { time: (a, b) => a.ticks - b.ticks, score: (a, b) => b.score - a.score };
    for (const [by, order] of Object.entries(orders)) {
      for (const peopleOnly of [false, true]) {
        const left = runs.filter((run) => !isDoomed(run) && !(peopleOnly && run.listing.bots));
        const best = left.map(({ listing }) => listing).sort(order);
        expect(await first.records({ board: "board", by, peopleOnly })).toEqual(best.slice(0, RECORD_PLACES));
      }
    }
    await expectSoundBooks(database);
  });

  test("a barred name leaves every listing and replay, a stretch at a time and over a restart", async () => {
    const database = await newDatabase();
    const first = storeOn(database);
    await saveAll(first, [
      runBy(1, ["Ada"]),
      runBy(2, ["Bo", "Rude]\\"]),
      runBy(3, ["Bo"], ["R U D E ] \\"]),
      runBy(4, ["Bo"]),
    ]);
    await query(
      database,
      "update runs set replay = (select replay from runs where id = 'run-1'), listing = '{' where id = 'run-4'",
    );
    await addCopies(database, 250);
    const files = (store) => Promise.all([1, 2, 3].map((number) => store.replay(`run-${number}`)));
    const before = await files(first);
    await first.saveRulings([barring("rude]\\")], 1);
    expect(await first.sweep()).toBe(true);
    await first.close();

    const second = storeOn(database);
    expect([(await second.rulings()).isSweeping, await files(second)]).toEqual([true, before]);
    await sweepAll(second);
    expect(await files(second)).toEqual(before.map((file) => file.replace(/"name":"R[^"]*"/, '"name":"???"')));
    expect((await second.run("run-2")).crew).toEqual(crewOf(["Bo", "???"]));
    expect((await second.rulings()).isSweeping).toBe(false);
    await expectSoundBooks(database);
  });

  test("a run is saved without the names that are barred just then, and an older ruling changes nothing", async () => {
    const store = storeOn(await newDatabase());
    await store.saveRulings([barring("Rude", 5), barring("Ada", 5), barring("ADA", 6, 0), barring("Ada", 4)], 6);
    await store.save(runBy(1, ["Ada", "RUDE"], ["ru de"]));
    expect((await store.run("run-1")).crew).toEqual(crewOf(["Ada", "???"]));
    expect(JSON.parse(await store.replay("run-1")).crew).toMatchObject(crewOf(["Ada", "???", "???"]));
    const { rulings } = await store.rulings();
    expect(rulings.toSorted((a, b) => a.madeAtMs - b.madeAtMs)).toEqual([barring("Rude", 5), barring("ADA", 6, 0)]);
  });
});
