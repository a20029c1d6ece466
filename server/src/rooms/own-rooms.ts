// The rooms of this server. This is the routes' only way to Colyseus's matchmaker.

import { type IRoomCache, matchMaker } from "colyseus";
import type { PlayerRefusal } from "#shared/net/protocol.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { GameRoom, RoomSettings } from "./game-room.ts";
import type { Visitor } from "./venue.ts";

export const ROOM_NAME = "game";

/** The id is public. The code is the secret of the play link, and has nothing to do with the id. */
export interface RoomEntry {
  readonly id: string;
  readonly code: string;
}

export type RoomKey = Pick<RoomEntry, "id"> | Pick<RoomEntry, "code">;

/** What a room says to someone at its door. */
export type Reception = { readonly room: RoomEntry } & (
  | { readonly refusal: PlayerRefusal }
  | { readonly reservation: matchMaker.ISeatReservation; readonly game: string; readonly isSeatHeld: boolean }
);

export class OwnRooms {
  private readonly byCode = new Map<string, IRoomCache>();
  private isWatchingDisposals = false;

  constructor(
    private readonly cluster: Cluster,
    private readonly open: ReadonlySet<GameRoom>,
  ) {}

  /** Its code must have been claimed, and is released when it has gone. */
  async make(settings: RoomSettings): Promise<RoomEntry> {
    const { code } = settings;
    try {
      this.watchDisposals();
      const cache = await matchMaker.createRoom(ROOM_NAME, { settings });
      this.byCode.set(code, cache);
      return { id: cache.roomId, code };
    } catch (error) {
      this.cluster.register.release(code);
      throw error;
    }
  }

  find(key: RoomKey): GameRoom | undefined {
    const id = "id" in key ? key.id : this.byCode.get(key.code)?.roomId;
    const room = matchMaker.getLocalRoomById(id ?? "") as GameRoom;
    return this.open.has(room) ? room : undefined;
  }

  async admit(room: GameRoom, visitor: Visitor): Promise<Reception | undefined> {
    const entry = entryOf(room);
    const cache = this.byCode.get(entry.code);
    if (!cache) return undefined;
    const refusal = visitor.role === "player" && room.refusalOf(visitor);
    if (refusal) return { room: entry, refusal };
    const isSeatHeld = visitor.role === "player" && room.isSeatHeld(visitor.token);
    const { game } = room.listing();
    const reservation = await matchMaker.reserveSeatFor(cache, visitor);
    // The client starts the socket's path with this, and so the proxy learns which server it is for.
    const processId = this.cluster.peers.name || reservation.processId;
    return { room: entry, reservation: { ...reservation, processId }, game, isSeatHeld };
  }

  /** Not in the constructor, which runs before Colyseus knows our kind of room. */
  private watchDisposals(): void {
    if (this.isWatchingDisposals) return;
    this.isWatchingDisposals = true;
    matchMaker.getHandler(ROOM_NAME).on("dispose", (room) => {
      const { id, code } = entryOf(room as GameRoom);
      // Its code may have been reopened already.
      if (this.byCode.get(code)?.roomId !== id) return;
      this.byCode.delete(code);
      this.cluster.register.release(code);
    });
  }
}

export function entryOf({ roomId, metadata }: GameRoom): RoomEntry {
  return { id: roomId, code: metadata.code };
}
