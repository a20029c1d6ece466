// What the admin page and the routes under /api/admin say to each other.

import type { RoomListing } from "./protocol.ts";

export const MIN_TOKEN_LENGTH = 16;
export const MAX_TOKEN_LENGTH = 256;
/** What a header carries unchanged: ASCII without spaces. */
export const TOKEN_CHARACTERS = /^[!-~]+$/;

export const MAX_SHOWN_ROOMS = 50;
export const MAX_ADDRESS_LENGTH = 64;
export const MAX_SEARCH_LENGTH = 200;
/** Of bans in force, and as many again of barred names. */
export const MAX_RULINGS = 2000;
export const MAX_RULING_MINUTES = 366 * 24 * 60;
/** The end of a ruling that has none: the last moment that a Date can hold. */
export const NEVER_MS = 8.64e15;
/** What a removed name becomes in a stored run. It reads the same in every language. */
export const REMOVED_NAME = "???";

export interface Ruling {
  readonly kind: "ban" | "name" | "announcement";
  /** The address, the name or the words. */
  readonly text: string;
  /** Whom a ban was meant for, if the admin knew. */
  readonly note: string;
  /** Of two rulings on one subject, the later holds. */
  readonly madeAtMs: number;
  /** 0 once it is lifted. */
  readonly endsAtMs: number;
}

export interface RulingsReport {
  /** Those in force, the newest first. */
  readonly rulings: readonly Ruling[];
  /** Otherwise storage is out of order, and a restart of every server would lose some. */
  readonly areSaved: boolean;
  /** Stored runs are still being searched for a removed name, or for the next holder of a place. */
  readonly isSweeping: boolean;
}

export interface ServerLoad {
  /** Empty for a server that is alone. */
  readonly name: string;
  readonly rooms: number;
  readonly maxRooms: number;
  /** People, not bots, who are connected. */
  readonly players: number;
  readonly sockets: number;
  /** From 0 to 1. */
  readonly busyShare: number;
  readonly memoryBytes: number;
  /** Seconds, or 0 unless it is stopping. */
  readonly closesIn: number;
  /** In memory, because storage is out of order. */
  readonly waitingRuns: number;
}

export const SECRET_KINDS = ["password", "adminToken"] as const;
export type SecretKind = (typeof SECRET_KINDS)[number];

/** A server whose secret is not that of the one that was asked. */
export interface Mismatch {
  readonly server: string;
  readonly secret: SecretKind;
}

export interface OverseenGuest {
  readonly name: string;
  /** Empty for a hired bot. */
  readonly address: string;
  readonly bot: boolean;
  readonly connected: boolean;
}

export interface OverseenRoom
  extends Pick<RoomListing, "id" | "game" | "level" | "levelName" | "access" | "locked" | "phase" | "spectators"> {
  readonly server: string;
  readonly sockets: number;
  readonly guests: readonly OverseenGuest[];
}

export interface Overview {
  readonly servers: readonly ServerLoad[];
  /** The fullest first, and at most MAX_SHOWN_ROOMS. */
  readonly rooms: readonly OverseenRoom[];
  /** How many the search has found. */
  readonly found: number;
  readonly answeredBy: string;
  /** The server that was asked cannot reach Redis, so it speaks only for itself. */
  readonly isCutOff: boolean;
  /** How many did not answer, and are left out. */
  readonly silentServers: number;
  readonly mismatches: readonly Mismatch[];
}

export interface AddressReport {
  /** As a ban would name it. */
  readonly address: string;
  /** A ban on it would hit whoever asked. */
  readonly isOwn: boolean;
}
