import type { Server as HttpServer, IncomingMessage } from "node:http";
import { matchMaker, Room, WebSocketTransport } from "colyseus";
import type { WebSocket } from "ws";
import type { Guard } from "../guard/guard.ts";
import type { Limits } from "../guard/limits.ts";
import { HttpError } from "../http/errors.ts";
import type { Traffic } from "../load.ts";
import { countRefusal } from "../metrics/responses.ts";
import { GameSocket } from "./game-socket.ts";
import { MessageRates } from "./message-rates.ts";
import { PING } from "./wrapping.ts";

/** A browser splits only messages far longer than ours. Each piece costs a parse, and only the whole is counted. */
export const MAX_FRAGMENTS = 4;
export const CHECK_EVERY_MS = 3000;
/** A socket that has let this many pings go unanswered is dead. */
const MAX_PINGS = 2;
const ROOM_PATH = /^\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)$/;

/** Colyseus's transport, with our sockets and our say on who may open one. */
export class Transport extends WebSocketTransport {
  private readonly checkTimer = setInterval(() => this.checkOnSockets(), CHECK_EVERY_MS).unref();

  constructor(server: HttpServer, limits: Limits, guard: Guard, traffic: Traffic) {
    super({
      server,
      WebSocket: GameSocket as unknown as typeof WebSocket,
      maxPayload: limits.maxMessageBytes,
      maxFragments: MAX_FRAGMENTS,
      // Colyseus pings every socket, though nearly all have just spoken.
      pingInterval: 0,
      verifyClient: ({ req }: { req: IncomingMessage }, answer) => {
        const status = refusalOf(req, guard);
        answer(status === undefined, status);
      },
    });
    const rates = new MessageRates(limits);
    this.wss.prependListener("connection", (socket: GameSocket, request: IncomingMessage) => {
      socket.equip(request.socket, rates.forSocketAt(guard.addressOf(request)), traffic);
    });
  }

  override shutdown(): void {
    clearInterval(this.checkTimer);
    super.shutdown();
  }

  private checkOnSockets(): void {
    for (const socket of this.wss.clients as Set<GameSocket>) {
      if (socket.silentChecks > MAX_PINGS) socket.terminate();
      else if (socket.silentChecks++ > 0) socket.post(PING);
    }
  }
}

/** Colyseus would open the socket first, and would also let one in on the token of another. */
function refusalOf(request: IncomingMessage, guard: Guard): number | undefined {
  const [, roomId = "", sessionId = ""] = ROOM_PATH.exec(request.url ?? "") ?? [];
  const room = matchMaker.getLocalRoomById(roomId);
  try {
    guard.admitSocket(request);
    return room instanceof Room && room.hasReservedSeat(sessionId) ? undefined : 401;
  } catch (error) {
    if (!(error instanceof HttpError)) return 500;
    if (error.reason) countRefusal(error.reason);
    return error.status;
  }
}
