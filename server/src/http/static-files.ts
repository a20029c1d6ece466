import { join } from "node:path";
import type { Readable } from "node:stream";
import { type RequestHandler, Router } from "express";
import { xContentTypeOptions } from "helmet";
import sirv, { type Options } from "sirv";
import { CLIENT_DIR } from "../paths.ts";

const HOUR_SECONDS = 60 * 60;
const YEAR_SECONDS = 365 * 24 * HOUR_SECONDS;

/**
 * The page's files, as the build has packed them. The name of an asset changes with its content.
 * They have few headers, since each counts towards what a play link may load.
 */
export function staticFiles(): Router {
  const assets = folder("assets", { maxAge: YEAR_SECONDS, immutable: true, brotli: true, gzip: true });
  const brand = folder("brand", { maxAge: HOUR_SECONDS, etag: true });
  return Router().use("/assets", xContentTypeOptions(), assets).use("/brand", xContentTypeOptions(), brand);
}

function folder(name: string, options: Options): RequestHandler {
  const send = sirv(join(CLIENT_DIR, name), { extensions: [], ...options });
  return (request, response, next) => {
    if (request.method !== "GET" && request.method !== "HEAD") return next();
    // sirv throws on a range that ends before it starts, and nothing here is large enough to need one.
    delete request.headers.range;
    // It also leaves a file open when its download is cut, and ends the process if one has gone.
    response.once("pipe", (file: Readable) => {
      file.on("error", () => response.destroy());
      response.once("close", () => file.destroy());
    });
    // A pipelined request opens no file until its turn.
    if (response.socket) send(request, response, next);
    else response.once("socket", () => send(request, response, next));
  };
}
