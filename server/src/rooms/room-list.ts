// The list of rooms, for which each server is asked once.

import type { RoomListing } from "#shared/net/protocol.ts";
import { Recent } from "../caches/recent.ts";
import type { Site } from "../http/site.ts";
import type { GameRoom } from "./game-room.ts";

export const MAX_LISTED_ROOMS = 100;
/** Each server gives twice its share of the list, or this many, so that asking dozens of them stays cheap. */
const LEAST_SHARE = 10;
const FRESH_MS = 1000;

export interface ListedRoom {
  readonly listing: RoomListing;
  /** Only if anyone may know it. */
  readonly code?: string;
}

export class RoomList {
  private readonly everyones: Recent<Promise<ListedRoom[]>>;

  constructor(private readonly site: Pick<Site, "cluster" | "rooms" | "caves">) {
    const { peers } = site.cluster;
    const own = new Recent(() => liveliestOf([...site.rooms].flatMap((room) => listed(room, site))));
    const askAll = peers.share("list", (count: number) => own.within(this.maxAgeMs / 2).slice(0, count));
    this.everyones = new Recent(async () => {
      const share = Math.max(LEAST_SHARE, Math.ceil((2 * MAX_LISTED_ROOMS) / peers.count));
      return liveliestOf((await askAll(share)).flat());
    });
  }

  liveliest(): Promise<ListedRoom[]> {
    return this.everyones.within(this.maxAgeMs);
  }

  /** A small server by itself can afford to be exact. */
  private get maxAgeMs(): number {
    const { cluster, rooms } = this.site;
    return cluster.peers.count === 1 && rooms.size <= MAX_LISTED_ROOMS ? 0 : FRESH_MS;
  }
}

export function publicCodeOf(
  room: GameRoom,
  { access, locked }: Pick<RoomListing, "access" | "locked">,
): string | undefined {
  return access === "open" && !locked ? room.metadata.code : undefined;
}

/** A room on an unlisted cave would give its link away. */
function listed(room: GameRoom, { caves }: Pick<Site, "caves">): ListedRoom[] {
  const listing = room.listing();
  return listing.access === "hidden" || caves.isUnlisted(listing.level)
    ? []
    : [{ listing, code: publicCodeOf(room, listing) }];
}

function liveliestOf(rooms: ListedRoom[]): ListedRoom[] {
  return rooms.sort(compareLiveliness).slice(0, MAX_LISTED_ROOMS);
}

/** People at play, then bots at play, then anyone at all; an empty room counts only if it can be joined. */
function compareLiveliness(
  { listing: a, code: codeOfA }: ListedRoom,
  { listing: b, code: codeOfB }: ListedRoom,
): number {
  const [aPlays, bPlays] = [Number(a.phase === "playing"), Number(b.phase === "playing")];
  return (
    bPlays * b.activePeople - aPlays * a.activePeople ||
    bPlays * b.activeBots - aPlays * a.activeBots ||
    b.players.length - a.players.length ||
    b.spectators - a.spectators ||
    Number(codeOfB !== undefined) - Number(codeOfA !== undefined)
  );
}
