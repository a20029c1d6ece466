// Finding an open room for one more player, on any server.

import { Recent } from "../caches/recent.ts";
import { Contest } from "../cluster/contest.ts";
import { OutOfTouch } from "../cluster/out-of-touch.ts";
import { OwnRegister, type Register } from "../cluster/register.ts";
import type { Site } from "../http/site.ts";
import type { GameRoom } from "./game-room.ts";
import { entryOf, type RoomEntry } from "./own-rooms.ts";
import { compareVacancies, type Seeker, type Vacancy } from "./vacancy.ts";

const FRESH_MS = 1000;
const MAX_SERVERS_TRIED = 3;

/** The best that a server has for a game. */
interface Offer extends Vacancy {
  readonly serverId: string;
}

export class QuickPlay {
  private readonly openings = new Contest();
  private readonly offersByGame = new Map<string, Recent<Promise<Offer[]>>>();
  private readonly withoutRedis: Register;
  private readonly askAll;
  private readonly takeAt;

  constructor(private readonly site: Pick<Site, "cluster" | "rooms" | "closing">) {
    const { peers } = site.cluster;
    this.withoutRedis = new OwnRegister(peers.id);
    this.askAll = peers.share("vacancies", (game: string): Offer[] => {
      const best = this.bestHere({ game, tokens: [] });
      return best ? [{ ...best.vacancy, serverId: peers.id }] : [];
    });
    this.takeAt = peers.offer("vacancy", async (seeker: Seeker) => {
      await this.openings.settled(keyOf(seeker));
      const room = this.bestHere(seeker)?.room;
      room?.expectPlayer();
      return room && entryOf(room);
    });
  }

  /** The best open room, or else the new one that `open` makes here. Two who ask at once land together. */
  async findRoom(seeker: Seeker, open: () => Promise<RoomEntry>): Promise<RoomEntry> {
    for (const serverId of await this.promisingServers(seeker.game)) {
      const room = await this.tryAt(serverId, seeker);
      if (room) return room;
    }
    return this.joinNewest(this.site.cluster.register, seeker, open).catch((error: unknown) => {
      if (error instanceof OutOfTouch) return this.joinNewest(this.withoutRedis, seeker, open);
      throw error;
    });
  }

  /** Ends with this one, whose rooms may be newer than the offers. */
  private async promisingServers(game: string): Promise<Set<string>> {
    const { id, count } = this.site.cluster.peers;
    const offers = this.offersByGame.get(game) ?? new Recent(async () => (await this.askAll(game)).flat());
    this.offersByGame.set(game, offers);
    const best = count === 1 ? [] : (await offers.within(FRESH_MS)).toSorted(compareVacancies);
    return new Set([...best.slice(0, MAX_SERVERS_TRIED).map(({ serverId }) => serverId), id]);
  }

  /** The register says which server last opened a room for this game. */
  private joinNewest(register: Register, seeker: Seeker, open: () => Promise<RoomEntry>): Promise<RoomEntry> {
    return this.openings.findOrMake(register, {
      key: keyOf(seeker),
      seek: async (serverId) => (serverId === undefined ? undefined : this.tryAt(serverId, seeker)),
      prepare: async () => async () => {
        const entry = await open();
        for (const room of this.site.rooms) if (room.roomId === entry.id) room.expectPlayer();
        return entry;
      },
    });
  }

  /** A server that does not answer has no vacancy. */
  private tryAt(serverId: string, seeker: Seeker): Promise<RoomEntry | undefined> {
    return this.takeAt(serverId, seeker).catch((error: unknown) => {
      if (error instanceof OutOfTouch) return undefined;
      throw error;
    });
  }

  private bestHere(seeker: Seeker): { room: GameRoom; vacancy: Vacancy } | undefined {
    if (this.site.closing.hasBegun) return undefined;
    let best: { room: GameRoom; vacancy: Vacancy } | undefined;
    for (const room of this.site.rooms) {
      const vacancy = room.vacancy(seeker);
      if (vacancy && (!best || compareVacancies(vacancy, best.vacancy) < 0)) best = { room, vacancy };
    }
    return best;
  }
}

function keyOf({ game }: Seeker): string {
  return `quick-play:${game}`;
}
