// A new, empty database of each kind, which lasts as long as the test.

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { sql } from "kysely";
import pg from "pg";
import { describe, onTestFinished } from "vitest";
import { openDatabase } from "../../server/src/store/sql/database.ts";
import { SqlStore } from "../../server/src/store/sql/sql-store.ts";
import { ThreadedStore } from "../../server/src/store/thread/threaded-store.ts";
import { scratchFolder } from "../support/scratch.ts";

export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;
if (!POSTGRES_URL) {
  process.stderr.write("SKIPPED: PostgreSQL's tests need it installed, and then `.ci/with-postgres npm test`\n");
}

export const uniqueName = () => `test_${randomUUID().replaceAll("-", "")}`;

export async function asAdmin(statement) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export function newSqlite() {
  const folder = join(scratchFolder(), "a folder #1?");
  return { location: { file: join(folder, "cavemates.db") }, flags: ["--data", folder], folder };
}

/** A schema, which is far quicker to make than a database. */
export async function newPostgres() {
  const schema = uniqueName();
  await asAdmin(`create schema ${schema}`);
  onTestFinished(() => asAdmin(`drop schema ${schema} cascade`));
  const url = `${POSTGRES_URL}?options=-c%20search_path%3D${schema}`;
  return { location: { url }, flags: ["--database-url", url] };
}

export function onBothDatabases(suite) {
  describe("SQLite", () => suite(newSqlite));
  describe.skipIf(!POSTGRES_URL)("PostgreSQL", () => suite(newPostgres));
}

export function storeOn({ location }, settings, onFull) {
  const store = new SqlStore({ location, ...settings }, onFull);
  onTestFinished(() => store.close());
  return store;
}

/** As a server has it. `told` is what it has said to the host. */
export async function threadedStoreOn({ location }, settings, options) {
  const told = [];
  const store = await ThreadedStore.open(
    { location, ...settings },
    { tellHost: (line) => told.push(line), ...options },
  );
  onTestFinished(() => store.close());
  return { store, told };
}

export async function query({ location }, statement) {
  const { db, close } = await openDatabase(location);
  return (await sql.raw(statement).execute(db).finally(close)).rows;
}

export const FROM_THE_FUTURE = "insert into cavemates_migration values ('999-future', '2099-01-01T00:00:00.000Z')";
