import { RECORD_KINDS } from "#shared/net/runs.ts";
import { keyOf } from "./keys.ts";
import { asSoleWriter, countBytes } from "./ledger.ts";
import { bestFirst, readTable, takePlaces } from "./places.ts";
import { beginSweep } from "./sweeps.ts";
import type { Db } from "./tables.ts";

/** Those behind it move up at once. A sweep then finds who has the last place. */
export function removeRun(database: Db, id: string): Promise<boolean> {
  return asSoleWriter(database, async (db, ledger) => {
    const run = await db.selectFrom("runs").select(["serial", "bytes"]).where("id", "=", keyOf(id)).executeTakeFirst();
    if (!run) return false;
    const names = await db
      .selectFrom("places")
      .select(["board", "kind", "people_only", "players"])
      .where("run", "=", run.serial)
      .execute();
    await db.deleteFrom("places").where("run", "=", run.serial).execute();
    await db.deleteFrom("runs").where("serial", "=", run.serial).execute();
    await countBytes(db, -run.bytes);

    for (const name of names) {
      const others = (await readTable(db, name)).sort(bestFirst);
      if (others.length > 0) await takePlaces(db, [others]);
    }
    if (names.length > 0) {
      const [{ board, players }] = names;
      const kinds = RECORD_KINDS.filter((kind) => names.some((name) => name.kind === kind));
      await beginSweep(db, ledger, { seeks: "places", board, players, kinds });
    }
    return true;
  });
}
