import { constants } from "node:zlib";
import compression from "compression";
import express, { type Express } from "express";
import type { Library } from "../levels/library.ts";
import type { Store } from "../store/store.ts";
import type { Addresses } from "./addresses.ts";
import { apiRoutes } from "./api.ts";
import { HttpError, sendError } from "./errors.ts";
import { pageRoutes } from "./pages.ts";

/** At the default quality of 4, Brotli packs the page's script no better than gzip does. */
const COMPRESSION = { brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } } };

/** `addresses` is asked on each request, because a laptop's LAN address changes as it roams. */
export function createApp(library: Library, addresses: () => Addresses, store: Store): Express {
  return express()
    .disable("x-powered-by")
    .use(compression(COMPRESSION))
    .get("/healthz", (_request, response) => void response.json({ ok: true }))
    .use("/api", apiRoutes(library, addresses, store), noSuchRoute)
    .use(pageRoutes(addresses, store), noSuchRoute)
    .use(sendError);
}

function noSuchRoute(): never {
  throw new HttpError(404, "There is no such route; docs/reference.md lists them.");
}
