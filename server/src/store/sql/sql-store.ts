import { gunzipSync } from "node:zlib";
import type { Ruling } from "#shared/net/admin.ts";
import type { Ranks, RunListing } from "#shared/net/runs.ts";
import type { CaveRefusal, CavesPage, CavesQuery, NewCave, Shelved, StoredCave } from "../caves.ts";
import type { Location } from "../location.ts";
import { checkFormat } from "../migrations/migrations.ts";
import { DEFAULT_MAX_STORAGE_BYTES } from "../size.ts";
import {
  type NewRun,
  type RecordsQuery,
  type Store,
  type StoredRulings,
  StoreError,
  StoreFullError,
} from "../store.ts";
import { publishCave } from "./caves/publishing.ts";
import { readCave, readCaveFile, readCaves, readCaveText } from "./caves/reading.ts";
import { listCave, removeCave } from "./caves/standing.ts";
import { Connection } from "./connection.ts";
import { PATIENCE_MS } from "./database.ts";
import { readGzippedReplay, readRecords, readRun, readRunsOf, readShowcase } from "./reading.ts";
import { removeRun } from "./removing.ts";
import { readRulings, saveRulings } from "./rulings.ts";
import { fullMessage, saveRun } from "./saving.ts";
import { sweepStretch } from "./sweeps.ts";
import type { Db } from "./tables.ts";

export interface StoreSettings {
  readonly location: Location;
  readonly maxBytes?: number;
  readonly patienceMs?: number;
}

/** The store on the caller's own thread, which SQLite blocks. A server uses it through a ThreadedStore. */
export class SqlStore implements Store {
  private readonly connection: Connection;
  private readonly maxBytes: number;
  private lastWrite: Promise<unknown> = Promise.resolve();
  private lastFailure: unknown;

  constructor(
    { location, maxBytes = DEFAULT_MAX_STORAGE_BYTES, patienceMs = PATIENCE_MS }: StoreSettings,
    private readonly onFull: (message: string) => void = () => {},
  ) {
    this.connection = new Connection(location, patienceMs);
    this.maxBytes = maxBytes;
  }

  /** Connects and migrates now, rather than at the first call. */
  async check(): Promise<void> {
    await this.connection.use(checkFormat);
  }

  async save(run: NewRun): Promise<Ranks> {
    const { ranks, isOverCap } = await this.write((db) => saveRun(db, run, this.maxBytes));
    if (isOverCap) this.onFull(fullMessage(this.maxBytes));
    return ranks;
  }

  run(id: string): Promise<RunListing | undefined> {
    return this.connection.use((db) => readRun(db, id));
  }

  async replay(id: string): Promise<string | undefined> {
    const gzipped = await this.gzippedReplay(id);
    try {
      return gzipped && gunzipSync(gzipped).toString();
    } catch {
      throw new StoreError("a replay in it is damaged");
    }
  }

  gzippedReplay(id: string): Promise<Uint8Array | undefined> {
    return this.connection.use((db) => readGzippedReplay(db, id));
  }

  records(query: RecordsQuery): Promise<RunListing[]> {
    return this.connection.use((db) => readRecords(db, query));
  }

  runsOf(owner: string, limit: number, before?: string): Promise<RunListing[]> {
    return this.connection.use((db) => readRunsOf(db, owner, limit, before));
  }

  showcase(limit: number): Promise<RunListing[]> {
    return this.connection.use((db) => readShowcase(db, limit));
  }

  removeRun(id: string): Promise<boolean> {
    return this.write((db) => removeRun(db, id));
  }

  rulings(): Promise<StoredRulings> {
    return this.connection.use(readRulings);
  }

  saveRulings(rulings: readonly Ruling[], nowMs: number): Promise<void> {
    return this.write((db) => saveRulings(db, rulings, nowMs));
  }

  sweep(): Promise<boolean> {
    return this.write(sweepStretch);
  }

  publishCave(cave: NewCave): Promise<Shelved | CaveRefusal> {
    return this.write((db) => publishCave(db, cave, this.maxBytes));
  }

  cave(id: string): Promise<StoredCave | CaveRefusal> {
    return this.connection.use((db) => readCave(db, id));
  }

  caveText(id: string): Promise<string | undefined> {
    return this.connection.use((db) => readCaveText(db, id));
  }

  gzippedProof(id: string): Promise<Uint8Array | undefined> {
    return this.connection.use((db) => readCaveFile(db, id, "proof"));
  }

  caves(query: CavesQuery): Promise<CavesPage> {
    return this.connection.use((db) => readCaves(db, query));
  }

  listCave(id: string, owner: string, isListed: boolean): Promise<string[] | CaveRefusal> {
    return this.write((db) => listCave(db, id, owner, isListed));
  }

  removeCave(id: string): Promise<string[]> {
    return this.write((db) => removeCave(db, id));
  }

  async close(): Promise<void> {
    await this.lastWrite;
    await this.connection.close();
  }

  /** One at a time, which leaves connections for reading. Those that wait behind a failure share it. */
  private write<T>(work: (db: Db) => Promise<T>): Promise<T> {
    const failureBefore = this.lastFailure;
    const writing = this.lastWrite.then(() => {
      if (this.lastFailure !== failureBefore) throw this.lastFailure;
      return this.writeNow(work);
    });
    this.lastWrite = writing.catch(() => {});
    return writing;
  }

  private async writeNow<T>(work: (db: Db) => Promise<T>): Promise<T> {
    try {
      return await this.connection.use(work);
    } catch (error) {
      if (error instanceof StoreFullError) this.onFull(error.message);
      else this.lastFailure = error;
      throw error;
    }
  }
}
