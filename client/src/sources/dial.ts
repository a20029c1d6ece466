// Getting a socket into a room: first a reservation from our route, then the socket that it opens.

import type { SeatReservation } from "colyseus.js";
import { type Admission, PROTOCOL_VERSION, Refusal, SEAT_HOLD_MS, type ServerRefusal } from "#shared/net/protocol.ts";
import type { RoomPage } from "../address.ts";
import { api, Refused } from "../api.ts";
import { loadKit } from "../games/kits.ts";
import { Socket } from "./socket.ts";
import type { Ending } from "./source.ts";

const RETRY_AFTER_MS = 500;
const RETRY_AT_LEISURE_MS = 3000;
/** Sockets that may fail at the quick pace. More than that is no accident, and a browser is not told why. */
const QUICK_ATTEMPTS = 6;
const MIN_ASKED_WAIT_MS = 1000;
/** Whatever is asked for, a held seat gets another try before it is lost. */
const MAX_ASKED_WAIT_MS = SEAT_HOLD_MS / 2;
/** So that those who were turned away together do not come back together. */
const WAIT_SPREAD = 0.25;
/** A browser opens six connections to a host, and queues the rest. */
const MAX_OPEN_REQUESTS = 5;
const SOCKET_PATIENCE_MS = 1500;
const SOCKET_ROUND_TRIPS = 4;

export type Dialled = (Admission & { readonly socket: Socket }) | { readonly ending: Ending };

interface Reserved extends Admission {
  readonly reservation: SeatReservation;
}

export interface Call {
  readonly page: RoomPage;
  readonly player: {
    readonly token?: string;
    /** For a second player, the token of the first. */
    readonly beside?: string;
    readonly owner?: string;
    readonly name?: string;
    readonly usualName?: string;
    readonly seat?: number;
    readonly language: string;
  };
  /** Of the room that the page has been in, if it has. */
  readonly roomId: string | undefined;
  readonly signal: AbortSignal;
  /** An attempt has failed, perhaps for a reason that the server gave. The call goes on after a wait. */
  onPutOff(reason: ServerRefusal | undefined): void;
  /** The server has answered, and the new socket is about to take the seat over from any old one. */
  onReserved(): void;
}

/** Tries until it has a socket or the server says no. Gives nothing if it is called off. */
export async function dial(call: Call): Promise<Dialled | undefined> {
  let roomId: string | undefined;
  for (let attempt = 1; !call.signal.aborted; attempt++) {
    try {
      const [{ reservation, ...admission }, tookMs] = await reserve(call);
      roomId = reservation.roomId;
      // A teammate has opened a new room under the lost one's code.
      if (call.roomId && call.roomId !== roomId) return { ending: { reason: "roomGone" } };
      call.onReserved();
      void loadKit(admission.game);
      const patienceMs = attempt * SOCKET_PATIENCE_MS + SOCKET_ROUND_TRIPS * tookMs;
      return { ...admission, socket: await Socket.open(reservation, patienceMs) };
    } catch (error) {
      const ending = endingOf(error, call.page, roomId);
      if (ending) return { ending };
      if (call.signal.aborted) break;
      const reason = error instanceof Refused ? error.reason : undefined;
      if (reason === "tooManyGuesses" && !call.roomId) return { ending: { reason } };
      call.onPutOff(reason);
      const waitMs = askedWaitMs(error) ?? (attempt < QUICK_ATTEMPTS ? RETRY_AFTER_MS : RETRY_AT_LEISURE_MS);
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
  }
  return undefined;
}

/** Gives the first answer, and how long that took. */
function reserve({ page, player, signal }: Call): Promise<[Reserved, number]> {
  const requests = new Set<AbortController>();
  const startMs = performance.now();
  let timer: ReturnType<typeof setTimeout>;

  return new Promise<[Reserved, number]>((resolve, reject) => {
    const ask = (count: number): void => {
      const askedAtMs = performance.now();
      const request = new AbortController();
      // The oldest is spared: on a very slow network it is the only one with a chance.
      if (requests.size === MAX_OPEN_REQUESTS) [...requests][1].abort();
      requests.add(request);
      // Scripts that were on their way may hold all six connections for minutes. Requests without cookies have six more.
      const credentials = count % 2 === 0 ? "omit" : undefined;
      api<Reserved>(page.kind, { ...page, ...player, protocol: PROTOCOL_VERSION }, { request, credentials })
        .then((reserved) => resolve([reserved, performance.now() - askedAtMs]))
        // A server or proxy that wants a password refuses those.
        .catch((error: unknown) => !credentials && (endingOf(error, page) || askedWaitMs(error)) && reject(error))
        .finally(() => requests.delete(request));
      timer = setTimeout(ask, gapAfter(askedAtMs - startMs), count + 1);
    };
    signal.addEventListener("abort", reject);
    ask(1);
  }).finally(() => {
    clearTimeout(timer);
    for (const request of requests) request.abort();
  });
}

/**
 * A request into a dead network is never answered, so the next does not wait for it. The first few
 * come quickly, since they may go down connections that the browser kept from before the drop.
 */
function gapAfter(triedMs: number): number {
  if (triedMs < RETRY_AFTER_MS) return RETRY_AFTER_MS / 2;
  return triedMs < SEAT_HOLD_MS ? RETRY_AFTER_MS : RETRY_AT_LEISURE_MS;
}

/** Nothing unless the server has asked for a wait. A bare 503 is an outage, whose end should be noticed at once. */
function askedWaitMs(error: unknown): number | undefined {
  if (!(error instanceof Refused && (error.reason || error.retryAfterMs))) return undefined;
  const askedMs = Math.max(MIN_ASKED_WAIT_MS, error.retryAfterMs || RETRY_AT_LEISURE_MS);
  return Math.min(MAX_ASKED_WAIT_MS, askedMs) * (1 + WAIT_SPREAD * Math.random());
}

/** The last seat can go between the route's answer and the socket, so either may refuse. */
function endingOf(error: unknown, page: RoomPage, roomId?: string): Ending | undefined {
  const reason = error instanceof Refused && error.reason;
  if (reason) return reason === "banned" || reason === "needsPassword" ? { reason } : undefined;
  const status = error instanceof Refused ? error.status : (error as { code?: unknown }).code;
  if (status === Refusal.noSuchRoom) return { reason: "noSuchRoom" };
  if (status === Refusal.stalePage) return { reason: "stalePage" };
  if (status === Refusal.kicked) return { reason: "kicked" };
  if (status !== Refusal.full && status !== Refusal.locked) return undefined;
  if (page.kind === "watch") return { reason: "full" };
  return {
    reason: status === Refusal.full ? "full" : "locked",
    roomId: error instanceof Refused ? error.body.id : roomId,
  };
}
