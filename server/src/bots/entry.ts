// Getting a socket into a room, as a page does: first a reservation from our route, then the socket that it opens.

import { setTimeout as delay } from "node:timers/promises";
import { Client, type Room, type SeatReservation } from "colyseus.js";
import { type Lobby, PROTOCOL_VERSION, Refusal } from "#shared/net/protocol.ts";
import { UserError } from "../user-error.ts";
import type { RoomLink } from "./link.ts";

const PATIENCE_MS = 10_000;

const REFUSALS: Readonly<Record<number, string>> = {
  [Refusal.noSuchRoom]: "There is no such room: the link is wrong or has expired.",
  [Refusal.full]: "The room is full.",
  [Refusal.locked]: "The room is locked. Ask its leader to unlock it.",
  [Refusal.kicked]: "The room's leader has removed this bot.",
  [Refusal.stalePage]: "The server runs another version of Cavemates. Use the same version for bots.",
};

export type Socket = Room<unknown, { toJSON(): Partial<Lobby> }>;

export async function enter(link: RoomLink, token: string): Promise<Socket> {
  const reservation = await reserve(link, token);
  const tooLate = delay(PATIENCE_MS, undefined, { ref: false }).then(() => Promise.reject(new Error("timed out")));
  try {
    const socket = await Promise.race([new Client(link.serverUrl).consumeSeatReservation(reservation), tooLate]);
    // It would replay what was sent meanwhile.
    socket.reconnection.enabled = false;
    return socket;
  } catch (error) {
    // The last seat can go between the route's answer and the socket.
    const refusal = REFUSALS[Number((error as { code?: unknown }).code)];
    throw new UserError(refusal ?? `${link.serverUrl} answers, but no WebSocket gets through to it.`);
  }
}

async function reserve({ serverUrl, route, key }: RoomLink, token: string): Promise<SeatReservation> {
  const response = await fetch(`${serverUrl}/api/${route}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ ...key, token, bot: true, protocol: PROTOCOL_VERSION }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error: Error & { cause?: { code?: string; message?: string } }) => {
    const reason = error.cause?.code ?? error.cause?.message ?? error.message;
    throw new UserError(`Cannot reach ${serverUrl} (${reason}). Is the server running?`);
  });
  const body = (await response.json().catch(() => null)) as { reservation?: SeatReservation; error?: string } | null;
  if (response.ok && body?.reservation) return body.reservation;
  const refusal = body?.error === undefined ? undefined : REFUSALS[response.status];
  throw new UserError(refusal ?? `${serverUrl} does not answer as a Cavemates server does (status ${response.status}).`);
}
