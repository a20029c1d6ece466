// Finds the runs that move up into tables from which a record was removed.

import { RECORD_PLACES, type RecordKind, type RunListing } from "#shared/net/runs.ts";
import { bestFirst, markOf, readTable, takePlaces } from "./places.ts";
import { type Db, Worth } from "./tables.ts";

const RUNS_A_STRETCH = 1000;

/** A level's tables for one size of team. */
export interface ShortTables {
  readonly board: string;
  readonly players: number;
  readonly kinds: readonly RecordKind[];
}

/** Offers the tables the newest few runs below a serial number, and gives the last of them: nothing at the end. */
export async function refillStretch(db: Db, tables: ShortTables, below: number): Promise<number | undefined> {
  const { board, players, kinds } = tables;
  const older = db.selectFrom("runs").where("serial", "<", below);
  const last = await older
    .select("serial")
    .orderBy("serial", "desc")
    .limit(1)
    .offset(RUNS_A_STRETCH)
    .executeTakeFirst();
  const rows = await older
    .select(["serial", "played_at_ms", "worth", "listing"])
    .where("serial", ">=", last?.serial ?? 0)
    .where("board", "=", board)
    .execute();
  const rivals = rows
    .filter(({ worth }) => worth !== Worth.unranked)
    .map(({ serial, played_at_ms, listing }) => ({ serial, played_at_ms, listing: JSON.parse(listing) as RunListing }))
    .filter(({ listing }) => listing.players === players);

  for (const kind of rivals.length > 0 ? kinds : []) {
    for (const people_only of [0, 1]) {
      const name = { board, kind, people_only, players };
      const holders = await readTable(db, name);
      const entries = rivals
        .filter(({ serial, listing }) => !(people_only && listing.bots) && !holders.some(({ run }) => run === serial))
        .map(({ serial, played_at_ms, listing }) => ({
          ...name,
          place: 0,
          run: serial,
          mark: markOf(kind, listing),
          played_at_ms,
        }));
      const top = [...holders, ...entries].sort(bestFirst).slice(0, RECORD_PLACES);
      const risen = top.filter(({ place }) => place === 0).map(({ run }) => run);
      if (risen.length === 0) continue;
      await db.updateTable("runs").set({ worth: Worth.record }).where("serial", "in", risen).execute();
      await takePlaces(db, [[...top, ...holders.filter((holder) => !top.includes(holder))]]);
    }
  }
  return last?.serial;
}
