import type { Catalogue, Level } from "#shared/core/level.ts";
import { isCaveId } from "#shared/net/caves.ts";
import { Drafts } from "../caves/drafts.ts";
import type { PublishedCaves } from "../caves/published-caves.ts";
import { GeneratedCaves } from "../endless/generated-caves.ts";
import { findLevelId } from "./catalogue.ts";

/** Today's cave, which is plain `daily`, is made only once. */
const MADE_TO_ORDER = /^(endless|daily\/)/;

/** Every level that a room of this server may play. */
export class Library {
  readonly drafts = new Drafts();
  private readonly generated = new GeneratedCaves();

  constructor(
    readonly catalogue: Catalogue,
    private readonly published?: Pick<PublishedCaves, "level" | "fetchLevel">,
  ) {}

  /** A level that is at hand. */
  get(id: string): Level | undefined {
    return this.catalogue.get(id) ?? this.generated.get(id) ?? this.published?.level(id) ?? this.drafts.get(id);
  }

  /** The ids of the listed levels, in the order that they are played. */
  keys(): Iterable<string> {
    return this.catalogue.keys();
  }

  /** Whether only the store can tell if there is such a level. */
  isForStore(id: string): boolean {
    return isCaveId(id) && !this.catalogue.has(id);
  }

  /** Whether it would have to be made or read first. */
  needsFetching(id: string): boolean {
    return (MADE_TO_ORDER.test(id) || this.isForStore(id)) && !this.get(id);
  }

  /** The id of the level that someone asked for, which is then at hand. An endless or daily cave is made first, and a published one fetched. */
  async find(wanted: string): Promise<string | undefined> {
    if (this.published && this.isForStore(wanted)) return this.published.fetchLevel(wanted).then(() => wanted);
    if (this.drafts.get(wanted)) return wanted;
    return findLevelId(this.catalogue, wanted) ?? this.generated.find(wanted);
  }
}
