import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { Request, Response } from "express";

/** The admin may remove a replay, or a name in it, so a browser asks each time. Its link may be a secret, so no shared cache may keep it. */
const REPLAY_CACHING = "private, no-cache";

/** A long replay is megabytes of text, which the rooms' thread never holds whole. */
export function sendReplay(request: Request, response: Response, id: string, gzipped: Uint8Array): void {
  response
    .attachment(`cavemates-${id}.replay`)
    .type("json")
    .set("Cache-Control", REPLAY_CACHING)
    .vary("Accept-Encoding");
  if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(gzipped);
  else pipeline(createGunzip().end(gzipped), response, () => {});
}
