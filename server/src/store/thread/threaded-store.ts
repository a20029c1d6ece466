import type { Ruling } from "#shared/net/admin.ts";
import type { Ranks, RunListing } from "#shared/net/runs.ts";
import { STORE_THREAD } from "../../paths.ts";
import { UserError } from "../../user-error.ts";
import type { CaveRefusal, CavesPage, CavesQuery, NewCave, Shelved, StoredCave } from "../caves.ts";
import { describeLocation } from "../location.ts";
import type { StoreSettings } from "../sql/sql-store.ts";
import {
  NewerDatabaseError,
  type NewRun,
  type RecordsQuery,
  type Store,
  type StoredRulings,
  StoreError,
  StoreFullError,
} from "../store.ts";
import { Channel } from "./channel.ts";
import type { Answer, Calls, Method } from "./messages.ts";
import { Outage } from "./outage.ts";
import { packRun } from "./packed-run.ts";

/** Of saves, and as many again of reads, so that no crowd of readers keeps a run from being saved. */
export const MAX_CALLS_IN_FLIGHT = 256;
/** Longer than the thread's own deadlines, which know more about what went wrong. */
const THREAD_PATIENCE_MS = 15_000;

export interface ThreadOptions {
  readonly tellHost: (message: string) => void;
  readonly threadFile?: string;
  readonly threadPatienceMs?: number;
}

/** The store as a server uses it: a SqlStore on another thread. */
export class ThreadedStore implements Store {
  private readonly channel: Channel;
  private readonly outage: Outage;
  private readonly saves = new Set<Promise<unknown>>();
  private readonly reads = new Set<Promise<unknown>>();
  private isClosed = false;

  /** Refuses a newer database. With any other trouble it warns, and keeps trying. */
  static async open(settings: StoreSettings, options: ThreadOptions): Promise<ThreadedStore> {
    const store = new ThreadedStore(settings, options);
    try {
      await store.channel.call("check", []);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      if (error instanceof NewerDatabaseError) {
        await store.close();
        throw new UserError(`Cannot use ${describeLocation(settings.location)}: ${error.message}.`);
      }
      store.outage.begin(error.message, false);
    }
    return store;
  }

  private constructor(settings: StoreSettings, options: ThreadOptions) {
    const { tellHost, threadFile = STORE_THREAD, threadPatienceMs = THREAD_PATIENCE_MS } = options;
    let hasSaidFull = false;
    this.channel = new Channel(threadFile, settings, threadPatienceMs, (message) => {
      if (!hasSaidFull) tellHost(message);
      hasSaidFull = true;
    });
    this.outage = new Outage(describeLocation(settings.location), tellHost, () => this.channel.call("check", []));
  }

  save(run: NewRun): Promise<Ranks> {
    return this.admit(this.saves, async () => {
      const packed = await packRun(run);
      const ranks = await this.channel.call("save", [packed], [packed.inputs.buffer]);
      this.outage.end();
      return ranks;
    });
  }

  run(id: string): Promise<RunListing | undefined> {
    return this.read("run", id);
  }

  replay(id: string): Promise<string | undefined> {
    return this.read("replay", id);
  }

  gzippedReplay(id: string): Promise<Uint8Array | undefined> {
    return this.read("gzippedReplay", id);
  }

  records(query: RecordsQuery): Promise<RunListing[]> {
    return this.read("records", query);
  }

  runsOf(owner: string, limit: number, before?: string): Promise<RunListing[]> {
    return this.read("runsOf", owner, limit, before);
  }

  showcase(limit: number): Promise<RunListing[]> {
    return this.read("showcase", limit);
  }

  removeRun(id: string): Promise<boolean> {
    return this.write("removeRun", id);
  }

  rulings(): Promise<StoredRulings> {
    return this.read("rulings");
  }

  saveRulings(rulings: readonly Ruling[], nowMs: number): Promise<void> {
    return this.write("saveRulings", rulings, nowMs);
  }

  sweep(): Promise<boolean> {
    return this.write("sweep");
  }

  publishCave(cave: NewCave): Promise<Shelved | CaveRefusal> {
    return this.write("publishCave", cave);
  }

  cave(id: string): Promise<StoredCave | CaveRefusal> {
    return this.read("cave", id);
  }

  caveText(id: string): Promise<string | undefined> {
    return this.read("caveText", id);
  }

  gzippedProof(id: string): Promise<Uint8Array | undefined> {
    return this.read("gzippedProof", id);
  }

  caves(query: CavesQuery): Promise<CavesPage> {
    return this.read("caves", query);
  }

  listCave(id: string, owner: string, isListed: boolean): Promise<string[] | CaveRefusal> {
    return this.write("listCave", id, owner, isListed);
  }

  removeCave(id: string): Promise<string[]> {
    return this.write("removeCave", id);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled(this.saves);
    this.outage.forget();
    await this.channel.hangUp();
  }

  private read<M extends Method>(method: M, ...args: Parameters<Calls[M]>): Promise<Answer<M>> {
    return this.admit(this.reads, () => this.channel.call(method, args));
  }

  private write<M extends Method>(method: M, ...args: Parameters<Calls[M]>): Promise<Answer<M>> {
    return this.admit(this.saves, async (): Promise<Answer<M>> => {
      const answer = await this.channel.call(method, args);
      this.outage.end();
      return answer;
    });
  }

  private async admit<T>(inFlight: Set<Promise<unknown>>, begin: () => Promise<T>): Promise<T> {
    if (this.isClosed) throw new StoreError("it is closed");
    if (inFlight.size >= MAX_CALLS_IN_FLIGHT) throw new StoreError(`it has ${MAX_CALLS_IN_FLIGHT} calls waiting`);
    const call = begin();
    inFlight.add(call);
    try {
      return await call;
    } catch (error) {
      const isOutage = error instanceof StoreError && !(error instanceof StoreFullError) && !this.isClosed;
      if (isOutage) this.outage.begin(error.message, inFlight === this.saves);
      throw error;
    } finally {
      inFlight.delete(call);
    }
  }
}
