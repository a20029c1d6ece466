// One run, saved in one transaction.

import { gzipSync } from "node:zlib";
import type { Ranks } from "#shared/net/runs.ts";
import { checkFormat } from "../migrations/migrations.ts";
import { formatSize } from "../size.ts";
import { type NewRun, StoreFullError } from "../store.ts";
import { evict } from "./eviction.ts";
import { digestOf, keyOf } from "./keys.ts";
import { findPlaces, takePlaces } from "./places.ts";
import { type Db, type Tables, Worth } from "./tables.ts";

/** What a run takes beside its replay and listing, and what each owner adds: rows, indexes and slack. */
const RUN_OVERHEAD_BYTES = 500;
const OWNER_BYTES = 150;
/** After the cap is lowered, each save deletes this much more than it adds, so that none takes long. */
const CATCH_UP_BYTES = 2_000_000;

export interface Saved {
  readonly ranks: Ranks;
  /** It is a record, and was kept although records alone fill the cap. */
  readonly isOverCap: boolean;
}

export async function saveRun(database: Db, run: NewRun, maxBytes: number): Promise<Saved> {
  // It brings zod, for which the server's start need not wait.
  const { formatReplay } = await import("#shared/core/replay-file.ts");
  const id = keyOf(run.listing.replay);
  const listing = JSON.stringify(run.listing);
  const replay = gzipSync(formatReplay(run.replay));
  const owners = [...new Set(run.owners.map(digestOf))];
  const bytes = replay.length + Buffer.byteLength(listing) + RUN_OVERHEAD_BYTES + owners.length * OWNER_BYTES;
  const played_at_ms = Date.parse(run.listing.playedAt);

  return database.transaction().execute(async (db) => {
    const ledger = await lockLedger(db);
    // Another server, of a later release, may have migrated since this one connected.
    await checkFormat(db);
    const earlier = await db
      .selectFrom("runs")
      .select(["time_rank as timeRank", "score_rank as scoreRank"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (earlier) return { ranks: earlier, isOverCap: false };

    const serial = ledger.last_serial;
    const entrant = { serial, board: keyOf(run.board), played_at_ms };
    const placing = await findPlaces(db, run, entrant);
    const { ranks, worth } = placing;
    await db
      .insertInto("runs")
      .values({ ...entrant, id, worth, bytes, time_rank: ranks.timeRank, score_rank: ranks.scoreRank, listing, replay })
      .execute();
    await takePlaces(db, placing);
    for (const owner of owners) await db.insertInto("owners").values({ run: serial, owner, played_at_ms }).execute();

    const wantedBytes = Math.min(ledger.bytes + bytes - maxBytes, bytes + CATCH_UP_BYTES);
    const freedBytes = await evict(db, wantedBytes, serial);
    const isOverCap = freedBytes < wantedBytes;
    if (isOverCap && worth !== Worth.record) throw new StoreFullError(fullMessage(maxBytes));
    await db
      .updateTable("ledger")
      .set({ bytes: ledger.bytes + bytes - freedBytes })
      .execute();
    return { ranks, isOverCap };
  });
}

export function fullMessage(maxBytes: number): string {
  return `Records leave no room under the storage cap of ${formatSize(maxBytes)}. New records are still kept, but other runs may not be. Raise --max-storage.`;
}

/** Holds off every other writer until the transaction ends, and draws the next serial number. */
export async function lockLedger(db: Db): Promise<Tables["ledger"]> {
  await db
    .updateTable("ledger")
    .set((row) => ({ last_serial: row("last_serial", "+", 1) }))
    .execute();
  return db.selectFrom("ledger").selectAll().executeTakeFirstOrThrow();
}
