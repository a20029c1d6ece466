// What the HTTP side has answered. Both labels come from short lists of ours, so a client cannot add a series.

import type { RequestHandler, Response } from "express";
import type { ServerRefusal } from "#shared/net/protocol.ts";

/** Of this process, which has one server. */
export const responsesByClass: Record<string, number> = { "2xx": 0, "3xx": 0, "4xx": 0, "5xx": 0 };
export const refusalsByReason: Record<ServerRefusal, number> = {
  needsPassword: 0,
  banned: 0,
  tooManyRooms: 0,
  tooManyConnections: 0,
  tooManyGuesses: 0,
  tooManyRequests: 0,
  busy: 0,
  closing: 0,
};

/** Mount it before all else. */
export const countResponses: RequestHandler = (_request, response, next) => {
  response.on("finish", countResponse);
  next();
};

export function countRefusal(reason: string): void {
  if (reason in refusalsByReason) refusalsByReason[reason as ServerRefusal]++;
}

function countResponse(this: Response): void {
  const statusClass = `${Math.floor(this.statusCode / 100)}xx`;
  if (statusClass in responsesByClass) responsesByClass[statusClass]++;
}
