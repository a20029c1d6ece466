// The little that differs between SQLite and PostgreSQL.

import type { ColumnDataType } from "kysely";
import type { Location } from "../location.ts";
import type { Db } from "./tables.ts";

/** For one call. Migrations and backups take as long as they need. */
export const PATIENCE_MS = 5000;

export interface ColumnTypes {
  /** Of 64 bits. */
  readonly integer: ColumnDataType;
  readonly bytes: ColumnDataType;
}

/** `empty` has none of our tables. */
export type Format = "empty" | "older" | "current";

export interface Database {
  readonly db: Db;
  /** As it was when it was opened. */
  readonly format: Format;
  migrate(): Promise<void>;
  /** Throws if what is written now would not be found after a restart. */
  checkInPlace(): void;
  /** Whether it is of any use after a call has failed with this. */
  survives(error: unknown): boolean;
  close(): Promise<void>;
}

/** Writes nothing to a database that is there, and refuses a newer one. Only the driver in use is loaded. */
export async function openDatabase(location: Location, patienceMs = PATIENCE_MS): Promise<Database> {
  return "url" in location
    ? (await import("./postgres.ts")).openPostgres(location.url, patienceMs)
    : (await import("./sqlite.ts")).openSqlite(location.file, patienceMs);
}
