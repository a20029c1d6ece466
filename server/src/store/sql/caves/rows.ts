// Finding a cave's row, and what is in it.

import type { CaveListing } from "#shared/net/caves.ts";
import type { CaveFacts, CaveRefusal, NewCave } from "../../caves.ts";
import { digestOf, keyOf } from "../keys.ts";
import type { Db, Tables } from "../tables.ts";

export type CaveRow = Tables["caves"];
export type StoredFacts = CaveFacts & Pick<NewCave, "publishedAt" | "remixOf">;

export async function findCave(db: Db, id: string): Promise<CaveRow | CaveRefusal> {
  const row = await db.selectFrom("caves").selectAll().where("id", "=", keyOf(id)).executeTakeFirst();
  return row?.standing === "removed" ? "removed" : (row ?? "unknown");
}

/** A cave that was published with no token is nobody's. */
export async function findOwnCave(db: Db, id: string, owner?: string): Promise<CaveRow | CaveRefusal> {
  const row = await findCave(db, id);
  return typeof row === "string" || (owner !== undefined && row.owner === digestOf(owner)) ? row : "notYours";
}

export function latestOf(db: Db, { family }: CaveRow): Promise<CaveRow> {
  const versions = db.selectFrom("caves").selectAll().where("family", "=", family);
  return versions.orderBy("version", "desc").limit(1).executeTakeFirstOrThrow();
}

export function factsOf({ facts }: CaveRow): StoredFacts {
  return JSON.parse(facts);
}

export function listingOf(row: CaveRow): CaveListing {
  const { id, version, plays, clears, standing } = row;
  const { proof: _proof, remixOf: _remixOf, ...facts } = factsOf(row);
  return { id, ...facts, version, plays, clears, isListed: standing === "listed" };
}
