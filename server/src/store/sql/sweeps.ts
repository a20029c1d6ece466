// Work that has to look at every run. It goes a short stretch at a time, the newest first, so that other calls get
// their turns. Its place is kept in the database, where any server takes it up, also after a restart.

import { deleteStretch } from "./caves/plays.ts";
import { asSoleWriter, type Ledger } from "./ledger.ts";
import { refillStretch, type ShortTables } from "./refilling.ts";
import { renameStretch } from "./renaming.ts";
import type { Db } from "./tables.ts";

type Task =
  | { readonly seeks: "names" }
  | { readonly seeks: "runs"; readonly family: number }
  | ({ readonly seeks: "places" } & ShortTables);

/** One that is under way starts again. Runs that are saved from now on need no sweeping. */
export async function beginSweep(db: Db, { last_serial: below }: Ledger, wanted: Task): Promise<void> {
  const task = JSON.stringify(wanted);
  await db.deleteFrom("sweeps").where("task", "=", task).execute();
  await db.insertInto("sweeps").values({ task, below }).execute();
}

export async function isSweeping(db: Db): Promise<boolean> {
  return (await db.selectFrom("sweeps").select("below").limit(1).execute()).length > 0;
}

/** Does a stretch of the sweep that is furthest behind, and says whether there is more to do. */
export function sweepStretch(database: Db): Promise<boolean> {
  return asSoleWriter(database, async (db) => {
    const sweep = await db.selectFrom("sweeps").selectAll().orderBy("below", "desc").limit(1).executeTakeFirst();
    if (!sweep) return false;
    const below = await doStretch(db, JSON.parse(sweep.task), sweep.below);
    if (below === undefined) await db.deleteFrom("sweeps").where("task", "=", sweep.task).execute();
    else await db.updateTable("sweeps").set({ below }).where("task", "=", sweep.task).execute();
    return isSweeping(db);
  });
}

function doStretch(db: Db, task: Task, below: number): Promise<number | undefined> {
  if (task.seeks === "names") return renameStretch(db, below);
  return task.seeks === "runs" ? deleteStretch(db, task.family) : refillStretch(db, task, below);
}
