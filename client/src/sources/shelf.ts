import type { Level } from "#shared/core/level.ts";
import { parseLevels } from "#shared/games/games.ts";
import { listLevels } from "#shared/net/listing.ts";
import type { LevelListing } from "#shared/net/protocol.ts";
import { api } from "../api.ts";
import { bestScores } from "../progress.ts";

const SHIPPED = import.meta.glob<string>("../../../levels/**/*.txt", { query: "?raw", import: "default", eager: true });

/** The levels that this page knows of: the shipped ones, which are part of it, and the host's while it can be reached. */
class Shelf {
  /** Those that are at hand. */
  readonly levels = new Map<string, Level>();
  listings: readonly LevelListing[];
  private readonly shippedIds: readonly string[];

  constructor() {
    for (const [path, text] of Object.entries(SHIPPED)) this.add(path.replace(/^.*?levels\/|\.txt$/g, ""), "", text);
    this.listings = listLevels(this.levels);
    this.shippedIds = [...this.levels.keys()];
  }

  /** Brings `listings` up to date, and says whether the server answered. */
  async refresh(): Promise<boolean> {
    const listings = await api<LevelListing[]>("levels").catch(() => undefined);
    this.listings = listings ?? this.listings;
    return listings !== undefined;
  }

  /** The shipped level to go on with. */
  firstUnclearedId(): string {
    const cleared = bestScores();
    return this.shippedIds.find((id) => !cleared.has(id)) ?? this.shippedIds[0];
  }

  idAfter(id: string): string | undefined {
    return this.listings.at(this.listings.findIndex((listing) => listing.id === id) + 1)?.id;
  }

  async fetch(id: string): Promise<Level | undefined> {
    if (!this.isAtHand(id)) {
      const route = `levels/${id.split("/").map(encodeURIComponent).join("/")}`;
      const file = await api<{ name: string; text: string }>(route).catch(() => undefined);
      if (file) this.add(id, file.name, file.text);
    }
    return this.levels.get(id);
  }

  /** A host may have put a level of their own in the place of a shipped one. */
  private isAtHand(id: string): boolean {
    const [level, listing] = [this.levels.get(id), this.listings.find((each) => each.id === id)];
    const isAsListed =
      level?.name === listing?.name && level?.quota === listing?.quota && level?.time === listing?.time;
    return level !== undefined && isAsListed;
  }

  private add(id: string, name: string, text: string): void {
    const [{ level }] = parseLevels(text, name);
    if (level) this.levels.set(id, level);
  }
}

export const shelf = new Shelf();
