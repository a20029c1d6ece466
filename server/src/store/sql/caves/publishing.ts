// One cave, published in one transaction.

import { gzipSync } from "node:zlib";
import { CAVES_SHARE, type CaveRefusal, MAX_PUBLISHED_CAVES, type NewCave, type Shelved } from "../../caves.ts";
import { formatSize } from "../../size.ts";
import { StoreFullError } from "../../store.ts";
import { foldName } from "../../subjects.ts";
import { makeSpace } from "../eviction.ts";
import { digestOf } from "../keys.ts";
import { asSoleWriter, type Ledger } from "../ledger.ts";
import type { Db } from "../tables.ts";
import { type CaveRow, factsOf, findCave, findOwnCave, latestOf, type StoredFacts } from "./rows.ts";

/** What a cave takes beside its files and facts: rows, indexes and slack. */
const CAVE_OVERHEAD_BYTES = 700;

export function publishCave(database: Db, cave: NewCave, maxBytes: number): Promise<Shelved | CaveRefusal> {
  const { id, facts, owner, versionOf, publishedAt } = cave;
  const files = { text: gzipSync(cave.text), proof: gzipSync(cave.proof) };
  const digest = digestOf(tidied(cave.text));

  return asSoleWriter(database, async (db, ledger) => {
    const earlier = versionOf === undefined ? undefined : await findOwnCave(db, versionOf, owner);
    if (typeof earlier === "string") return earlier;
    const before = earlier && (await latestOf(db, earlier));

    const twins = db.selectFrom("caves").selectAll().where("digest", "=", digest);
    const twin = await twins.orderBy("serial", "desc").limit(1).executeTakeFirst();
    if (twin?.standing === "removed") return "removed";
    const goesBack = twin?.family === before?.family && !twin?.is_latest;
    if (twin && !goesBack) return { id: twin.id, addedBytes: 0 };

    const remixOf = (before && factsOf(before).remixOf) ?? (await originalOf(db, cave));
    const stored = JSON.stringify({ ...facts, publishedAt, remixOf } satisfies StoredFacts);
    const bytes = files.text.length + files.proof.length + Buffer.byteLength(stored) + CAVE_OVERHEAD_BYTES;
    await findSpace(db, ledger, bytes, maxBytes);

    const serial = ledger.last_serial;
    const row: CaveRow = {
      serial,
      id,
      family: before?.family ?? serial,
      version: (before?.version ?? 0) + 1,
      is_latest: 1,
      standing: before?.standing ?? "listed",
      digest,
      owner: owner === undefined ? "" : digestOf(owner),
      game: facts.game,
      min_players: facts.players.min,
      max_players: facts.players.max,
      plays: 0,
      clears: 0,
      bytes,
      record_bytes: 0,
      search: `${foldName(facts.name)} ${foldName(facts.author)}`,
      facts: stored,
    };
    if (before) await db.updateTable("caves").set({ is_latest: 0 }).where("serial", "=", before.serial).execute();
    await db.insertInto("caves").values(row).execute();
    await db
      .insertInto("cave_files")
      .values({ cave: serial, ...files })
      .execute();
    return { id, addedBytes: bytes };
  });
}

/** Line by line: a pattern for blanks before a line's end would take seconds over a long run of them. */
function tidied(text: string): string {
  const lines = text.split(/[\r\n]/).map((line) => line.trimEnd());
  return lines.filter(Boolean).join("\n").trim();
}

async function originalOf(db: Db, { remixOf }: NewCave): Promise<NewCave["remixOf"]> {
  return typeof remixOf === "string" && (await findCave(db, remixOf)) === "unknown" ? undefined : remixOf;
}

async function findSpace(db: Db, ledger: Ledger, bytes: number, maxBytes: number): Promise<void> {
  const held = await db
    .selectFrom("caves")
    .select(({ fn }) => [fn.countAll<number>().as("count"), fn.sum("bytes").as("bytes")])
    .where("standing", "!=", "removed")
    .executeTakeFirstOrThrow();
  if (held.count >= MAX_PUBLISHED_CAVES) {
    throw new StoreFullError(`There are ${MAX_PUBLISHED_CAVES} published caves, and no more are taken. Remove some.`);
  }
  if (Number(held.bytes) + bytes > CAVES_SHARE * maxBytes || !(await makeSpace(db, ledger, bytes, maxBytes))) {
    throw new StoreFullError(
      `No more caves can be published under the storage cap of ${formatSize(maxBytes)}. Raise --max-storage.`,
    );
  }
}
