// Published caves, as the routes give them. A maze is published in the same way, and counts as a cave here.

import type { Range } from "../core/level.ts";

/** It has no vowels, so it spells nothing, and is not mistaken for the id of a host's level. */
export const CAVE_ID_ALPHABET = "23456789bcdfghjkmnpqrstvwxz";
export const CAVE_ID_LENGTH = 10;
const CAVE_ID = new RegExp(`^[${CAVE_ID_ALPHABET}]{${CAVE_ID_LENGTH}}$`);

/** Of a level's text that is sent to be published or played. The largest map is half of it. */
export const MAX_SENT_LEVEL_BYTES = 128 * 1024;
export const PUBLISHED_GAMES = ["cave", "maze"] as const;
/** The name of a level that has none. Its theme may follow from this. */
export const UNTITLED = "Untitled";
export const CAVES_A_PAGE = 24;
export const MAX_GALLERY_PAGE = 5000;

export const GALLERY_ORDERS = ["new", "played"] as const;
export type GalleryOrder = (typeof GALLERY_ORDERS)[number];

/** A cave's id is also its id as a level: for rooms, for records and for GET /api/levels/ID. */
export function isCaveId(id: string): boolean {
  return CAVE_ID.test(id);
}

/** In GET /api/caves?order=&game=&players=&page=, which answers with a `GalleryPage`. Pages count from 1. */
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
  /** From the size of the team that proved it. */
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

/**
 * POST /api/caves/mine `{owner, id, page}` gives one too: the latest version of each of an author's caves, unlisted or not,
 * or with `id` only of the cave that has that version. So does POST /api/admin/caves `{search, page}`.
 */
export interface GalleryPage {
  readonly caves: readonly CaveListing[];
  readonly hasMore: boolean;
  /** Whether this server takes new caves. */
  readonly canPublish: boolean;
}

/** GET /api/caves/ID, and the answer to POST /api/caves/ID/listing `{owner, isListed}`. A removed cave answers 410. */
export interface PublishedCave extends CaveListing {
  readonly text: string;
  readonly url: string;
  /** The win that it was published with, whose replay is at GET /api/caves/ID/proof. */
  readonly proof: { readonly players: number; readonly ticks: number };
  readonly remixOf?: Credit;
  /** The id of its latest version, if that is another. */
  readonly latest?: string;
}

/** The original of a remix. Once the host has removed that, its name and author are empty. */
export interface Credit {
  /** Missing where there is no page to go to. */
  readonly id?: string;
  readonly name: string;
  readonly author: string;
}

/** POST /api/caves, which answers 201 with a `Publication`. */
export interface Submission {
  readonly level: string;
  /** As in a replay's file. */
  readonly replay: object;
  /** A secret of the author's, without which the cave cannot be unlisted or given a new version. */
  readonly owner?: string;
  /** The id of a published cave or of a host's level. Any other is ignored. */
  readonly remixOf?: string;
  readonly versionOf?: string;
}

export interface Publication {
  readonly id: string;
  readonly url: string;
  /** This very text was published before, perhaps by someone else, and the id is that cave's. */
  readonly wasPublished?: true;
}

/** The `reason` beside the `error` when a cave is refused. With `badLevel` there may be a `line` and a `column`. */
export type PublishRefusal =
  | "publishingOff"
  | "tooBig"
  | "badLevel"
  | "noReplay"
  | "badReplay"
  | "otherCave"
  | "otherSeed"
  | "unfair"
  | "wrongTeam"
  | "notWon"
  | "tooLong"
  | "barredName"
  | "notYours"
  | "removed"
  | "tooManyCaves"
  | "galleryFull";
