// The runs of published caves.

import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import type { RunListing } from "#shared/net/runs.ts";
import { CAVES_SHARE } from "../../caves.ts";
import { countBytes } from "../ledger.ts";
import type { Db } from "../tables.ts";
import type { CaveRow } from "./rows.ts";

/** A round that is broken off sooner was a false start. One that is given up later was a try that failed. */
export const LEAST_PLAY_TICKS = 5 * TICKS_PER_SECOND;
const RUNS_A_STRETCH = 64;

/** Call in the transaction that saves the run, so that it counts once. */
export async function notePlay(db: Db, cave: CaveRow, run: number, listing: RunListing): Promise<void> {
  await db.insertInto("cave_runs").values({ run, family: cave.family }).execute();
  if (!isPlay(listing)) return;
  const counts = { plays: cave.plays + 1, clears: cave.clears + Number(listing.outcome === "won") };
  await db.updateTable("caves").set(counts).where("serial", "=", cave.serial).execute();
}

/** Counts a run that would take a place on the cave, and says whether the records of all caves have room for it. */
export async function claimRecord(db: Db, cave: CaveRow, bytes: number, maxBytes: number): Promise<boolean> {
  const held = await db
    .selectFrom("caves")
    .select(({ fn }) => fn.sum("record_bytes").as("bytes"))
    .executeTakeFirstOrThrow();
  if (Number(held.bytes) + bytes > CAVES_SHARE * maxBytes) return false;
  const record_bytes = cave.record_bytes + bytes;
  await db.updateTable("caves").set({ record_bytes }).where("serial", "=", cave.serial).execute();
  return true;
}

function isPlay({ unranked, crew, outcome, ticks }: RunListing): boolean {
  return (
    unranked !== "takenOver" && crew.some(({ bot }) => !bot) && (outcome !== "playing" || ticks >= LEAST_PLAY_TICKS)
  );
}

/** Deletes the newest few runs of a removed cave, and gives the last of them: nothing if there were none. */
export async function deleteStretch(db: Db, family: number): Promise<number | undefined> {
  const runs = await db
    .selectFrom("cave_runs")
    .innerJoin("runs", "serial", "run")
    .select(["serial", "bytes"])
    .where("family", "=", family)
    .orderBy("run", "desc")
    .limit(RUNS_A_STRETCH)
    .execute();
  if (runs.length === 0) return undefined;
  const serials = runs.map(({ serial }) => serial);
  await db.deleteFrom("places").where("run", "in", serials).execute();
  await db.deleteFrom("runs").where("serial", "in", serials).execute();
  await countBytes(db, -runs.reduce((sum, { bytes }) => sum + bytes, 0));
  return serials.at(-1);
}
