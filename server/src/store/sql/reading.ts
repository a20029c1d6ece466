// The queries behind the store's lists. Each reads one stretch of an index.

import { sql } from "kysely";
import { MAX_SEATS } from "#shared/core/input.ts";
import { RECORD_KINDS, type RunListing } from "#shared/net/runs.ts";
import { MAX_LISTED_RUNS, type RecordsQuery } from "../store.ts";
import { digestOf, keyOf } from "./keys.ts";
import type { Db } from "./tables.ts";

/** Each kind has a table for all, and one for people only. */
const MAX_PLACES_OF_A_RUN = 2 * RECORD_KINDS.length;

export async function readRun(db: Db, id: string): Promise<RunListing | undefined> {
  return listingsOf(await db.selectFrom("runs").select("listing").where("id", "=", keyOf(id)).execute())[0];
}

export async function readGzippedReplay(db: Db, id: string): Promise<Uint8Array | undefined> {
  return (await db.selectFrom("runs").select("replay").where("id", "=", keyOf(id)).executeTakeFirst())?.replay;
}

export async function readRecords(db: Db, { board, by, players, peopleOnly }: RecordsQuery): Promise<RunListing[]> {
  if (players !== undefined && players !== clamp(players, MAX_SEATS)) return [];
  const rows = await db
    .selectFrom("places")
    .innerJoin("runs", "runs.serial", "places.run")
    .select("listing")
    .where("places.board", "=", keyOf(board))
    .where("kind", "=", by)
    .where("people_only", "=", peopleOnly ? 1 : 0)
    .where((row) => row.between("players", players ?? 0, players ?? MAX_SEATS))
    .orderBy("players")
    .orderBy("place")
    .execute();
  return listingsOf(rows);
}

export async function readRunsOf(db: Db, owner: string, limit: number, before?: string): Promise<RunListing[]> {
  let query = db
    .selectFrom("owners")
    .innerJoin("runs", "runs.serial", "owners.run")
    .select("listing")
    .where("owner", "=", digestOf(owner))
    .orderBy("owners.played_at_ms", "desc")
    .orderBy("run", "desc")
    .limit(clamp(limit, MAX_LISTED_RUNS));
  if (before !== undefined) {
    const last = await db
      .selectFrom("runs")
      .select(["played_at_ms", "serial"])
      .where("id", "=", keyOf(before))
      .executeTakeFirst();
    if (!last) return [];
    query = query.where(sql<boolean>`(owners.played_at_ms, run) < (${last.played_at_ms}, ${last.serial})`);
  }
  return listingsOf(await query.execute());
}

export async function readShowcase(db: Db, limit: number): Promise<RunListing[]> {
  const count = clamp(limit, MAX_LISTED_RUNS);
  const rows = await db
    .selectFrom("places")
    .innerJoin("runs", "runs.serial", "places.run")
    .leftJoin("cave_runs", "cave_runs.run", "places.run")
    .leftJoin("caves", "caves.serial", "cave_runs.family")
    .select(["places.run", "listing"])
    .where("place", "=", 1)
    .where((row) => row.or([row("standing", "is", null), row("standing", "=", "listed")]))
    .orderBy("places.played_at_ms", "desc")
    .orderBy("places.run", "desc")
    .limit(count * MAX_PLACES_OF_A_RUN)
    .execute();
  return listingsOf(rows.filter(({ run }, index) => run !== rows[index - 1]?.run).slice(0, count));
}

function listingsOf(rows: readonly { listing: string }[]): RunListing[] {
  return rows.map(({ listing }) => JSON.parse(listing));
}

/** A whole number from 0, whatever it was. */
function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(Math.floor(value) || 0, max));
}
