// Takes barred names out of runs: those that are being saved, and those that are stored.

import { gunzipSync, gzipSync } from "node:zlib";
import { REMOVED_NAME } from "#shared/net/admin.ts";
import type { RunListing } from "#shared/net/runs.ts";
import { subjectOf } from "../subjects.ts";
import { keyOf } from "./keys.ts";
import { countBytes } from "./ledger.ts";
import type { Db, Tables } from "./tables.ts";

type Crew = readonly { readonly name: string }[];
type Content = Pick<Tables["runs"], "listing" | "replay">;

/** A replay's file has one field a line, so its inputs need not be parsed, and stay byte for byte. */
const CREW_LINE = '\n  "crew": ';
const NAMES_A_QUERY = 500;
const RUNS_A_STRETCH = 200;
/** Compressed. Long replays make a short stretch. */
const BYTES_A_STRETCH = 400_000;

export function sizeOf({ listing, replay }: Content): number {
  return replay.length + Buffer.byteLength(listing);
}

/** Those of the names that are barred, as they were written. A name is barred until that is lifted. */
export async function findBarred(db: Db, crew: Crew): Promise<Set<string>> {
  const names = [...new Set(crew.map(({ name }) => name))];
  const subjects = names.map((text) => keyOf(subjectOf({ kind: "name", text })));
  const barred = new Set<string>();
  for (let from = 0; from < subjects.length; from += NAMES_A_QUERY) {
    const rows = await db
      .selectFrom("rulings")
      .select("subject")
      .where("subject", "in", padded(subjects.slice(from, from + NAMES_A_QUERY)))
      .where("ends_at_ms", ">", 0)
      .execute();
    for (const { subject } of rows) barred.add(subject);
  }
  return new Set(names.filter((name, index) => name !== REMOVED_NAME && barred.has(subjects[index])));
}

export function withoutNames(content: Content, barred: ReadonlySet<string>): Content {
  if (barred.size === 0) return content;
  const renamed = (crew: Crew): Crew =>
    crew.map((entry) => (barred.has(entry.name) ? { ...entry, name: REMOVED_NAME } : entry));
  const listing: RunListing = JSON.parse(content.listing);
  const file = openAtCrew(content.replay);
  return {
    listing: JSON.stringify({ ...listing, crew: renamed(listing.crew) }),
    replay: file
      ? gzipSync(Buffer.concat([file.before, Buffer.from(JSON.stringify(renamed(file.crew))), file.after]))
      : content.replay,
  };
}

/** Goes through the newest few runs below a serial number, and gives the last of them: nothing if there were none. */
export async function renameStretch(db: Db, below: number): Promise<number | undefined> {
  const stretch = db.selectFrom("runs").where("serial", "<", below).orderBy("serial", "desc");
  let [lowest, bytes] = [below, 0];
  for (const run of await stretch.select(["serial", "bytes"]).limit(RUNS_A_STRETCH).execute()) {
    if (bytes < BYTES_A_STRETCH) [lowest, bytes] = [run.serial, bytes + run.bytes];
  }
  if (lowest === below) return undefined;

  const runs = await stretch.select(["serial", "bytes", "listing", "replay"]).where("serial", ">=", lowest).execute();
  const crews = runs.map(crewOf);
  const barred = await findBarred(db, crews.flat());
  let addedBytes = 0;
  for (const run of runs.filter((_, index) => crews[index].some(({ name }) => barred.has(name)))) {
    const content = withoutNames(run, barred);
    const growth = sizeOf(content) - sizeOf(run);
    await db
      .updateTable("runs")
      .set({ ...content, bytes: run.bytes + growth })
      .where("serial", "=", run.serial)
      .execute();
    addedBytes += growth;
  }
  await countBytes(db, addedBytes);
  return lowest;
}

/** A replay names more than its listing does: latecomers, and the crew of a round that was taken over. */
function crewOf({ listing, replay }: Content): Crew {
  try {
    return [...(JSON.parse(listing) as RunListing).crew, ...(openAtCrew(replay)?.crew ?? [])];
  } catch {
    // A damaged run must not hold up those behind it.
    return [];
  }
}

/** Nothing for a replay that names nobody, or is damaged. */
function openAtCrew(replay: Uint8Array): { before: Buffer; crew: Crew; after: Buffer } | undefined {
  try {
    const file = gunzipSync(replay);
    const line = file.lastIndexOf(CREW_LINE);
    if (line < 0) return undefined;
    const start = line + CREW_LINE.length;
    const end = file.lastIndexOf("]", file.indexOf("\n", start)) + 1;
    const crew = JSON.parse(file.toString("utf8", start, end));
    return { before: file.subarray(0, start), crew, after: file.subarray(end) };
  } catch {
    return undefined;
  }
}

/** To a power of two, since each length of list is another statement for SQLite to keep. */
function padded(list: readonly string[]): string[] {
  return Array.from({ length: 2 ** Math.ceil(Math.log2(list.length)) }, (_, index) => list[index] ?? list[0]);
}
