import { constants } from "node:zlib";
import compression from "compression";
import express, { type Express } from "express";
import { adminRoutes } from "../admin/admin-routes.ts";
import { HttpError, sendError } from "./errors.ts";
import { levelRoutes } from "./level-routes.ts";
import { metricsRoute } from "./metrics-route.ts";
import { pageRoutes } from "./pages.ts";
import { roomRoutes } from "./room-routes.ts";
import { runRoutes } from "./run-routes.ts";
import type { Site } from "./site.ts";

/** At the default quality of 4, Brotli packs the page's script no better than gzip does. */
const COMPRESSION = { brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } } };

export function createApp(site: Site): Express {
  const { guard } = site;
  // Any content type is read as JSON, so that a plain `curl -d` works.
  const readJson = express.json({ limit: guard.settings.limits.maxBodyBytes, type: () => true });
  return express()
    .disable("x-powered-by")
    .use(compression(COMPRESSION))
    .get("/healthz", (_request, response) => void response.json({ ok: true }))
    .get("/metrics", metricsRoute(site))
    .use(adminRoutes(site))
    .use("/api/levels", levelRoutes(site))
    .use("/api", roomRoutes(site, readJson), runRoutes(site), noSuchRoute)
    .use(pageRoutes(site), noSuchRoute)
    .use(sendError);
}

function noSuchRoute(): never {
  throw new HttpError(404, "There is no such route; docs/reference.md lists them.");
}
