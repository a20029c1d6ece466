// Makes room under the cap.

import { type Db, Worth } from "./tables.ts";

const RUNS_AT_A_TIME = 50;

/** Deletes the least worthy runs, oldest first, and gives the bytes that they held: too few if only records remain. */
export async function evict(db: Db, wantedBytes: number, spared: number): Promise<number> {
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
