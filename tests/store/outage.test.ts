// The database fails under a running store, and comes back.

import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { StoreError } from "../../server/src/store/store.ts";
import { proxyTo } from "../support/proxy.ts";
import { scratchFolder } from "../support/scratch.ts";
import { asAdmin, newPostgres, newSqlite, POSTGRES_URL, storeOn, threadedStoreOn, uniqueName } from "./databases.ts";
import { kept, range, runOf, saveAll } from "./runs.ts";

const FAILED_AND_BACK = [expect.stringMatching(/^Cannot use /), expect.stringMatching(/^Runs are being saved again/)];
const eventuallySave = (store, run) => expect.poll(() => store.save(run)).toHaveProperty("timeRank");

describe("SQLite", () => {
  test("a full disk fails the whole save, leaves the rest readable, and passes", async () => {
    const store = storeOn(newSqlite());
    const limitPages = (pages) => store.connection.use((db) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
    await store.save(runOf(1));
    await limitPages(1);
    const large = runOf(2, { padding: 50_000, ticks: 1 });
    await expect(store.save(large)).rejects.toEqual(new StoreError("the disk is full"));
    expect(await store.records({ board: "board", by: "time" })).toEqual([runOf(1).listing]);
    await limitPages(1_000_000);
    expect(await store.save(large)).toEqual({ timeRank: 1, scoreRank: 2 });
  });

  test.for([
    ["folder is deleted", ({ folder }) => rmSync(folder, { recursive: true }), [2]],
    ["file is deleted", ({ location }) => rmSync(location.file), [2]],
    ["log is deleted", ({ location }) => rmSync(`${location.file}-wal`), [1, 2]],
  ])("once its %s, nothing is acknowledged that a restart would not find", async ([, lose, survivors]) => {
    const database = newSqlite();
    const { store, told } = await threadedStoreOn(database);
    await store.save(runOf(1));
    lose(database);
    await expect(store.save(runOf(2))).rejects.toThrow("deleted, moved or replaced");
    await store.save(runOf(2));
    expect(told).toEqual(FAILED_AND_BACK);
    await store.close();
    expect(await kept(storeOn(database), [1, 2])).toEqual(survivors);
  });

  test("a log that a crash left is set aside when its file is moved away, and still completes that file", async () => {
    const [crashed, database] = [newSqlite(), newSqlite()];
    await storeOn(crashed).save(runOf(1));
    cpSync(crashed.folder, database.folder, { recursive: true });
    const file = join(database.folder, "moved.db");
    renameSync(database.location.file, file);
    expect(await kept(storeOn(database), [1])).toEqual([]);
    const log = readdirSync(database.folder).find((name) => name.startsWith("cavemates.db-wal.old-"));
    renameSync(join(database.folder, log), `${file}-wal`);
    expect(await kept(storeOn({ location: { file } }), [1])).toEqual([1]);
  });

  test("a file that is moved away takes every acknowledged run with it", async () => {
    const database = newSqlite();
    const store = storeOn(database);
    await store.save(runOf(1));
    const file = `${database.location.file}.old`;
    renameSync(database.location.file, file);
    await expect(store.save(runOf(2))).rejects.toThrow(StoreError);
    await store.save(runOf(2));
    expect(await kept(storeOn({ location: { file } }), [1, 2])).toEqual([1]);
  });

  test("damage that makes a text invalid does not end the process", async () => {
    const bytes = readFileSync("tests/fixtures/databases/001.db", "latin1").replaceAll("Ada", "A\xffa");
    const folder = scratchFolder({ "cavemates.db": Buffer.from(bytes, "latin1") });
    const store = storeOn({ location: { file: `${folder}/cavemates.db` } });
    expect((await store.runsOf("ada", 1))[0].crew[0].name).toBe("A\ufffda");
  });

  test.for([
    ["text", () => Buffer.from("my notes\n".repeat(200))],
    ["one byte", () => Buffer.from("x")],
    ["cut short", (bytes) => bytes.subarray(0, bytes.length / 2)],
    ["overwritten after its first pages", (bytes) => bytes.fill(0xa5, 12 * 1024)],
    ["damaged in its schema", (bytes) => bytes.fill(0xff, bytes.indexOf("time_rank"), bytes.indexOf("time_rank") + 1)],
    [
      "another program's",
      (bytes) => Buffer.from(bytes.toString("latin1").replaceAll("cavemates_", "elsewhere_"), "latin1"),
    ],
  ])("a file that is %s is left as it is, and saving starts once it is gone", async ([, spoil]) => {
    const database = newSqlite();
    const { file } = database.location;
    const sound = newSqlite();
    const first = storeOn(sound);
    await saveAll(first, [runOf(1, { padding: 9000 })]);
    await first.close();
    mkdirSync(database.folder);
    const spoilt = spoil(readFileSync(sound.location.file));
    writeFileSync(file, spoilt);

    const { store, told } = await threadedStoreOn(database);
    await expect(store.save(runOf(2))).rejects.toThrow(/was left/);
    await expect(store.replay("run-1")).rejects.toThrow(StoreError);
    expect(readFileSync(file).equals(spoilt)).toBe(true);
    rmSync(file);
    await eventuallySave(store, runOf(2));
    expect(told).toEqual(FAILED_AND_BACK);
  });
});

describe.skipIf(!POSTGRES_URL)("PostgreSQL", () => {
  async function behindProxy() {
    const url = new URL((await newPostgres()).location.url);
    const proxy = await proxyTo(url.href);
    url.port = new URL(proxy.url).port;
    return { proxy, location: { url: url.href } };
  }

  test("down at the start, it is migrated when it comes up, with no call to prompt that", async () => {
    const database = await behindProxy();
    database.proxy.cut();
    const { store, told } = await threadedStoreOn(database);
    await expect(store.showcase(1)).rejects.toThrow(StoreError);
    database.proxy.mend();
    await expect.poll(() => told).toEqual(FAILED_AND_BACK);
    expect(await store.save(runOf(1))).toEqual({ timeRank: 1, scoreRank: 1 });
    expect(told.join()).not.toContain(new URL(POSTGRES_URL).password);
  });

  test.for(["cut", "swallow"])("saves fail while the network is out (%s), and then resume", async (fail) => {
    const database = await behindProxy();
    const { store, told } = await threadedStoreOn(database, { patienceMs: 2000 });
    await eventuallySave(store, runOf(1));
    const toldBefore = told.length;
    database.proxy[fail]();
    const outcomes = await Promise.allSettled(range(2, 60).map((number) => store.save(runOf(number))));
    expect(outcomes.filter(({ reason }) => !(reason instanceof StoreError))).toEqual([]);
    database.proxy.mend();
    await eventuallySave(store, runOf(2));
    expect(await kept(store, [1, 2, 3])).toEqual([1, 2]);
    expect(told.slice(toldBefore)).toEqual(FAILED_AND_BACK);
  });

  test("a statement that is refused costs no connection, unless the database has become a standby", async () => {
    const store = storeOn(await newPostgres());
    const run = (statement) => store.connection.use((db) => sql.raw(statement).execute(db));
    const backend = async () => (await run("select pg_backend_pid() as pid")).rows[0].pid;
    const first = await backend();
    await expect(run("select 1 / 0")).rejects.toEqual(new StoreError("division by zero"));
    expect(await backend()).toBe(first);

    await run("set default_transaction_read_only = on");
    await expect(store.save(runOf(1))).rejects.toThrow("read-only");
    expect(await store.save(runOf(1))).toEqual({ timeRank: 1, scoreRank: 1 });
  });

  test("a database that is dropped and made again is migrated again", async () => {
    const name = uniqueName();
    await asAdmin(`create database ${name}`);
    onTestFinished(() => asAdmin(`drop database if exists ${name} with (force)`));
    const store = storeOn({ location: { url: new URL(name, POSTGRES_URL).href } });
    await store.save(runOf(1));
    await asAdmin(`drop database ${name} with (force)`);
    await expect(store.save(runOf(2))).rejects.toThrow(StoreError);
    await expect(store.save(runOf(2))).rejects.toThrow("does not exist");
    await asAdmin(`create database ${name}`);
    await eventuallySave(store, runOf(2));
    expect(await kept(store, [1, 2])).toEqual([2]);
  });
});
