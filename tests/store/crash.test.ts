import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { RECORD_PLACES } from "#shared/net/runs.ts";
import { scratchFolder } from "../support/scratch.ts";
import { onBothDatabases, query, storeOn } from "./databases.ts";
import { runOf } from "./runs.ts";

function startWriter({ location }, name) {
  const order = { settings: { location }, run: runOf(1, { owners: ["ada"] }), name };
  const child = spawn(process.execPath, ["tests/store/writer.js", JSON.stringify(order)]);
  const closed = once(child, "close");
  const acknowledged = [];
  createInterface(child.stdout).on("line", (id) => acknowledged.push(id));
  const kill = async () => {
    child.kill("SIGKILL");
    await closed;
  };
  onTestFinished(kill);
  return { acknowledged, kill };
}

/** Every run is there with its owner and its places, and the ledger adds up. */
async function expectWhole(database, acknowledged) {
  const runs = await query(database, "select id, bytes, listing from runs");
  expect(runs.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  expect(await query(database, "select run from owners")).toHaveLength(runs.length);
  const bytes = runs.reduce((sum, run) => sum + run.bytes, 0);
  expect(await query(database, "select bytes from ledger")).toEqual([{ bytes }]);
  const times = runs.map(({ listing }) => JSON.parse(listing).ticks).sort((a, b) => a - b);
  const records = await storeOn(database).records({ board: "board", by: "time" });
  expect(records.map(({ ticks }) => ticks)).toEqual(times.slice(0, RECORD_PLACES));
}

onBothDatabases((newDatabase) => {
  test("two processes write at once, a backup is taken, both are killed, and no acknowledged run is lost", async () => {
    const database = await newDatabase();
    const writers = [startWriter(database, "one"), startWriter(database, "other")];
    const soFar = () => writers.flatMap(({ acknowledged }) => acknowledged);
    await expect.poll(() => writers.every(({ acknowledged }) => acknowledged.length > 5)).toBe(true);

    const beforeBackup = soFar();
    const file = join(scratchFolder(), "backup.db");
    await promisify(execFile)(process.execPath, ["dist/server/main.js", "backup", file, ...database.flags]);
    await Promise.all(writers.map(({ kill }) => kill()));

    expect(soFar().length).toBeGreaterThan(beforeBackup.length);
    await expectWhole(database, soFar());
    await expectWhole({ location: { file } }, beforeBackup);
  });
});
