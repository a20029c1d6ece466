import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { Kysely, SqliteDialect, sql } from "kysely";
import Libsql from "libsql";
import { messageOf, withFile } from "../../user-error.ts";
import { IN_MEMORY } from "../location.ts";
import { checkFormat, MIGRATION_TABLE, migrate } from "../migrations/migrations.ts";
import { StoreError } from "../store.ts";
import type { Database, Format } from "./database.ts";
import { DAMAGED, isDamage, NOT_A_DATABASE } from "./failure.ts";
import { forKysely } from "./libsql.ts";
import type { Db } from "./tables.ts";

/** A run is a kilobyte or two, so larger pages would be half empty. Freed pages go back to the disk. */
const NEW_FILE = "pragma page_size = 1024; pragma auto_vacuum = full";
/** With a log, a backup reads while the server writes. A commit waits for the disk. */
const EVERY_TIME = `pragma journal_mode = wal; pragma synchronous = full; pragma journal_size_limit = 1000000;
  pragma foreign_keys = on`;

/** libsql really closes a file only when its statements are collected, so opening one over and over uses up descriptors. */
let lastRefusal: { readonly version: string; readonly error: unknown } | undefined;

export async function openSqlite(file: string, patienceMs: number): Promise<Database> {
  const isOnDisk = file !== IN_MEMORY.file;
  if (isOnDisk) prepareFor(file);
  const format = isOnDisk && existsSync(file) ? await inspect(file, patienceMs) : "empty";

  const { db, native } = connect(file, patienceMs);
  try {
    native.exec(format === "empty" ? `${NEW_FILE}; ${EVERY_TIME}` : EVERY_TIME);
    // The first read makes the log.
    native.exec("select 1 from sqlite_master limit 1");
  } catch (error) {
    native.close();
    throw error;
  }
  const identity = isOnDisk ? identityOf(file) : "";
  const isInPlace = (): boolean => !isOnDisk || identityOf(file) === identity;

  return {
    db,
    format,
    // Kysely would neither lock nor undo here, and a crash would leave half a step.
    migrate: () =>
      db.connection().execute(async (connection) => {
        native.exec("begin immediate");
        try {
          await migrate(connection, { integer: "integer", bytes: "blob" });
          native.exec("commit");
        } finally {
          if (native.inTransaction) native.exec("rollback");
        }
      }),
    checkInPlace(): void {
      if (!isInPlace()) throw new StoreError("its file was deleted, moved or replaced");
    },
    survives: isInPlace,
    async close(): Promise<void> {
      try {
        // Leaves everything in the one file, wherever that is now.
        native.exec("pragma busy_timeout = 0; pragma wal_checkpoint(truncate)");
      } catch {
        // It stays in the log, where the next start finds it.
      }
      native.close();
    },
  };
}

function prepareFor(file: string): void {
  try {
    withFile(() => {
      const folder = dirname(file);
      if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
      // Without the right to write, SQLite would open it for reading, and stay that way.
      accessSync(`${folder}/.`, constants.W_OK);
      // A log that has outlived its database must not be played into a new one. Looking for it first spares the log
      // of a server that starts at the same moment.
      const logs = [`${file}-wal`, `${file}-shm`].filter(existsSync);
      if (existsSync(file)) accessSync(file, constants.W_OK);
      else for (const log of logs) setAside(log);
    });
  } catch (error) {
    throw new StoreError(messageOf(error));
  }
}

/** After a crash the log is the only copy of the latest runs of the database that was moved away. */
function setAside(log: string): void {
  const mayHoldRuns = log.endsWith("-wal") && statSync(log, { throwIfNoEntry: false })?.size;
  if (mayHoldRuns) renameSync(log, `${log}.old-${Date.now()}`);
  else rmSync(log, { force: true });
}

/** Leaves no trace. A writer would fold a log into the file, and a mere reader would leave a new log behind. */
async function inspect(file: string, patienceMs: number): Promise<Format> {
  const { size, ino, ctimeNs } = statSync(file, { bigint: true });
  const version = [file, ino, ctimeNs].join();
  if (lastRefusal?.version === version) throw lastRefusal.error;
  if (size === 0n) return "empty";
  // SQLite would take this too for an empty one.
  if (size === 1n) throw new StoreError(NOT_A_DATABASE);
  const { db, native } = connect(existsSync(`${file}-wal`) ? `${pathToFileURL(file)}?mode=ro` : file, patienceMs);
  try {
    const { rows } = await sql<{ name: string }>`select name, sql from sqlite_master`.execute(db);
    // A column whose name is not UTF-8 would make libsql abort the process.
    if (JSON.stringify(rows).includes("\ufffd")) throw new StoreError(DAMAGED);
    if (rows.length === 0) return "empty";
    if (rows.some(({ name }) => name === MIGRATION_TABLE)) return await checkFormat(db);
    throw new StoreError("it is another program's database, and was left untouched");
  } catch (error) {
    if (error instanceof StoreError || isDamage(error)) lastRefusal = { version, error };
    throw error;
  } finally {
    native.close();
  }
}

function connect(path: string, timeout: number): { db: Db; native: Libsql.Database } {
  const native = new Libsql(path, { timeout });
  return { db: new Kysely({ dialect: new SqliteDialect({ database: forKysely(native) }) }), native };
}

/** SQLite goes on writing to files that have been deleted, and says that all is well. */
function identityOf(file: string): string {
  try {
    const [database, log] = [file, `${file}-wal`].map((path) => statSync(path, { bigint: true }));
    return [database.ino, log.ino, database.size > 0].join();
  } catch {
    return "missing";
  }
}
