// What the store takes and gives of published caves.

import type { CaveListing, Credit, GalleryOrder, PublishedCave } from "#shared/net/caves.ts";

/** With every version. */
export const MAX_PUBLISHED_CAVES = 100_000;
/** Of the storage cap, and as much again for their records. Neither is ever deleted to make room, so they must leave some. */
export const CAVES_SHARE = 0.25;

/** What the server found when it read the level and played its proof. */
export type CaveFacts = Pick<
  PublishedCave,
  "game" | "name" | "author" | "width" | "height" | "quota" | "time" | "players" | "proof"
>;

export interface NewCave {
  readonly id: string;
  readonly facts: CaveFacts;
  readonly text: string;
  /** The text of a replay's file. */
  readonly proof: string;
  readonly publishedAt: string;
  /** The author's private token. Only its hash is kept. */
  readonly owner?: string;
  /** The id of a published cave, or the name and author of a host's level. */
  readonly remixOf?: string | Omit<Credit, "id">;
  readonly versionOf?: string;
}

/** Why the store has nothing to give, or will not do as it is asked. */
export type CaveRefusal = "unknown" | "removed" | "notYours";

export interface Shelved {
  readonly id: string;
  /** What it counts for against the cap: 0 if that text was there already. */
  readonly addedBytes: number;
}

export type StoredCave = Omit<PublishedCave, "url" | "text">;

/** The latest versions: those in the gallery, those of an author, or those that the admin seeks. */
export type CavesQuery = { readonly page: number } & (
  | { readonly order: GalleryOrder; readonly game?: string; readonly players?: number }
  | { readonly owner: string; readonly id?: string }
  | { readonly search: string; readonly id?: string }
);

export interface CavesPage {
  readonly caves: readonly CaveListing[];
  readonly hasMore: boolean;
}

export interface CaveStore {
  /** Rejects with a StoreFullError if there is no room. A text that is there already is kept once. */
  publishCave(cave: NewCave): Promise<Shelved | CaveRefusal>;
  cave(id: string): Promise<StoredCave | CaveRefusal>;
  caveText(id: string): Promise<string | undefined>;
  /** A replay's file, in gzip. */
  gzippedProof(id: string): Promise<Uint8Array | undefined>;
  caves(query: CavesQuery): Promise<CavesPage>;
  /** Lists or unlists every version, and gives their ids. */
  listCave(id: string, owner: string, isListed: boolean): Promise<string[] | CaveRefusal>;
  /** Removes every version, and gives their ids. `sweep` then deletes their runs. */
  removeCave(id: string): Promise<string[]>;
}
