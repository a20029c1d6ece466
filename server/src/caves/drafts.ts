import { randomBytes } from "node:crypto";
import type { Level } from "#shared/core/level.ts";
import { DRAFT_ID_PREFIX } from "#shared/games/draft-ids.ts";
import { LruCache } from "../caches/lru-cache.ts";
import { bytesOfLevel } from "./level-bytes.ts";

const MAX_KEPT_BYTES = 8 * 1024 * 1024;
/** The id is all that keeps a draft's text from strangers. */
const ID_BYTES = 12;

/** The drafts that rooms were opened on last. A room holds on to its own. */
export class Drafts {
  private readonly levels = new LruCache<Level>(MAX_KEPT_BYTES, bytesOfLevel);

  get(id: string): Level | undefined {
    return this.levels.get(id);
  }

  /** Gives its id. */
  keep(level: Level): string {
    const id = DRAFT_ID_PREFIX + randomBytes(ID_BYTES).toString("hex");
    this.levels.keep(id, level);
    return id;
  }
}
