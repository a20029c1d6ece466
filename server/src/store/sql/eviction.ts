// Makes space under the cap.

import { countBytes, type Ledger } from "./ledger.ts";
import { type Db, Worth } from "./tables.ts";

const RUNS_AT_A_TIME = 50;
/** After the cap is lowered, each save deletes this much more than it adds, so that none takes long. */
const CATCH_UP_BYTES = 2_000_000;

/** Counts what the ledger's transaction adds, and says whether enough could be deleted to make up for it. */
export async function makeSpace(db: Db, ledger: Ledger, addedBytes: number, maxBytes: number): Promise<boolean> {
  const wantedBytes = Math.min(ledger.bytes + addedBytes - maxBytes, addedBytes + CATCH_UP_BYTES);
  const freedBytes = await evict(db, wantedBytes, ledger.last_serial);
  await countBytes(db, addedBytes - freedBytes);
  return freedBytes >= wantedBytes;
}

/** Deletes the least worthy runs, oldest first, and gives the bytes that they held: too few if only records remain. */
async function evict(db: Db, wantedBytes: number, spared: number): Promise<number> {
  let freedBytes = 0;
  while (freedBytes < wantedBytes) {
    const candidates = await db
      .selectFrom("runs")
      .select(["serial", "bytes"])
      .where("worth", "<", Worth.record)
      .where("serial", "!=", spared)
      .orderBy("worth")
      .orderBy("played_at_ms")
      .orderBy("serial")
      .limit(RUNS_AT_A_TIME)
      .execute();
    if (candidates.length === 0) break;
    const doomed: number[] = [];
    for (const { serial, bytes } of candidates) {
      if (freedBytes >= wantedBytes) break;
      doomed.push(serial);
      freedBytes += bytes;
    }
    await db.deleteFrom("runs").where("serial", "in", doomed).execute();
  }
  return freedBytes;
}
