// Getting a socket into a room, and putting a name to it when that fails.

import { Client, type Room, type SeatReservation } from "colyseus.js";
import { type Links, type Lobby, PROTOCOL_VERSION, Refusal } from "#shared/net/protocol.ts";
import { type RoomPage, SERVER_URL } from "../address.ts";
import { api, Refused } from "../api.ts";

const PING_EVERY_MS = 2000;
const MAX_UNANSWERED_PINGS = 3;

export type Socket = Room<unknown, { toJSON(): Lobby }>;

/** Why there is no room to show. A full room comes with its id, for watching it. */
export interface Ending {
  readonly reason: "noSuchPage" | "noSuchRoom" | "full" | "stalePage" | "roomFailed" | "serverStopped" | "unreachable";
  readonly roomId?: string;
}

export type Attempt = { readonly socket: Socket; readonly links: Links } | { readonly ending: Ending };

export async function connect(page: RoomPage, player: { name?: string; seat?: number }): Promise<Attempt> {
  let roomId: string | undefined;
  try {
    const request = { ...page, ...player, protocol: PROTOCOL_VERSION };
    const { reservation, links } = await api<{ reservation: SeatReservation; links: Links }>(page.kind, request);
    roomId = reservation.roomId;
    const socket: Socket = await new Client(SERVER_URL.href).consumeSeatReservation(reservation);
    socket.reconnection.enabled = false;
    return { socket, links };
  } catch (error) {
    // The last seat can go between the route's answer and the socket, so either may refuse.
    const status = error instanceof Refused ? error.status : (error as { code?: unknown }).code;
    if (error instanceof Refused) roomId = error.body.id;
    if (status === Refusal.full)
      return { ending: { reason: "full", roomId: page.kind === "play" ? roomId : undefined } };
    if (status === Refusal.noSuchRoom) return { ending: { reason: "noSuchRoom" } };
    return { ending: { reason: status === Refusal.stalePage ? "stalePage" : "unreachable" } };
  }
}

/** Calls back once, when the socket closes or goes silent. A host's laptop lid sends no goodbye. */
export function watchForLoss(socket: Socket, onLoss: (closeCode?: number) => void): void {
  let unansweredPings = 0;
  const lose = (closeCode?: number): void => {
    clearInterval(timer);
    socket.removeAllListeners();
    socket.connection.close();
    onLoss(closeCode);
  };
  const timer = setInterval(() => {
    if (++unansweredPings > MAX_UNANSWERED_PINGS) lose();
    else {
      socket.ping(() => {
        unansweredPings = 0;
      });
    }
  }, PING_EVERY_MS);
  socket.onLeave(lose);
}
