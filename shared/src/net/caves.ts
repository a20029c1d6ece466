// Published caves, as the routes give them. A maze is published in the same way, and counts as a cave here.

import type { Range } from "../core/level.ts";

/** It has no vowels, so it spells nothing, and is not mistaken for the id of a host's level. */
export const CAVE_ID_ALPHABET = "23456789bcdfghjkmnpqrstvwxz";
export const CAVE_ID_LENGTH = 10;
const CAVE_ID = new RegExp(`^[${CAVE_ID_ALPHABET}]{${CAVE_ID_LENGTH}}$`);

/** Of a level's text that is sent to be published or played. The largest map is half of it. */
export const MAX_SENT_LEVEL_BYTES = 128 * 1024;
export const CAVES_A_PAGE = 24;

export const GALLERY_ORDERS = ["new", "played"] as const;
export type GalleryOrder = (typeof GALLERY_ORDERS)[number];

/** A cave's id is also its id as a level: for rooms, for records and for GET /api/levels/ID. */
export function isCaveId(id: string): boolean {
  return CAVE_ID.test(id);
}

/** In GET /api/caves?order=&game=&players=&page=, which answers with a `GalleryPage`. */
export interface CaveListing {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  /** May be empty. */
  readonly author: string;
  readonly width: number;
  readonly height: number;
  readonly quota: number;
  readonly time?: number;
  readonly players: Range;
  /** From 1. */
  readonly version: number;
  /** ISO 8601. */
  readonly publishedAt: string;
  /** Rounds that were played on a server, and how many of them were won. */
  readonly plays: number;
  readonly clears: number;
  /** Else only its link leads to it. */
  readonly isListed: boolean;
}

export interface GalleryPage {
  readonly caves: readonly CaveListing[];
  readonly hasMore: boolean;
  /** Whether this server takes new caves. */
  readonly canPublish: boolean;
}

/** GET /api/caves/ID. A cave that the host has removed answers 410. */
export interface PublishedCave extends CaveListing {
  readonly text: string;
  readonly url: string;
  /** Its `id` is missing where there is no page to go to. */
  readonly remixOf?: { readonly id?: string; readonly name: string; readonly author: string };
  /** The id of its latest version, if that is another. */
  readonly latest?: string;
}

/** POST /api/caves, which answers 201 with `id` and `url`. */
export interface Submission {
  readonly level: string;
  /** As in a replay's file. */
  readonly replay: object;
  /** A secret of the author's, without which the cave cannot be unlisted or given a new version. */
  readonly owner?: string;
  readonly remixOf?: string;
  readonly versionOf?: string;
}

/** The `reason` beside the `error` when a cave is refused. */
export type PublishRefusal =
  | "publishingOff"
  | "tooBig"
  | "badLevel"
  | "noReplay"
  | "badReplay"
  | "otherCave"
  | "notWon"
  | "tooLong"
  | "notYours"
  | "removed"
  | "tooManyCaves"
  | "galleryFull";
