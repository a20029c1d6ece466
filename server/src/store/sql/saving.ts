// One run, saved in one transaction.

import { gzipSync } from "node:zlib";
import type { Ranks } from "#shared/net/runs.ts";
import { formatSize } from "../size.ts";
import { type NewRun, StoreFullError } from "../store.ts";
import { evict } from "./eviction.ts";
import { digestOf, keyOf } from "./keys.ts";
import { asSoleWriter, countBytes } from "./ledger.ts";
import { findPlaces, takePlaces } from "./places.ts";
import { findBarred, sizeOf, withoutNames } from "./renaming.ts";
import { type Db, Worth } from "./tables.ts";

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
  const asPlayed = { listing: JSON.stringify(run.listing), replay: gzipSync(formatReplay(run.replay)) };
  const owners = [...new Set(run.owners.map(digestOf))];
  const played_at_ms = Date.parse(run.listing.playedAt);

  return asSoleWriter(database, async (db, ledger) => {
    const earlier = await db
      .selectFrom("runs")
      .select(["time_rank as timeRank", "score_rank as scoreRank"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (earlier) return { ranks: earlier, isOverCap: false };

    // Asked here, so that a name which is barred at this very moment is either seen now, or swept up afterwards.
    const content = withoutNames(asPlayed, await findBarred(db, [...run.listing.crew, ...(run.replay.crew ?? [])]));
    const bytes = sizeOf(content) + RUN_OVERHEAD_BYTES + owners.length * OWNER_BYTES;
    const serial = ledger.last_serial;
    const entrant = { serial, board: keyOf(run.board), played_at_ms };
    const placing = await findPlaces(db, run, entrant);
    const { ranks, worth } = placing;
    await db
      .insertInto("runs")
      .values({ ...entrant, id, worth, bytes, time_rank: ranks.timeRank, score_rank: ranks.scoreRank, ...content })
      .execute();
    await takePlaces(db, placing.tables);
    for (const owner of owners) await db.insertInto("owners").values({ run: serial, owner, played_at_ms }).execute();

    const wantedBytes = Math.min(ledger.bytes + bytes - maxBytes, bytes + CATCH_UP_BYTES);
    const freedBytes = await evict(db, wantedBytes, serial);
    const isOverCap = freedBytes < wantedBytes;
    if (isOverCap && worth !== Worth.record) throw new StoreFullError(fullMessage(maxBytes));
    await countBytes(db, bytes - freedBytes);
    return { ranks, isOverCap };
  });
}

export function fullMessage(maxBytes: number): string {
  return `Records leave no room under the storage cap of ${formatSize(maxBytes)}. New records are still kept, but other runs may not be. Raise --max-storage.`;
}
