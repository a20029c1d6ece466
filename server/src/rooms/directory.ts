// Making and finding rooms. This is the routes' only way to Colyseus's matchmaker.

import { randomInt } from "node:crypto";
import { type IRoomCache, matchMaker } from "colyseus";
import { CODE_LENGTH, type PlayerRefusal, type RoomListing } from "#shared/net/protocol.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { GameRoom, MomentUse, RoomSettings } from "./game-room.ts";
import type { RoomReport } from "./report.ts";
import { compareVacancies, type Seeker } from "./vacancy.ts";
import type { PlayingVisitor, Visitor } from "./venue.ts";

export const ROOM_NAME = "game";

/** No vowels, so no words; no 0, 1 or L, which read as other characters. */
const CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";

let lastSearch: Promise<unknown> = Promise.resolve();

/** The id is public. The code is the secret of the play link, and has nothing to do with the id. */
export interface RoomEntry {
  readonly id: string;
  readonly code: string;
}

export interface TakenOverRoom extends RoomEntry, MomentUse {}

export class Directory {
  constructor(_cluster: Cluster, _rooms: ReadonlySet<GameRoom>) {}

  async createRoom(choices: Omit<RoomSettings, "code">): Promise<RoomEntry> {
    let code = makeCode();
    while (await this.findByCode(code)) code = makeCode();
    const settings: RoomSettings = { ...choices, code };
    return entryOf(await matchMaker.createRoom(ROOM_NAME, { settings }));
  }

  /** Forgives lower case, and the full stop that a link picks up at the end of a sentence. */
  async findByCode(code: string): Promise<RoomEntry | undefined> {
    return (await matchMaker.query<GameRoom>({ code: code.toUpperCase().replace(/[.,!)]{1,3}$/, "") }))
      .map(entryOf)
      .at(0);
  }

  async findById(id: string): Promise<RoomEntry | undefined> {
    return (await matchMaker.query({ roomId: id })).map(entryOf).at(0);
  }

  /** Those whose rounds start from a moment of a replay, the oldest first. */
  async takenOverRooms(): Promise<TakenOverRoom[]> {
    const opened = await matchMaker.query<GameRoom>({ wasTakenOver: true });
    const rooms = await Promise.all(
      opened.map(entryOf).map(async (room) => {
        const use = await matchMaker.remoteRoomCall<GameRoom, "momentUse">(room.id, "momentUse");
        return use ? [{ ...room, ...use }] : [];
      }),
    );
    return rooms.flat();
  }

  async closeRoom({ id }: RoomEntry): Promise<void> {
    await matchMaker.remoteRoomCall<GameRoom, "disconnect">(id, "disconnect");
  }

  async listRooms(): Promise<{ room: RoomEntry; listing: RoomListing }[]> {
    const rooms = await Promise.all(
      (await allRooms()).map(async (room) => ({ room, listing: await this.listingOf(room) })),
    );
    return rooms.filter(({ listing }) => listing.access !== "hidden");
  }

  /**
   * The best open room for one more player, or the new one that `open` makes.
   * Searches take turns, so two who ask at once land together.
   */
  findOpenRoom(seeker: Seeker, open: () => Promise<RoomEntry>): Promise<RoomEntry> {
    const search = lastSearch.then(async () => {
      const room = (await bestVacancy(seeker)) ?? (await open());
      await matchMaker.remoteRoomCall<GameRoom, "expectPlayer">(room.id, "expectPlayer");
      return room;
    });
    lastSearch = search.catch(() => {});
    return search;
  }

  listingOf({ id }: RoomEntry): Promise<RoomListing> {
    return matchMaker.remoteRoomCall<GameRoom, "listing">(id, "listing");
  }

  reportOn({ id }: RoomEntry): Promise<RoomReport> {
    return matchMaker.remoteRoomCall<GameRoom, "report">(id, "report");
  }

  async snapshotOf(id: string): Promise<Uint8Array | undefined> {
    return (await this.findById(id)) && matchMaker.remoteRoomCall<GameRoom, "snapshot">(id, "snapshot");
  }

  isSeatHeld({ id }: RoomEntry, token: string): Promise<boolean> {
    return matchMaker.remoteRoomCall<GameRoom, "isSeatHeld">(id, "isSeatHeld", [token]);
  }

  refusalOf({ id }: RoomEntry, visitor: PlayingVisitor): Promise<PlayerRefusal | undefined> {
    return matchMaker.remoteRoomCall<GameRoom, "refusalOf">(id, "refusalOf", [visitor]);
  }

  reserve({ id }: RoomEntry, visitor: Visitor): Promise<matchMaker.ISeatReservation> {
    return matchMaker.joinById(id, visitor);
  }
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
