// Gives a run its places in the tables of records, and moves the others down.

import { type Ranks, RECORD_KINDS, RECORD_PLACES, type RecordKind, type RunListing } from "#shared/net/runs.ts";
import type { NewRun } from "../store.ts";
import { type Db, type Tables, Worth } from "./tables.ts";

type Place = Tables["places"];
type TableName = Pick<Place, "board" | "kind" | "people_only" | "players">;
type Entrant = Pick<Tables["runs"], "serial" | "board" | "played_at_ms">;

export interface Placing {
  /** In the tables that are open to all. */
  readonly ranks: Ranks;
  readonly worth: number;
  /** Each table that it enters, as that will be, with whoever drops out still at its end. */
  readonly tables: readonly Place[][];
}

export async function findPlaces(db: Db, run: NewRun, { serial, board, played_at_ms }: Entrant): Promise<Placing> {
  const { players, bots, hidden } = run.listing;
  const kinds = hidden ? [] : RECORD_KINDS.filter((kind) => run.competesFor.includes(kind));
  const ranks: Record<RecordKind, number> = { time: 0, score: 0 };
  const tables: Place[][] = [];
  for (const kind of kinds) {
    for (const people_only of bots ? [0] : [0, 1]) {
      const name = { board, kind, people_only, players };
      const entry = { ...name, place: 0, run: serial, mark: markOf(kind, run.listing), played_at_ms };
      const table = [...(await readTable(db, name)), entry].sort(bestFirst);
      const place = table.indexOf(entry) + 1;
      if (place > RECORD_PLACES) continue;
      if (!people_only) ranks[kind] = place;
      tables.push(table);
    }
  }
  const worth = tables.length > 0 ? Worth.record : kinds.length > 0 ? Worth.ranked : Worth.unranked;
  return { ranks: { timeRank: ranks.time, scoreRank: ranks.score }, worth, tables };
}

export function markOf(kind: RecordKind, { ticks, score }: RunListing): number {
  return kind === "time" ? ticks : -score;
}

/** In no order. */
export function readTable(db: Db, name: TableName): Promise<Place[]> {
  return db
    .selectFrom("places")
    .selectAll()
    .where((row) => row.and(name))
    .execute();
}

/** Writes tables that are in order, and numbers their places. */
export async function takePlaces(db: Db, tables: Placing["tables"]): Promise<void> {
  for (const table of tables) {
    const { board, kind, people_only, players } = table[0];
    await db
      .deleteFrom("places")
      .where((row) => row.and({ board, kind, people_only, players }))
      .execute();
    const places = table.slice(0, RECORD_PLACES).map((holder, index) => ({ ...holder, place: index + 1 }));
    await db.insertInto("places").values(places).execute();
  }
  for (const { run } of tables.flatMap((table) => table.slice(RECORD_PLACES))) {
    const otherPlace = await db.selectFrom("places").select("place").where("run", "=", run).executeTakeFirst();
    if (!otherPlace) await db.updateTable("runs").set({ worth: Worth.ranked }).where("serial", "=", run).execute();
  }
}

export function bestFirst(a: Place, b: Place): number {
  return a.mark - b.mark || a.played_at_ms - b.played_at_ms || a.run - b.run;
}
