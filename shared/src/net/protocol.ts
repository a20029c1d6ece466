// What a server and the page that it serves say to each other. Private to the two of them.

import type { Buttons } from "../core/input.ts";
import type { LevelSet, Range } from "../core/level.ts";
import { TICK_MS } from "../core/time.ts";
import type { Signal } from "./signals.ts";

/** Raise this when a message or a game's state changes shape; a stale page then reloads itself. */
export const PROTOCOL_VERSION = 6;

export const MAX_NAME_LENGTH = 20;
export const CODE_LENGTH = 6;

/** How often a client repeats its input, since the server takes silence for a release. */
export const REPEAT_HELD_MS = 250;
export const REPEAT_IDLE_MS = 1000;
/** The longest that a client goes without asking the time, and so without word of a quiet round. */
export const MAX_QUIET_TICKS = Math.ceil(REPEAT_IDLE_MS / TICK_MS);
export const AWAY_AFTER_MS = 3000;
/** Counted from the end of the seat's socket. */
export const SEAT_HOLD_MS = 2 * 60 * 1000;

export const ClientMessage = { input: 0, command: 1 } as const;
export const ServerMessage = { snapshot: 0, frame: 1, time: 2, tipOff: 3, signal: 4 } as const;

/** Why a join was refused, as the HTTP status and as the socket's error code. */
export const Refusal = { noSuchRoom: 404, full: 409, stalePage: 426 } as const;

/** The close code of a room that met an error of its own. */
export const ROOM_FAILED = 4500;
/** The close code of a socket whose seat a newer one has taken over. */
export const SEAT_MOVED = 4501;

/** Sent as JSON. */
export type Command = OwnCommand | LeaderCommand;

/** What any player may ask for themselves. */
export type OwnCommand =
  { readonly type: "rename"; readonly name: string } | { readonly type: "sit"; readonly seat: number } | Signal;

export type LeaderCommand =
  | { readonly type: "pick"; readonly level: string; readonly difficulty?: number }
  | { readonly type: "start" | "next" | "pause" | "resume" };

export type Phase = "lobby" | "playing" | "paused" | "ended";

export const ACCESS_KINDS = ["invite", "open", "hidden"] as const;
export type Access = (typeof ACCESS_KINDS)[number];

export interface Player {
  readonly seat: number;
  readonly name: string;
  /** Of the socket that has the seat, or had it last. */
  readonly socketId: string;
  readonly isAway: boolean;
  readonly leads: boolean;
  /** A computer teammate, hired by the leader or come from outside. */
  readonly isBot: boolean;
}

/** What Colyseus keeps in sync for everyone in a room. Spectators see it, so it holds no secret. */
export interface Lobby {
  readonly game: string;
  readonly level: string;
  readonly levelName: string;
  /** These three may be empty. */
  readonly setName: string;
  readonly author: string;
  readonly hint: string;
  readonly difficulty: number;
  /** How many the level has. */
  readonly difficulties: number;
  readonly hasNextLevel: boolean;
  readonly phase: Phase;
  /** The round is paused because no player is there, and goes on by itself. */
  readonly awaitsPlayers: boolean;
  /** 3, 2, 1 before play starts or resumes; otherwise 0. */
  readonly countdown: number;
  /** In order of arrival. */
  readonly players: readonly Player[];
  readonly spectators: number;
}

export interface LevelListing {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly author: string;
  readonly quota: number;
  readonly time: number;
  readonly par?: number;
  readonly chapter?: string;
  readonly players: Range;
  /** From difficulty 1 up. */
  readonly difficulties: readonly { readonly quota: number; readonly time: number }[];
  readonly set?: LevelSet & { readonly id: string };
}

export interface RoomListing {
  readonly id: string;
  readonly game: string;
  readonly level: string;
  readonly levelName: string;
  readonly access: Access;
  readonly phase: Phase;
  readonly players: readonly { readonly seat: number; readonly name: string }[];
  readonly maxPlayers: number;
  readonly spectators: number;
}

/** What /api/play and /api/watch say besides the reservation. */
export interface Admission {
  readonly links: Links;
  /** The room is holding a seat for the token that was shown. */
  readonly isSeatHeld: boolean;
}

/** The links of a room that one caller may know. */
export interface Links {
  readonly watchUrl: string;
  readonly playUrl?: string;
  readonly code?: string;
}

export interface StampedInput extends Buttons {
  /** The tick that it is meant for. */
  readonly tick: number;
  /** Tells it from the sender's other inputs, so that a frame can say which have been applied. */
  readonly serial?: number;
}

/** Serials go round in a byte, and are never 0. */
export function nextSerial(serial: number): number {
  return (serial % 255) + 1;
}
