import { Refusal, type ServerRefusal } from "#shared/net/protocol.ts";
import { HttpError } from "../http/errors.ts";

const REFUSALS = {
  needsPassword: [Refusal.needsPassword, "This server needs its password, as Authorization: Bearer PASSWORD."],
  wrongPassword: [Refusal.needsPassword, "That is not this server's password.", "needsPassword"],
  banned: [Refusal.kicked, "This address is banned from this server."],
  tooManyRooms: [Refusal.tooMany, "This address has opened too many rooms. Use one of them, or try again later."],
  tooManyConnections: [Refusal.tooMany, "This address has too many players and spectators on this server."],
  tooManyGuesses: [Refusal.tooMany, "This address has tried too many wrong codes or passwords. Try again later."],
  tooManyRequests: [Refusal.tooMany, "This address has asked for too much at once. Try again in a moment."],
  busy: [Refusal.busy, "This server is too busy for a new room. Join a running one, or try again in a minute."],
  crowded: [Refusal.busy, "This server has its limit of players and spectators. Try again in a minute.", "busy"],
  closing: [Refusal.busy, "This server is closing, and opens no new room. Try again in a minute."],
} as const satisfies Record<string, readonly [status: number, message: string, reason?: ServerRefusal]>;

/** For a limit that eases when somebody leaves, which cannot be foreseen. */
export const A_WHILE_SECONDS = 30;

export function refusal(kind: keyof typeof REFUSALS, retryAfterSeconds?: number): HttpError {
  const [status, message, reason = kind as ServerRefusal] = REFUSALS[kind];
  return new HttpError(status, message, reason, retryAfterSeconds);
}
