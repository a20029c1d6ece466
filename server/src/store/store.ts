// All that the rest of the server knows of storage.

import type { Replay } from "#shared/core/replay.ts";
import type { Ruling } from "#shared/net/admin.ts";
import type { Ranks, RecordKind, RunListing } from "#shared/net/runs.ts";
import type { CaveStore } from "./caves.ts";

/** The most that `runsOf` and `showcase` give at once. */
export const MAX_LISTED_RUNS = 200;
/** Far longer than any server runs on without hearing that a ruling was lifted. */
export const ENDED_RULING_KEPT_MS = 30 * 24 * 60 * 60 * 1000;

export interface NewRun {
  readonly listing: RunListing;
  readonly replay: Replay;
  /** See `boardOf`. */
  readonly board: string;
  /** The kinds of record that it competes for: none if it is unranked. */
  readonly competesFor: readonly RecordKind[];
  /** The private tokens of the browsers that played. Only their hashes are kept. */
  readonly owners: readonly string[];
}

export interface RecordsQuery {
  readonly board: string;
  readonly by: RecordKind;
  /** Without it, the table of every team size, smallest first. */
  readonly players?: number;
  /** Leaves out the runs with computer teammates. */
  readonly peopleOnly?: boolean;
}

export interface StoredRulings {
  /** With those that have lately ended. */
  readonly rulings: readonly Ruling[];
  /** There is work for `sweep`. */
  readonly isSweeping: boolean;
}

/** A call rejects with a StoreError while the database cannot be had. The next one tries again. */
export interface Store extends CaveStore {
  /** Resolves once the run would survive a crash. Saving a run twice keeps it once. */
  save(run: NewRun): Promise<Ranks>;
  run(id: string): Promise<RunListing | undefined>;
  /** The text of a replay's file. */
  replay(id: string): Promise<string | undefined>;
  /** The same as it is stored, in gzip. */
  gzippedReplay(id: string): Promise<Uint8Array | undefined>;
  /** The best first, and of two equals the earlier. At most RECORD_PLACES for a team size. */
  records(query: RecordsQuery): Promise<RunListing[]>;
  /** The newest first. `before` is the id of the last run on the page before. */
  runsOf(owner: string, limit: number, before?: string): Promise<RunListing[]>;
  /** Runs worth showing to anyone: the holders of first places, the newest first, but none of an unlisted cave. */
  showcase(limit: number): Promise<RunListing[]>;
  /** Says whether there was such a run. `sweep` then fills the last place of each table that it was in. */
  removeRun(id: string): Promise<boolean>;
  rulings(): Promise<StoredRulings>;
  /** Keeps the latest on each subject. A barred name is taken out of runs as they are saved, and out of older ones by `sweep`. */
  saveRulings(rulings: readonly Ruling[], nowMs: number): Promise<void>;
  /** Does a little of the work that takes every run, and says whether there is more. */
  sweep(): Promise<boolean>;
  /** Finishes the writes that are under way. */
  close(): Promise<void>;
}

/** Its message is for the host, and holds no password. */
export class StoreError extends Error {}

/** There is no room for this run or cave, and nothing that may be deleted. Trying again will not help, though others may be saved. */
export class StoreFullError extends StoreError {}

/** A later release has changed the database, so this one must keep out. */
export class NewerDatabaseError extends StoreError {}
