import type { Level } from "#shared/core/level.ts";
import { REMOVED_NAME } from "#shared/net/admin.ts";
import type { Rulings } from "../admin/rulings.ts";
import { BoundedMap } from "../caches/bounded-map.ts";
import { LruCache } from "../caches/lru-cache.ts";
import type { Peers } from "../cluster/peers.ts";
import { HttpError } from "../http/errors.ts";
import type { CaveStore, CavesPage, CavesQuery, StoredCave } from "../store/caves.ts";
import { StoreError } from "../store/store.ts";
import type { JobRunner } from "./job-runner.ts";
import { bytesOfLevel } from "./level-bytes.ts";
import { caveRefusal } from "./refusals.ts";

/** Of levels, and as much again of pictures. */
const MAX_KEPT_BYTES = 16 * 1024 * 1024;

interface ListingChange {
  readonly ids: readonly string[];
  readonly isListed: boolean;
}

/**
 * Published caves as this server shows and plays them. It keeps levels and pictures, which never change, and asks
 * the store each time whether a cave is still there. What it cannot give, it refuses with an HttpError.
 */
export class PublishedCaves {
  private readonly levels = new LruCache<Level>(MAX_KEPT_BYTES, bytesOfLevel);
  private readonly pictures = new LruCache<Uint8Array>(MAX_KEPT_BYTES, (png) => png.length);
  private readonly unlisted = new BoundedMap<boolean>();
  private readonly tellPeers: (change: ListingChange) => Promise<unknown>;

  constructor(
    private readonly store: CaveStore,
    private readonly rulings: Pick<Rulings, "barsName">,
    readonly jobRunner: JobRunner,
    peers: Peers,
  ) {
    this.tellPeers = peers.share("caves.listing", ({ ids, isListed }: ListingChange) => {
      for (const id of ids) this.unlisted.set(id, !isListed);
    });
  }

  async about(id: string): Promise<StoredCave> {
    const cave = await this.store.cave(id);
    if (typeof cave === "string") {
      this.forget(id);
      throw caveRefusal(cave);
    }
    this.unlisted.set(id, !cave.isListed);
    return { ...this.signed(cave), remixOf: cave.remixOf && this.signed(cave.remixOf) };
  }

  async text(id: string): Promise<string> {
    const text = await this.store.caveText(id);
    if (text === undefined) throw caveRefusal("removed");
    return text;
  }

  async page(query: CavesQuery): Promise<CavesPage> {
    const { caves, hasMore } = await this.store.caves(query);
    return { caves: caves.map((cave) => this.signed(cave)), hasMore };
  }

  /** Lists or unlists every version, and tells every server. */
  async setListed(id: string, owner: string, isListed: boolean): Promise<void> {
    const ids = await this.store.listCave(id, owner, isListed);
    if (typeof ids === "string") throw caveRefusal(ids);
    await this.tellPeers({ ids, isListed });
  }

  /** As this server last heard: from `about`, which is asked whenever a room takes the cave up, or from `setListed`. */
  isUnlisted(id: string): boolean {
    return this.unlisted.get(id) ?? false;
  }

  /** One that is at hand. */
  level(id: string): Level | undefined {
    const level = this.levels.get(id);
    return level && this.signed(level);
  }

  /** Its level is then at hand. One that was already stays playable while the store is out of order. */
  async fetchLevel(id: string): Promise<void> {
    try {
      const { name, players } = await this.about(id);
      await this.levels.recall(id, async () => {
        const level = readable(await this.jobRunner.do("read", await this.text(id), name));
        // It may have been removed meanwhile.
        await this.about(id);
        return { ...level, players };
      });
    } catch (error) {
      if (!(error instanceof StoreError && this.levels.get(id))) throw error;
    }
  }

  /** A PNG. If it has to be painted, that is done `inTurn`. */
  async picture(id: string, inTurn: (paint: () => Promise<Uint8Array>) => Promise<Uint8Array>): Promise<Uint8Array> {
    const { name } = await this.about(id);
    const paint = async (): Promise<Uint8Array> =>
      readable(await this.jobRunner.do("paint", await this.text(id), name));
    const recall = (): Promise<Uint8Array> => this.pictures.recall(id, paint);
    return this.pictures.get(id) ? recall() : inTurn(recall);
  }

  forget(id: string): void {
    this.levels.forget(id);
    this.pictures.forget(id);
  }

  /** A barred name is hidden as it goes out, and is back once that is lifted. */
  private signed<Work extends { readonly author: string }>(work: Work): Work {
    return this.rulings.barsName(work.author) ? { ...work, author: REMOVED_NAME } : work;
  }
}

function readable<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new HttpError(422, "This version of Cavemates cannot read that cave.");
  return thing;
}
