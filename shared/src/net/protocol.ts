// What a server and the page that it serves say to each other. Private to the two of them.

import { ALL_BUTTONS, type Buttons } from "../core/input.ts";
import type { LevelSet, Range } from "../core/level.ts";

/** Raise this when a message or a game's state changes shape; a stale page then reloads itself. */
export const PROTOCOL_VERSION = 2;

export const MAX_NAME_LENGTH = 20;
export const CODE_LENGTH = 6;

export const ClientMessage = { input: 0, command: 1 } as const;
export const ServerMessage = { snapshot: 0, frame: 1 } as const;

/** Why a join was refused, as the HTTP status and as the socket's error code. */
export const Refusal = { noSuchRoom: 404, full: 409, stalePage: 426 } as const;

/** The close code of a room that met an error of its own. */
export const ROOM_FAILED = 4500;

/** Sent as JSON. `sync` asks for the first snapshot; the last five kinds are the leader's. */
export type Command =
  | { readonly type: "sync" }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "pick"; readonly level: string; readonly difficulty?: number }
  | { readonly type: "start" | "next" | "pause" | "resume" };

export type Phase = "lobby" | "playing" | "paused" | "ended";

export const ACCESS_KINDS = ["invite", "open", "hidden"] as const;
export type Access = (typeof ACCESS_KINDS)[number];

export interface Player {
  readonly seat: number;
  readonly name: string;
  readonly sessionId: string;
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
  /** 3, 2, 1 before play starts or resumes; otherwise 0. */
  readonly countdown: number;
  /** In order of arrival; the first one leads. */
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

/** The links of a room that one caller may know. */
export interface Links {
  readonly watchUrl: string;
  readonly playUrl?: string;
  readonly code?: string;
}

export interface StampedInput extends Buttons {
  /** The tick that it is meant for. */
  readonly tick: number;
}

const INPUT_BYTES = 6;

export function encodeInput({ tick, held, pressed }: StampedInput): Uint8Array {
  const bytes = new Uint8Array(INPUT_BYTES);
  bytes[0] = held;
  bytes[1] = pressed;
  new DataView(bytes.buffer).setUint32(2, tick);
  return bytes;
}

export function decodeInput(bytes: Uint8Array): StampedInput | undefined {
  if (bytes.length !== INPUT_BYTES || ((bytes[0] | bytes[1]) & ~ALL_BUTTONS) !== 0) return undefined;
  return { held: bytes[0], pressed: bytes[1], tick: new DataView(bytes.buffer, bytes.byteOffset).getUint32(2) };
}
