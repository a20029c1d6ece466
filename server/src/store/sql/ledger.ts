import { checkFormat } from "../migrations/migrations.ts";
import type { Db, Tables } from "./tables.ts";

export type Ledger = Tables["ledger"];

/** One transaction, in which no other writer on any server gets a turn. */
export function asSoleWriter<T>(database: Db, work: (db: Db, ledger: Ledger) => Promise<T>): Promise<T> {
  return database.transaction().execute(async (db) => {
    const ledger = await lockLedger(db);
    // Another server, of a later release, may have migrated since this one connected.
    await checkFormat(db);
    return work(db, ledger);
  });
}

/** Holds off every other writer until the transaction ends, and draws the next serial number. */
export async function lockLedger(db: Db): Promise<Ledger> {
  await db
    .updateTable("ledger")
    .set((row) => ({ last_serial: row("last_serial", "+", 1) }))
    .execute();
  return db.selectFrom("ledger").selectAll().executeTakeFirstOrThrow();
}

export async function countBytes(db: Db, addedBytes: number): Promise<void> {
  await db
    .updateTable("ledger")
    .set((row) => ({ bytes: row("bytes", "+", addedBytes) }))
    .execute();
}
