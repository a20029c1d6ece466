// Listing, unlisting and removing, each of which acts on every version of a cave.

import type { CaveRefusal } from "../../caves.ts";
import { asSoleWriter, countBytes } from "../ledger.ts";
import { beginSweep } from "../sweeps.ts";
import type { Db } from "../tables.ts";
import { findCave, findOwnCave } from "./rows.ts";

/** All that stays of a removed cave is its id, which answers that it is gone, and its digest, which keeps it out. */
const TOMBSTONE = {
  standing: "removed",
  is_latest: 0,
  owner: "",
  bytes: 0,
  record_bytes: 0,
  search: "",
  facts: "",
} as const;

export function listCave(database: Db, id: string, owner: string, isListed: boolean): Promise<string[] | CaveRefusal> {
  return asSoleWriter(database, async (db) => {
    const cave = await findOwnCave(db, id, owner);
    if (typeof cave === "string") return cave;
    const standing = isListed ? "listed" : "unlisted";
    await db.updateTable("caves").set({ standing }).where("family", "=", cave.family).execute();
    const versions = await db.selectFrom("caves").select("id").where("family", "=", cave.family).execute();
    return versions.map(({ id }) => id);
  });
}

export function removeCave(database: Db, id: string): Promise<string[]> {
  return asSoleWriter(database, async (db, ledger) => {
    const cave = await findCave(db, id);
    if (typeof cave === "string") return [];
    const { family } = cave;
    const versions = db.selectFrom("caves").where("family", "=", family);
    const removed = await versions.select(["id", "bytes"]).orderBy("version").execute();
    await db.deleteFrom("cave_files").where("cave", "in", versions.select("serial")).execute();
    await db.updateTable("caves").set(TOMBSTONE).where("family", "=", family).execute();
    await countBytes(db, -removed.reduce((sum, { bytes }) => sum + bytes, 0));
    await beginSweep(db, ledger, { seeks: "runs", family });
    return removed.map(({ id }) => id);
  });
}
