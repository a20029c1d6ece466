import { setImmediate as nextTurn } from "node:timers/promises";
import { MAX_SHOWN_ROOMS, type OverseenRoom, type Overview, type ServerLoad } from "#shared/net/admin.ts";
import { CLOSED_BY_ADMIN } from "#shared/net/protocol.ts";
import type { Site } from "../http/site.ts";
import type { GameRoom } from "../rooms/game-room.ts";
import { searchFor } from "./room-search.ts";

/** About a millisecond's work, so that no tick is late for it. */
const ROOMS_A_TURN = 200;

type Overseen = Pick<Site, "cluster" | "rooms" | "load" | "closing" | "guard" | "rulings" | "runSaver" | "caves">;

interface Survey extends Pick<Overview, "rooms" | "found"> {
  readonly server: ServerLoad;
}

/** The admin's reach into the rooms of every server, each of which answers for its own. */
export class Overseer {
  private readonly surveyAll: (search: string) => Promise<Survey[]>;
  private readonly shutAnywhere: (id: string) => Promise<boolean[]>;
  private readonly dropEverywhere: (ids: string[]) => Promise<unknown>;

  constructor(private readonly site: Overseen) {
    const { peers } = site.cluster;
    this.surveyAll = peers.share("admin.survey", (search: string) => this.survey(search));
    this.shutAnywhere = peers.share("admin.shut", (id: string) => this.shut(id));
    this.dropEverywhere = peers.share("admin.dropCaves", (ids: string[]) => this.drop(ids));
    site.rulings.onBar = () => void this.visitRooms((room) => room.enforceRulings());
  }

  async overview(search: string): Promise<Overview> {
    const [surveys, health] = await Promise.all([this.surveyAll(search), this.site.cluster.health()]);
    return {
      servers: surveys
        .map(({ server }) => server)
        .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
      rooms: fullest(surveys.flatMap(({ rooms }) => rooms)),
      found: surveys.reduce((sum, { found }) => sum + found, 0),
      answeredBy: this.site.cluster.peers.name,
      isCutOff: health.isCutOff,
      silentServers: Math.max(0, health.serverCount - surveys.length),
      mismatches: health.mismatches,
    };
  }

  /** Says whether there was such a room. */
  async closeRoom(id: string): Promise<boolean> {
    return (await this.shutAnywhere(id)).includes(true);
  }

  /** Closes the rooms that are on any of these published caves. */
  async dropCaves(ids: string[]): Promise<void> {
    await this.dropEverywhere(ids);
  }

  private async drop(ids: readonly string[]): Promise<boolean> {
    const removed = new Set(ids);
    for (const id of ids) this.site.caves.forget(id);
    await this.visitRooms((room) => removed.has(room.listing().level) && room.shut(CLOSED_BY_ADMIN));
    return true;
  }

  private shut(id: string): boolean {
    const room = [...this.site.rooms].find(({ roomId }) => roomId === id);
    room?.shut(CLOSED_BY_ADMIN);
    return room !== undefined;
  }

  private async survey(search: string): Promise<Survey> {
    const { cluster, rooms, load, closing, guard, runSaver } = this.site;
    const isWanted = searchFor(search);
    const found: { id: string; sockets: number; room: GameRoom }[] = [];
    let [players, sockets] = [0, 0];
    await this.visitRooms((room) => {
      const [id, guests] = [room.roomId, room.guests()];
      players += guests.filter(({ bot, connected }) => connected && !bot).length;
      sockets += room.clients.length;
      if (isWanted({ id, code: room.metadata.code, guests })) found.push({ id, sockets: room.clients.length, room });
    });
    const { name } = cluster.peers;
    const server: ServerLoad = {
      name,
      rooms: rooms.size,
      maxRooms: guard.settings.limits.maxRooms,
      players,
      sockets,
      busyShare: load.busyShare,
      memoryBytes: process.memoryUsage.rss(),
      closesIn: closing.secondsLeft,
      waitingRuns: runSaver.waitingRuns,
    };
    const stillOpen = found.filter(({ room }) => rooms.has(room));
    return { server, rooms: fullest(stillOpen).map(({ room }) => describe(room, name)), found: stillOpen.length };
  }

  private async visitRooms(visit: (room: GameRoom) => void): Promise<void> {
    let visited = 0;
    for (const room of this.site.rooms) {
      visit(room);
      if (++visited % ROOMS_A_TURN === 0) await nextTurn();
    }
  }
}

function fullest<Room extends Pick<OverseenRoom, "id" | "sockets">>(rooms: Room[]): Room[] {
  return rooms.sort((a, b) => b.sockets - a.sockets || (a.id < b.id ? -1 : 1)).slice(0, MAX_SHOWN_ROOMS);
}

/** Without its code: an admin can watch any room, but is not invited to play. */
function describe(room: GameRoom, server: string): OverseenRoom {
  const { id, game, level, levelName, access, locked, phase, spectators } = room.listing();
  const [sockets, guests] = [room.clients.length, room.guests()];
  return { id, game, level, levelName, access, locked, phase, spectators, server, sockets, guests };
}
