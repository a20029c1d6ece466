import type { Level } from "#shared/core/level.ts";
import { parseLevels } from "#shared/games/games.ts";
import { listLevels } from "#shared/net/listing.ts";
import type { LevelListing } from "#shared/net/protocol.ts";
import { api } from "../api.ts";

const SHIPPED = import.meta.glob<string>("../../../levels/**/*.txt", { query: "?raw", import: "default", eager: true });

/** The levels to practise: the shipped ones, which are part of the page, and the host's while it can be reached. */
export class Shelf {
  /** Those that are at hand. */
  readonly levels = new Map<string, Level>();
  readonly firstId: string;
  private listings: readonly LevelListing[];

  constructor() {
    for (const [path, text] of Object.entries(SHIPPED)) this.add(path.replace(/^.*?levels\/|\.txt$/g, ""), "", text);
    this.listings = listLevels(this.levels);
    this.firstId = this.listings[0].id;
  }

  async list(): Promise<readonly LevelListing[]> {
    this.listings = await api<LevelListing[]>("levels").catch(() => this.listings);
    return this.listings;
  }

  idAfter(id: string): string | undefined {
    return this.listings.at(this.listings.findIndex((listing) => listing.id === id) + 1)?.id;
  }

  /** Says whether the level is now at hand. */
  async fetch(id: string): Promise<boolean> {
    if (this.levels.has(id)) return true;
    const route = `levels/${id.split("/").map(encodeURIComponent).join("/")}`;
    const file = await api<{ name: string; text: string }>(route).catch(() => undefined);
    if (file) this.add(id, file.name, file.text);
    return this.levels.has(id);
  }

  private add(id: string, name: string, text: string): void {
    const [{ level }] = parseLevels(text, name);
    if (level) this.levels.set(id, level);
  }
}
