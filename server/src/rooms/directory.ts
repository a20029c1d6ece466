// Making and finding rooms. This is the routes' only way to Colyseus's matchmaker.

import { randomInt } from "node:crypto";
import { type IRoomCache, matchMaker } from "colyseus";
import { CODE_LENGTH, type PlayerRefusal, type RoomListing } from "#shared/net/protocol.ts";
import type { GameRoom, MomentUse, RoomSettings } from "./game-room.ts";
import type { RoomReport } from "./report.ts";
import { compareVacancies, type Seeker } from "./vacancy.ts";
import type { PlayingVisitor, Visitor } from "./venue.ts";

export const ROOM_NAME = "game";
export const MAX_ROOMS = 2000;

/** No vowels, so no words; no 0, 1 or L, which read as other characters. */
const CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";

let lastSearch: Promise<unknown> = Promise.resolve();

/** The id is public. The code is the secret of the play link, and has nothing to do with the id. */
export interface RoomEntry {
  readonly id: string;
  readonly code: string;
}

export interface TakenOverRoom extends RoomEntry, MomentUse {}

/** Gives nothing when the server has no room for another. */
export async function createRoom(choices: Omit<RoomSettings, "code">): Promise<RoomEntry | undefined> {
  if (matchMaker.stats.local.roomCount >= MAX_ROOMS) return undefined;
  let code = makeCode();
  while (await findByCode(code)) code = makeCode();
  const settings: RoomSettings = { ...choices, code };
  return entryOf(await matchMaker.createRoom(ROOM_NAME, { settings }));
}

/** Forgives lower case, and the full stop that a link picks up at the end of a sentence. */
export async function findByCode(code: string): Promise<RoomEntry | undefined> {
  return (await matchMaker.query<GameRoom>({ code: code.toUpperCase().replace(/[.,!)]{1,3}$/, "") }))
    .map(entryOf)
    .at(0);
}

export async function findById(id: string): Promise<RoomEntry | undefined> {
  return (await matchMaker.query({ roomId: id })).map(entryOf).at(0);
}

/** Those whose rounds start from a moment of a replay, the oldest first. */
export async function takenOverRooms(): Promise<TakenOverRoom[]> {
  const opened = await matchMaker.query<GameRoom>({ wasTakenOver: true });
  const rooms = await Promise.all(
    opened.map(entryOf).map(async (room) => {
      const use = await matchMaker.remoteRoomCall<GameRoom, "momentUse">(room.id, "momentUse");
      return use ? [{ ...room, ...use }] : [];
    }),
  );
  return rooms.flat();
}

export async function closeRoom({ id }: RoomEntry): Promise<void> {
  await matchMaker.remoteRoomCall<GameRoom, "disconnect">(id, "disconnect");
}

export async function listRooms(): Promise<{ room: RoomEntry; listing: RoomListing }[]> {
  const rooms = await Promise.all((await allRooms()).map(async (room) => ({ room, listing: await listingOf(room) })));
  return rooms.filter(({ listing }) => listing.access !== "hidden");
}

/**
 * The best open room for one more player, or a new one on `level`.
 * Searches take turns, so two who ask at once land together.
 */
export function findOpenRoom(level: string, seeker: Seeker): Promise<RoomEntry | undefined> {
  const search = lastSearch.then(async () => {
    const room = (await bestVacancy(seeker)) ?? (await createRoom({ level, difficulty: 1, access: "open" }));
    if (room) await matchMaker.remoteRoomCall<GameRoom, "expectPlayer">(room.id, "expectPlayer");
    return room;
  });
  lastSearch = search.catch(() => {});
  return search;
}

export function listingOf({ id }: RoomEntry): Promise<RoomListing> {
  return matchMaker.remoteRoomCall<GameRoom, "listing">(id, "listing");
}

export function reportOn({ id }: RoomEntry): Promise<RoomReport> {
  return matchMaker.remoteRoomCall<GameRoom, "report">(id, "report");
}

export async function snapshotOf(id: string): Promise<Uint8Array | undefined> {
  return (await findById(id)) && matchMaker.remoteRoomCall<GameRoom, "snapshot">(id, "snapshot");
}

export function isSeatHeld({ id }: RoomEntry, token: string): Promise<boolean> {
  return matchMaker.remoteRoomCall<GameRoom, "isSeatHeld">(id, "isSeatHeld", [token]);
}

export function refusalOf({ id }: RoomEntry, visitor: PlayingVisitor): Promise<PlayerRefusal | undefined> {
  return matchMaker.remoteRoomCall<GameRoom, "refusalOf">(id, "refusalOf", [visitor]);
}

export function reserve({ id }: RoomEntry, visitor: Visitor): Promise<matchMaker.ISeatReservation> {
  return matchMaker.joinById(id, visitor);
}

async function bestVacancy(seeker: Seeker): Promise<RoomEntry | undefined> {
  const offers = await Promise.all(
    (await allRooms()).map(async (room) => {
      const vacancy = await matchMaker.remoteRoomCall<GameRoom, "vacancy">(room.id, "vacancy", [seeker]);
      return vacancy ? [{ room, ...vacancy }] : [];
    }),
  );
  return offers.flat().sort(compareVacancies).at(0)?.room;
}

async function allRooms(): Promise<RoomEntry[]> {
  return (await matchMaker.query({ name: ROOM_NAME })).map(entryOf);
}

function entryOf({ roomId, metadata }: IRoomCache<Omit<RoomEntry, "id">>): RoomEntry {
  if (!metadata) throw new Error(`room ${roomId} has no metadata`);
  return { id: roomId, code: metadata.code };
}

function makeCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}
