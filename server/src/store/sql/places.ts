// Gives a run its places in the tables of records, and moves the others down.

import { type Ranks, RECORD_KINDS, RECORD_PLACES, type RecordKind } from "#shared/net/runs.ts";
import type { NewRun } from "../store.ts";
import { type Db, type Tables, Worth } from "./tables.ts";

type Place = Tables["places"];
type Entrant = Pick<Tables["runs"], "serial" | "board" | "played_at_ms">;

export interface Placing {
  /** In the tables that are open to all. */
  readonly ranks: Ranks;
  readonly worth: number;
  /** Each table that it enters, as that will be, with whoever drops out still at its end. */
  readonly tables: readonly Place[][];
}

export async function findPlaces(db: Db, run: NewRun, { serial, board, played_at_ms }: Entrant): Promise<Placing> {
  const { players, bots, hidden, ticks, score } = run.listing;
  const kinds = hidden ? [] : RECORD_KINDS.filter((kind) => run.competesFor.includes(kind));
  const ranks: Record<RecordKind, number> = { time: 0, score: 0 };
  const tables: Place[][] = [];
  for (const kind of kinds) {
    for (const people_only of bots ? [0] : [0, 1]) {
      const name = { board, kind, people_only, players };
      const entry = { ...name, place: 0, run: serial, mark: kind === "time" ? ticks : -score, played_at_ms };
      const holders = await db
        .selectFrom("places")
        .selectAll()
        .where((row) => row.and(name))
        .execute();
      const table = [...holders, entry].sort(bestFirst);
      const place = table.indexOf(entry) + 1;
      if (place > RECORD_PLACES) continue;
      if (!people_only) ranks[kind] = place;
      tables.push(table.map((holder, index) => ({ ...holder, place: index + 1 })));
    }
  }
  const worth = tables.length > 0 ? Worth.record : kinds.length > 0 ? Worth.ranked : Worth.unranked;
  return { ranks: { timeRank: ranks.time, scoreRank: ranks.score }, worth, tables };
}

export async function takePlaces(db: Db, { tables }: Placing): Promise<void> {
  for (const table of tables) {
    const { board, kind, people_only, players } = table[0];
    await db
      .deleteFrom("places")
      .where((row) => row.and({ board, kind, people_only, players }))
      .execute();
    await db.insertInto("places").values(table.slice(0, RECORD_PLACES)).execute();
  }
  for (const { run } of tables.flatMap((table) => table.slice(RECORD_PLACES))) {
    const otherPlace = await db.selectFrom("places").select("place").where("run", "=", run).executeTakeFirst();
    if (!otherPlace) await db.updateTable("runs").set({ worth: Worth.ranked }).where("serial", "=", run).execute();
  }
}

function bestFirst(a: Place, b: Place): number {
  return a.mark - b.mark || a.played_at_ms - b.played_at_ms || a.run - b.run;
}
