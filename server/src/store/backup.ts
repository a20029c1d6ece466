// A backup is one SQLite file, whichever database it came from and whichever it goes back into.

import { existsSync } from "node:fs";
import { sql } from "kysely";
import { UserError } from "../user-error.ts";
import { describeLocation, type Location } from "./location.ts";
import { type Contents, contentsOf, copyTables } from "./sql/copying.ts";
import { type Database, openDatabase } from "./sql/database.ts";
import { asStoreError } from "./sql/failure.ts";
import { lockLedger } from "./sql/ledger.ts";
import { StoreError } from "./store.ts";

const PATIENCE_MS = 30_000;

/** Writes the database as it is at one moment, while servers go on saving. */
export function writeBackup(location: Location, file: string): Promise<Contents> {
  return explaining(`Cannot back up ${describeLocation(location)}`, async () => {
    const nothing = new StoreError("no server has kept runs there; give the --data or --database-url of your server");
    if ("file" in location && !existsSync(location.file)) throw nothing;
    return using(location, async (source) => {
      if (source.format === "empty") throw nothing;
      if ("file" in location) await sql`vacuum into ${file}`.execute(source.db);
      else if (source.format === "older") throw new StoreError("it is from an older Cavemates; start a server on it");
      return using({ file }, async (backup) => {
        if ("file" in location) return contentsOf(backup.db, await hasTable(backup, "caves"));
        await backup.migrate();
        const snapshot = source.db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
        await snapshot.execute((from) => backup.db.transaction().execute((to) => copyTables(from, to)));
        // Folds the log into the file. So would closing, but that keeps quiet if it fails.
        await sql`pragma journal_mode = delete`.execute(backup.db);
        return contentsOf(backup.db);
      });
    });
  });
}

/** All or nothing, and only into a database with no runs or caves. `file` is a copy of the backup called `name`, and is migrated. */
export function readBackup(file: string, name: string, location: Location): Promise<Contents> {
  return explaining(`Cannot restore ${name}`, () =>
    using({ file }, async (backup) => {
      if (backup.format === "empty") throw new StoreError("it is not a backup");
      await backup.migrate();
      const { rows } = await sql<{ quick_check: string }>`select * from pragma_quick_check(1)`.execute(backup.db);
      if (rows[0].quick_check !== "ok") throw new StoreError("the file is damaged");
      return explaining(`Cannot restore into ${describeLocation(location)}`, () => fill(location, backup));
    }),
  );
}

function fill(location: Location, backup: Database): Promise<Contents> {
  return using(location, async (target) => {
    await target.migrate();
    return target.db.transaction().execute(async (to) => {
      await lockLedger(to);
      const { runs, caves } = await contentsOf(to);
      const held = runs > 0 ? "runs" : caves > 0 && "published caves";
      if (held) {
        throw new StoreError(`it has ${held} already; move it away first, or name a new folder or an empty database`);
      }
      await copyTables(backup.db, to);
      return contentsOf(to);
    });
  });
}

async function hasTable({ db }: Database, wanted: string): Promise<boolean> {
  return (await db.introspection.getTables()).some(({ name }) => name === wanted);
}

async function using<T>(location: Location, work: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDatabase(location, PATIENCE_MS);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

async function explaining<T>(what: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`${what}: ${asStoreError(error).message}.`);
  }
}
