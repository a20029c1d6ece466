// Getting a socket into a room, as a page does: first a reservation from our route, then the socket that it opens.

import http from "node:http";
import https from "node:https";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { Client, type Room, type SeatReservation } from "colyseus.js";
import { toOneLine } from "#shared/core/plain-text.ts";
import { type Lobby, PROTOCOL_VERSION, Refusal, type ServerRefusal } from "#shared/net/protocol.ts";
import { UserError } from "../user-error.ts";
import type { RoomLink } from "./link.ts";

const PATIENCE_MS = 10_000;

/** The server was reached, and said no. */
export class RefusedError extends UserError {}

const REFUSALS: Readonly<Record<number, string>> = {
  [Refusal.noSuchRoom]: "There is no such room: the link is wrong or has expired.",
  [Refusal.full]: "The room is full.",
  [Refusal.locked]: "The room is locked. Ask its leader to unlock it.",
  [Refusal.kicked]: "The room's leader has removed this bot.",
  [Refusal.stalePage]: "The server runs another version of Cavemates. Use the same version for bots.",
};

type Headers = Record<string, string>;

interface Answer {
  readonly reservation?: SeatReservation;
  readonly error?: unknown;
  readonly reason?: ServerRefusal;
}

/** It is blank until the first sync. */
type LobbySchema = { toJSON(): Lobby | { readonly game?: undefined } };
export type Socket = Room<unknown, LobbySchema>;

/** A `secret` is the server's password, or a hired bot's token, which exempts it from that and from the limits. */
export async function enter(link: RoomLink, token: string, secret?: string): Promise<Socket> {
  const headers = headersFor(secret);
  const reservation = await reserve(link, token, headers);
  const tooLate = delay(PATIENCE_MS, undefined, { ref: false }).then(() => Promise.reject(new Error("timed out")));
  try {
    const socket = await Promise.race([
      new Client(link.serverUrl, { headers }).consumeSeatReservation<LobbySchema>(reservation),
      tooLate,
    ]);
    // It would replay what was sent meanwhile.
    socket.reconnection.enabled = false;
    return socket;
  } catch (error) {
    // The last seat can go between the route's answer and the socket.
    const refusal = REFUSALS[Number((error as { code?: unknown }).code)];
    if (refusal) throw new RefusedError(refusal);
    throw new UserError(`${link.serverUrl} answers, but no WebSocket gets through to it.`);
  }
}

/** Basic, because it carries a password in any script. */
function headersFor(secret: string | undefined): Headers {
  return secret ? { authorization: `Basic ${Buffer.from(`:${secret}`).toString("base64")}` } : {};
}

async function reserve({ serverUrl, route, key }: RoomLink, token: string, headers: Headers): Promise<SeatReservation> {
  const request = { ...key, token, bot: true, protocol: PROTOCOL_VERSION };
  const response = await post(`${serverUrl}/api/${route}`, request, headers).catch(
    ({ code, name }: NodeJS.ErrnoException) => {
      throw new UserError(
        `Cannot reach ${serverUrl} (${name === "AbortError" ? "no answer" : code}). Is the server running?`,
      );
    },
  );
  const body = (await json(response).catch(() => null)) as Answer | null;
  if (body?.reservation) return body.reservation;
  const status = response.statusCode ?? 0;
  const refusal = body && explanationOf(body, status, "authorization" in headers);
  if (refusal) throw new RefusedError(refusal);
  throw new UserError(`${serverUrl} does not answer as a Cavemates server does (status ${status}).`);
}

function explanationOf({ error, reason }: Answer, status: number, hasPassword: boolean): string | undefined {
  if (typeof error !== "string") return undefined;
  if (reason === "needsPassword" && !hasPassword) return "This server needs its password. Give it with --password.";
  return reason ? toOneLine(error) : REFUSALS[status];
}

/** Node's `fetch` may never settle if the connection is dropped as it opens. */
function post(url: string, body: object, headers: Headers): Promise<http.IncomingMessage> {
  const options = {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  return new Promise((resolve, reject) => {
    (url.startsWith("https:") ? https : http)
      .request(url, options, resolve)
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}
