// One run, saved in one transaction.

import { gzipSync } from "node:zlib";
import { isCaveId } from "#shared/net/caves.ts";
import type { Ranks } from "#shared/net/runs.ts";
import { formatSize } from "../size.ts";
import { type NewRun, StoreFullError } from "../store.ts";
import { claimRecord, notePlay } from "./caves/plays.ts";
import { findCave } from "./caves/rows.ts";
import { makeSpace } from "./eviction.ts";
import { digestOf, keyOf } from "./keys.ts";
import { asSoleWriter } from "./ledger.ts";
import { findPlaces, takePlaces } from "./places.ts";
import { findBarred, sizeOf, withoutNames } from "./renaming.ts";
import { type Db, Worth } from "./tables.ts";

/** What a run takes beside its replay and listing, and what each owner adds: rows, indexes and slack. */
const RUN_OVERHEAD_BYTES = 500;
const OWNER_BYTES = 150;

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
    const cave = isCaveId(run.listing.level) ? await findCave(db, run.listing.level) : "unknown";
    // Its replay would hold the cave's text.
    if (cave === "removed") return { ranks: { timeRank: 0, scoreRank: 0 }, isOverCap: false };
    const isPublished = typeof cave !== "string";

    // Asked here, so that a name which is barred at this very moment is either seen now, or swept up afterwards.
    const content = withoutNames(asPlayed, await findBarred(db, [...run.listing.crew, ...(run.replay.crew ?? [])]));
    const bytes = sizeOf(content) + RUN_OVERHEAD_BYTES + owners.length * OWNER_BYTES;
    const serial = ledger.last_serial;
    const entrant = { serial, board: keyOf(run.board), played_at_ms };
    let placing = await findPlaces(db, run, entrant);
    if (isPublished && placing.worth === Worth.record && !(await claimRecord(db, cave, bytes, maxBytes))) {
      placing = await findPlaces(db, { ...run, competesFor: [] }, entrant);
    }
    const { ranks, worth } = placing;
    await db
      .insertInto("runs")
      .values({ ...entrant, id, worth, bytes, time_rank: ranks.timeRank, score_rank: ranks.scoreRank, ...content })
      .execute();
    await takePlaces(db, placing.tables);
    for (const owner of owners) await db.insertInto("owners").values({ run: serial, owner, played_at_ms }).execute();
    if (isPublished) await notePlay(db, cave, serial, run.listing);

    const isOverCap = !(await makeSpace(db, ledger, bytes, maxBytes));
    // The host's levels have only so many records. Anyone can add a cave, so their records must keep under the cap.
    if (isOverCap && (worth !== Worth.record || isPublished)) throw new StoreFullError(fullMessage(maxBytes));
    return { ranks, isOverCap };
  });
}

export function fullMessage(maxBytes: number): string {
  return `Records leave no room under the storage cap of ${formatSize(maxBytes)}. New records are still kept on the server's own levels, but other runs may not be. Raise --max-storage.`;
}
