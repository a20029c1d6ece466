import { within } from "../deadline.ts";
import type { Location } from "../location.ts";
import { StoreError, StoreFullError } from "../store.ts";
import { type Database, openDatabase } from "./database.ts";
import { asStoreError } from "./failure.ts";
import type { Db } from "./tables.ts";

/** Once the database is known to be lost, nobody waits long to hear that it still is. */
const LOST_PATIENCE_MS = 1000;
const MIGRATION_PATIENCE_MS = 30 * 60_000;

/** A database that is opened and migrated when it is needed, and again after it has been lost. */
export class Connection {
  private opening: Promise<Database> | undefined;
  /** Kept for the next try, after a migration has failed. */
  private unmigrated: Database | undefined;
  private isLost = false;
  private isClosed = false;

  constructor(
    private readonly location: Location,
    private readonly patienceMs: number,
  ) {}

  /** Rejects only with a StoreError. */
  async use<T>(work: (db: Db) => Promise<T>): Promise<T> {
    if (this.isClosed) throw new StoreError("it is closed");
    this.opening ??= this.open();
    const { opening } = this;
    const database = await within(this.isLost ? Math.min(LOST_PATIENCE_MS, this.patienceMs) : this.patienceMs, opening);
    try {
      database.checkInPlace();
      const result = await within(this.patienceMs, work(database.db));
      database.checkInPlace();
      return result;
    } catch (error) {
      const isSound = error instanceof StoreFullError || database.survives(error);
      if (!isSound && this.opening === opening) {
        this.forget();
        void database.close();
      }
      throw asStoreError(error);
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const { opening } = this;
    this.forget();
    await this.unmigrated?.close();
    this.unmigrated = undefined;
    if (!opening) return;
    const closing = opening.then((database) => database.close());
    await within(LOST_PATIENCE_MS, closing).catch(() => {});
  }

  private async open(): Promise<Database> {
    let database = this.unmigrated;
    this.unmigrated = undefined;
    try {
      database ??= await openDatabase(this.location, this.patienceMs);
      database.checkInPlace();
      if (database.format !== "current") await within(MIGRATION_PATIENCE_MS, database.migrate());
      this.isLost = false;
      return database;
    } catch (error) {
      if (database?.survives(error)) this.unmigrated = database;
      else await database?.close();
      this.forget();
      throw asStoreError(error);
    }
  }

  private forget(): void {
    this.opening = undefined;
    this.isLost = true;
  }
}
