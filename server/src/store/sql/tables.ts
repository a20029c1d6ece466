// The tables as the latest migration leaves them. There are no booleans, because binding one aborts libsql.

import type { Kysely } from "kysely";
import type { Ruling } from "#shared/net/admin.ts";
import type { RecordKind } from "#shared/net/runs.ts";

/** Under the cap, the lowest goes first. */
export const Worth = { unranked: 0, ranked: 1, record: 2 } as const;

export interface Tables {
  /** One row. Every writer updates it first, which makes writers take turns, in however many processes. */
  ledger: { id: number; last_serial: number; bytes: number };
  runs: {
    serial: number;
    id: string;
    board: string;
    played_at_ms: number;
    worth: number;
    /** What it counts for against the cap. */
    bytes: number;
    time_rank: number;
    score_rank: number;
    /** JSON, whose escapes carry the characters that a database would refuse or change. */
    listing: string;
    /** The file, in gzip. */
    replay: Uint8Array;
  };
  /** Only the top of each table of records, so reading one costs the same however many runs there are. */
  places: {
    board: string;
    kind: RecordKind;
    people_only: number;
    players: number;
    place: number;
    run: number;
    /** Lower is better: the ticks, or minus the score. */
    mark: number;
    played_at_ms: number;
  };
  owners: { run: number; owner: string; played_at_ms: number };
  rulings: {
    subject: string;
    kind: Ruling["kind"];
    text: string;
    note: string;
    made_at_ms: number;
    ends_at_ms: number;
  };
  /** `task` is JSON. The runs whose serial numbers are less than `below` are still to do. */
  sweeps: { task: string; below: number };
  /** A row for each version of a published cave. */
  caves: {
    serial: number;
    id: string;
    /** The serial number of its first version. */
    family: number;
    version: number;
    is_latest: number;
    /** The same in all of a family. */
    standing: "listed" | "unlisted" | "removed";
    /** Of its text, whatever the ends of its lines. */
    digest: string;
    /** A hash, or empty. */
    owner: string;
    game: string;
    min_players: number;
    max_players: number;
    plays: number;
    clears: number;
    bytes: number;
    /** Of every run that has taken a place on it. */
    record_bytes: number;
    /** Its name and author, folded. */
    search: string;
    /** JSON. */
    facts: string;
  };
  /** Both in gzip, and apart from `caves` so that its rows stay small. */
  cave_files: { cave: number; text: Uint8Array; proof: Uint8Array };
  cave_runs: { run: number; family: number };
}

export type Db = Kysely<Tables>;

/** What a backup copies, in this order. */
export const PRIMARY_KEYS: { readonly [Table in keyof Tables]: readonly (keyof Tables[Table] & string)[] } = {
  ledger: ["id"],
  runs: ["serial"],
  places: ["board", "kind", "people_only", "players", "place"],
  owners: ["run", "owner"],
  rulings: ["subject"],
  sweeps: ["task"],
  caves: ["serial"],
  cave_files: ["cave"],
  cave_runs: ["run"],
};
