// The numbered steps from an empty database to today's, the same for both kinds.

import { type Kysely, Migrator, sql } from "kysely";
import type { ColumnTypes } from "../sql/database.ts";
import type { Db } from "../sql/tables.ts";
import { NewerDatabaseError } from "../store.ts";
import { createRuns } from "./001-runs.ts";
import { createRulings } from "./002-rulings.ts";
import { createCaves } from "./003-caves.ts";

/** Not Kysely's default, which would make another program's database look like a newer one of ours. */
export const MIGRATION_TABLE = "cavemates_migration";

/** Append only: a step that has been released never changes. */
const MIGRATIONS: Readonly<Record<string, (db: Kysely<unknown>, types: ColumnTypes) => Promise<void>>> = {
  "001-runs": createRuns,
  "002-rulings": createRulings,
  "003-caves": createCaves,
};

/** Only reads. Throws if the database has had a step that this release does not know. */
export async function checkFormat(db: Db): Promise<"current" | "older"> {
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new NewerDatabaseError(
      `it is from a newer Cavemates (migration ${unknown.name}), and was left untouched; update Cavemates to use it`,
    );
  }
  return rows.length === Object.keys(MIGRATIONS).length ? "current" : "older";
}

export async function migrate(db: Db, types: ColumnTypes, migrationTableSchema?: string): Promise<void> {
  const steps = Object.entries(MIGRATIONS).map(([name, up]) => [name, { up: (db: Kysely<unknown>) => up(db, types) }]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const tables = { migrationTableName: MIGRATION_TABLE, migrationLockTableName: `${MIGRATION_TABLE}_lock` };
  const { error } = await new Migrator({ db, provider, migrationTableSchema, ...tables }).migrateToLatest();
  if (error) throw error;
}
