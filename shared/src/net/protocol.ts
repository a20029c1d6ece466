// What a server and the page that it serves say to each other. Private to the two of them.

import type { HouseRules } from "../core/game.ts";
import type { Buttons } from "../core/input.ts";
import type { LevelSet, Range } from "../core/level.ts";
import { TICK_MS } from "../core/time.ts";
import type { RunNotice } from "./runs.ts";
import type { Signal } from "./signals.ts";

/** Raise this when a message or a game's state changes shape; a stale page then reloads itself. */
export const PROTOCOL_VERSION = 11;

export const MAX_NAME_LENGTH = 20;
export const MAX_ANNOUNCEMENT_LENGTH = 200;
export const CODE_LENGTH = 6;
export const NOT_TAKEN_OVER = -1;

/** How often a client repeats its input, since the server takes silence for a release. */
export const REPEAT_HELD_MS = 250;
export const REPEAT_IDLE_MS = 1000;
/** The longest that a client goes without asking the time, and so without word of a quiet round. */
export const MAX_QUIET_TICKS = Math.ceil(REPEAT_IDLE_MS / TICK_MS);
export const AWAY_AFTER_MS = 3000;
/** Counted from the end of the seat's socket. */
export const SEAT_HOLD_MS = 2 * 60 * 1000;
/** Of play without a key. The last of it is a warning. */
export const IDLE_LIMIT_MS = 60_000;
export const IDLE_WARNING_MS = 10_000;
/** How long a button keeps its player active in the list of rooms. A puzzle takes some thought. */
export const ACTIVE_FOR_MS = 20_000;

export const ClientMessage = { input: 0, command: 1 } as const;
export const ServerMessage = { snapshot: 0, frame: 1, time: 2, tipOff: 3, signal: 4, bundle: 5 } as const;

/** Why a join was refused, as the HTTP status and as the socket's error code. */
export const Refusal = {
  needsPassword: 401,
  kicked: 403,
  noSuchRoom: 404,
  full: 409,
  locked: 423,
  stalePage: 426,
  tooMany: 429,
  busy: 503,
} as const;
/** The server's own reasons, which an error names as `reason` so that a page can say them in its language. */
export type ServerRefusal =
  | "needsPassword"
  | "banned"
  | "tooManyRooms"
  | "tooManyConnections"
  | "tooManyGuesses"
  | "tooManyRequests"
  | "busy"
  | "closing";
/** Those that a room has for a player. */
export type PlayerRefusal = "kicked" | "full" | "locked";

/** The close code of a room that met an error of its own. */
export const ROOM_FAILED = 4500;
/** The close code of a socket whose seat a newer one has taken over. */
export const SEAT_MOVED = 4501;
/** The close code of a player whom the leader has removed, or of a hired bot that is let go. */
export const KICKED = 4502;
/** The close codes of a room that the admin has closed, and of someone whom the admin has banned. */
export const CLOSED_BY_ADMIN = 4503;
export const BANNED = 4504;
/** The close code of a socket that has sent more than the server's limit. */
export const FLOODED = 4505;

/** Sent as JSON. */
export type Command = OwnCommand | LeaderCommand;

/** What any player may ask for themselves. `stay` says only that someone is at the screen. */
export type OwnCommand =
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "sit"; readonly seat: number }
  | { readonly type: "vote"; readonly wantsRetry: boolean }
  | { readonly type: "standUp" }
  | { readonly type: "sitDown" }
  | { readonly type: "stay" }
  | Signal;

/** A player is named by socket, since a seat may change hands while the command is on its way. */
export type LeaderCommand =
  | RoundCommand
  | { readonly type: "kick"; readonly socketId: string }
  | { readonly type: "handOver"; readonly socketId: string }
  | { readonly type: "lock"; readonly isLocked: boolean }
  | { readonly type: "access"; readonly access: Access }
  | { readonly type: "addBot" };

export type RoundCommand =
  | { readonly type: "pick"; readonly level: string; readonly difficulty?: number }
  | ({ readonly type: "houseRules" } & HouseRules)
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
  readonly wantsRetry: boolean;
  /** The seconds until they lose the seat for doing nothing, or 0 while they are not being warned. */
  readonly idleWarning: number;
  /** If another round began now, the seat would go to someone in line. */
  readonly sitsOutNext: boolean;
}

/** A player with no socket, as in practice or a demo. */
export function localPlayer(seat: number, name: string, traits: Partial<Player> = {}): Player {
  return {
    seat,
    name,
    socketId: "",
    isAway: false,
    leads: false,
    isBot: false,
    wantsRetry: false,
    idleWarning: 0,
    sitsOutNext: false,
    ...traits,
  };
}

/** A player who watches until it is their turn, since the game has too few seats. */
export interface WaitingPlayer extends Pick<Player, "name" | "socketId" | "isAway" | "leads" | "isBot"> {
  /** As things stand, they come in after this round. */
  readonly isNext: boolean;
}

/** A player who has stood up to watch, or was made to. */
export interface BenchedPlayer extends Pick<Player, "name" | "socketId"> {
  readonly wasIdle: boolean;
}

/** What Colyseus keeps in sync for everyone in a room. Spectators see it, so it holds no secret. */
export interface Lobby extends RoundsLobby {
  /** In line for the lead. */
  readonly players: readonly Player[];
  /** In the order that they came to wait. */
  readonly line: readonly WaitingPlayer[];
  readonly bench: readonly BenchedPlayer[];
  /** Counts the bench, but not the line. */
  readonly spectators: number;
  /** Counts those that a hired bot would give up. */
  readonly freeSeats: number;
  /** There is no place even in the line. */
  readonly isFull: boolean;
  readonly access: Access;
  readonly isLocked: boolean;
  /** Goes up each time that the server has no bot to spare. */
  readonly botRefusals: number;
  /** The same for a level that was picked. */
  readonly pickRefusals: number;
  readonly run: RunNotice;
  /** From the admin, to every room. */
  readonly announcement?: string;
  /** The server is stopping, within this many seconds: the round may finish, and no other starts. Else 0. */
  readonly closesIn?: number;
}

/** The part of the lobby that is about the level and the round. The house rules are those of the next round to start. */
export interface RoundsLobby extends HouseRules {
  readonly game: string;
  readonly maxSeats: number;
  /** The game has that house rule. */
  readonly offersFriendlyStun: boolean;
  readonly level: string;
  readonly levelName: string;
  /** These four may be empty. */
  readonly setName: string;
  readonly author: string;
  readonly hint: string;
  readonly chapter: string;
  /** In seconds; 0 for none. */
  readonly par: number;
  readonly minPlayers: number;
  readonly difficulty: number;
  /** How many the level has. */
  readonly difficulties: number;
  readonly hasNextLevel: boolean;
  /** The tick of a replay that rounds start from, or NOT_TAKEN_OVER. */
  readonly takenOverAt: number;
  readonly phase: Phase;
  /** The round is paused because no player is there, and goes on by itself. */
  readonly awaitsPlayers: boolean;
  /** 3, 2, 1 before play starts or resumes; otherwise 0. */
  readonly countdown: number;
  /** The round in hand began under other house rules. */
  readonly hasNewRules: boolean;
}

export interface LevelListing {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly author: string;
  readonly quota: number;
  readonly time?: number;
  readonly par?: number;
  readonly chapter?: string;
  readonly players: Range;
  /** From difficulty 1 up. */
  readonly difficulties: readonly { readonly quota: number; readonly time?: number }[];
  readonly set?: LevelSet & { readonly id: string };
}

export interface RoomListing {
  readonly id: string;
  readonly game: string;
  readonly level: string;
  readonly levelName: string;
  readonly access: Access;
  readonly locked: boolean;
  readonly phase: Phase;
  readonly players: readonly { readonly seat: number; readonly name: string; readonly bot: boolean }[];
  /** The game's seats. */
  readonly maxPlayers: number;
  /** Those who wait for one, in order. */
  readonly waiting: readonly { readonly name: string; readonly bot: boolean }[];
  readonly spectators: number;
  /** How many of the spectators are /tv. */
  readonly televisions: number;
  /** Those with a seat who are there and have pressed a button lately. */
  readonly activePeople: number;
  readonly activeBots: number;
}

/** What /api/play and /api/watch say besides the reservation. */
export interface Admission {
  /** So that the page can fetch its kit while the socket opens. */
  readonly game: string;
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

/** An entry of `GET /api/rooms`. */
export type LinkedRoom = RoomListing & Links;

export interface StampedInput extends Buttons {
  /** The tick that it is meant for. */
  readonly tick: number;
  /** Tells it from the sender's other inputs, so that a frame can say which have been applied. */
  readonly serial?: number;
}

export function votesNeeded(voters: number): number {
  return Math.floor(voters / 2) + 1;
}

/** Serials go round in the seven bits of one byte on the wire, and are never 0. */
export function nextSerial(serial: number): number {
  return (serial % 127) + 1;
}
