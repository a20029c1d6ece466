import { setImmediate as letRoomsPlay } from "node:timers/promises";
import { GAMES } from "#shared/games/games.ts";
import type { Phase, RoomListing } from "#shared/net/protocol.ts";

/** So that a count of thousands makes no tick late. */
const ROOMS_AT_A_TIME = 100;

export interface Headcount {
  /** By game, and then by phase. Every pair is there, so that a series does not come and go. */
  readonly rooms: ReadonlyMap<string, Record<Phase, number>>;
  /** People with a seat or in line for one. */
  readonly players: number;
  readonly bots: number;
  readonly spectators: number;
}

export async function headcountOf(openRooms: ReadonlySet<{ listing(): RoomListing }>): Promise<Headcount> {
  const rooms = new Map([...GAMES.keys()].map((game) => [game, { lobby: 0, playing: 0, paused: 0, ended: 0 }]));
  const count = { rooms, players: 0, bots: 0, spectators: 0 };
  let counted = 0;
  for (const room of openRooms) {
    const { game, phase, players, waiting, spectators } = room.listing();
    const phases = rooms.get(game);
    if (phases) phases[phase]++;
    for (const { bot } of [...players, ...waiting]) count[bot ? "bots" : "players"]++;
    count.spectators += spectators;
    if (++counted % ROOMS_AT_A_TIME === 0) await letRoomsPlay();
  }
  return count;
}
