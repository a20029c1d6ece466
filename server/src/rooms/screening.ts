// What a socket must look like before Colyseus gets to read it.

import type { IncomingMessage } from "node:http";
import { Protocol } from "colyseus";
import { type ServerOptions, WebSocket } from "ws";
import { ClientMessage } from "#shared/net/protocol.ts";
import type { Guard } from "../guard/guard.ts";
import type { Limits } from "../guard/limits.ts";
import { HttpError } from "../http/errors.ts";

const ROOM_PATH = /^\/[\w-]+\/[\w-]+\?/;
const BARE_CODES: ReadonlySet<number> = new Set([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);
const MESSAGE_TYPES: ReadonlySet<number> = new Set(Object.values(ClientMessage));
const BLANK = Buffer.alloc(0);

/**
 * Colyseus hangs up on a message that it cannot decode, and throws on some that are cut short.
 * So all but our own kinds are blanked: they count toward the rate limit and do nothing else.
 */
class ScreenedSocket extends WebSocket {
  override emit(event: string | symbol, ...args: unknown[]): boolean {
    // A broken or oversized frame closes its socket anyway; the host needs no stack trace of it.
    if (event === "error") return true;
    return event === "message" && !isExpected(args[0]) ? super.emit(event, BLANK) : super.emit(event, ...args);
  }
}

function isExpected(message: unknown): boolean {
  if (!Buffer.isBuffer(message)) return false;
  if (message[0] === Protocol.ROOM_DATA_BYTES) return MESSAGE_TYPES.has(message[1]);
  return message.length === 1 && BARE_CODES.has(message[0]);
}

export function screenedSockets(limits: Limits, guard: Guard): ServerOptions {
  return {
    WebSocket: ScreenedSocket as typeof WebSocket,
    maxPayload: limits.maxMessageBytes,
    verifyClient: ({ req }: { req: IncomingMessage }, answer) => {
      if (!ROOM_PATH.test(req.url ?? "")) return answer(false, 401);
      try {
        guard.admitSocket(req);
      } catch (error) {
        return answer(false, error instanceof HttpError ? error.status : 500);
      }
      answer(true);
    },
  };
}
