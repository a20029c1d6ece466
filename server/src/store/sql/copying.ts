// Every row of one database into another, of either kind.

import { type Kysely, sql } from "kysely";
import { type Db, PRIMARY_KEYS } from "./tables.ts";

type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

const ROWS_AT_A_TIME = 200;

/** Give it two transactions, on databases of today's format, the second with no runs or caves. */
export async function copyTables(source: Db, target: Db): Promise<void> {
  for (const table of ["ledger", "rulings", "sweeps"] as const) await target.deleteFrom(table).execute();
  const [from, to] = [source, target] as unknown as AnyTables[];
  for (const [table, key] of Object.entries(PRIMARY_KEYS)) {
    const columns = sql.join(key.map((column) => sql.ref(column)));
    const firstPage = from.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_AT_A_TIME);
    let rows = await firstPage.execute();
    while (rows.length > 0) {
      await to.insertInto(table).values(rows).execute();
      const last = rows[rows.length - 1];
      rows = await firstPage.where(sql<boolean>`(${columns}) > (${sql.join(key.map((name) => last[name]))})`).execute();
    }
  }
}

export interface Contents {
  readonly runs: number;
  readonly caves: number;
}

/** A database of an older format may have no table of caves. */
export async function contentsOf(db: Db, hasCaves = true): Promise<Contents> {
  const count = async (table: keyof Contents): Promise<number> => {
    const query = db.selectFrom(table).select((row) => row.fn.countAll<number>().as("rows"));
    return (await query.executeTakeFirstOrThrow()).rows;
  };
  return { runs: await count("runs"), caves: hasCaves ? await count("caves") : 0 };
}
