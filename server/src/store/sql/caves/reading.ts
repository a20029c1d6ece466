import { gunzipSync } from "node:zlib";
import { sql } from "kysely";
import { toOneLine } from "#shared/core/plain-text.ts";
import { CAVES_A_PAGE, type Credit } from "#shared/net/caves.ts";
import type { CaveRefusal, CavesPage, CavesQuery, NewCave, StoredCave } from "../../caves.ts";
import { foldName } from "../../subjects.ts";
import { digestOf, keyOf } from "../keys.ts";
import type { Db } from "../tables.ts";
import { factsOf, findCave, latestOf, listingOf } from "./rows.ts";

export async function readCave(db: Db, id: string): Promise<StoredCave | CaveRefusal> {
  const row = await findCave(db, id);
  if (typeof row === "string") return row;
  const { proof, remixOf } = factsOf(row);
  const latest = row.is_latest ? undefined : (await latestOf(db, row)).id;
  return { ...listingOf(row), proof, remixOf: await creditTo(db, remixOf), latest };
}

/** It is looked up each time, so that a remix gives away no original that was since unlisted or removed. */
async function creditTo(db: Db, original: NewCave["remixOf"]): Promise<Credit | undefined> {
  if (typeof original !== "string") return original;
  const row = await findCave(db, original);
  if (typeof row === "string") return { name: "", author: "" };
  const { id, name, author, isListed } = listingOf(row);
  return { ...(isListed && { id }), name, author };
}

export async function readCaveText(db: Db, id: string): Promise<string | undefined> {
  const gzipped = await readCaveFile(db, id, "text");
  return gzipped && gunzipSync(gzipped).toString();
}

export async function readCaveFile(db: Db, id: string, file: "text" | "proof"): Promise<Uint8Array | undefined> {
  const files = db.selectFrom("caves").innerJoin("cave_files", "cave", "serial");
  return (await files.select(file).where("id", "=", keyOf(id)).executeTakeFirst())?.[file];
}

export async function readCaves(db: Db, query: CavesQuery): Promise<CavesPage> {
  let caves = db.selectFrom("caves").selectAll().where("is_latest", "=", 1);
  if ("order" in query) {
    const { order, game, players } = query;
    caves = caves.where("standing", "=", "listed");
    if (game !== undefined) caves = caves.where("game", "=", keyOf(game));
    if (players !== undefined) caves = caves.where("min_players", "<=", players).where("max_players", ">=", players);
    if (order === "played") caves = caves.orderBy("plays", "desc");
  } else {
    const { id } = query;
    if ("owner" in query) caves = caves.where("owner", "=", digestOf(query.owner));
    else if (id === undefined) caves = caves.where(sql<boolean>`search like ${patternFor(query.search)} escape '!'`);
    if (id !== undefined) {
      caves = caves.where("family", "=", db.selectFrom("caves").select("family").where("id", "=", keyOf(id)));
    }
  }
  const rows = await caves
    .orderBy("serial", "desc")
    .limit(CAVES_A_PAGE + 1)
    .offset((query.page - 1) * CAVES_A_PAGE)
    .execute();
  return { caves: rows.slice(0, CAVES_A_PAGE).map(listingOf), hasMore: rows.length > CAVES_A_PAGE };
}

function patternFor(search: string): string {
  return `%${foldName(toOneLine(search)).replace(/[!%_]/g, "!$&")}%`;
}
