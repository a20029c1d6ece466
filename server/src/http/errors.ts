import type { ErrorRequestHandler } from "express";
import type { Place } from "#shared/core/level.ts";
import type { PublishRefusal } from "#shared/net/caves.ts";
import type { ServerRefusal } from "#shared/net/protocol.ts";
import { log } from "../log.ts";
import { countRefusal } from "../metrics/responses.ts";
import { StoreError } from "../store/store.ts";

export class HttpError extends Error {
  /** In the file that was sent. */
  place?: Partial<Place>;

  constructor(
    readonly status: number,
    message: string,
    readonly reason?: ServerRefusal | PublishRefusal,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }

  get headers(): Record<string, string> {
    return {
      ...(this.retryAfterSeconds && { "Retry-After": String(this.retryAfterSeconds) }),
      // Not Basic, for which a browser would put up a box of its own.
      ...(this.status === 401 && { "WWW-Authenticate": "Bearer" }),
    };
  }
}

/** JSON with an `error` message. */
export const sendError: ErrorRequestHandler = (error: unknown, _request, response, _next) => {
  const { status, message, reason, place, headers } = toHttpError(error);
  if (response.headersSent) return void response.destroy();
  if (reason) countRefusal(reason);
  response
    .status(status)
    .set(headers)
    .json({ error: message, reason, ...place });
};

export function toHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  // Its own message is for the host.
  if (error instanceof StoreError) return new HttpError(503, "The server's storage is out of order. Try again later.");
  // Express and its body parser mark the caller's mistakes with a status.
  const status = error instanceof Error && "status" in error ? Number(error.status) : 500;
  if (status === 413 && error instanceof Error && "limit" in error) {
    return new HttpError(status, `The body is too big: the limit is ${error.limit} bytes.`);
  }
  if (status < 500 && error instanceof SyntaxError) return new HttpError(status, "The body is not a JSON object.");
  if (status < 500 && error instanceof Error) return new HttpError(status, error.message);
  log.error({ err: error }, "A request failed");
  return new HttpError(500, "The server met an error of its own.");
}
