import { constants } from "node:zlib";
import compression from "compression";
import express, { type Express, type Request, type RequestHandler } from "express";
import { adminRoutes } from "../admin/admin-routes.ts";
import { caveRoutes } from "../caves/cave-routes.ts";
import { refuseCrossSite } from "../guard/cross-site.ts";
import { securityHeaders } from "../guard/headers.ts";
import { passwordGate } from "../guard/password.ts";
import { refusal } from "../guard/refusals.ts";
import { countResponses } from "../metrics/responses.ts";
import { HttpError, sendError } from "./errors.ts";
import { levelRoutes } from "./level-routes.ts";
import { metricsRoute } from "./metrics-route.ts";
import { pageSender } from "./page-sender.ts";
import { adminPage, pageRoutes } from "./pages.ts";
import { roomRoutes } from "./room-routes.ts";
import { runRoutes } from "./run-routes.ts";
import type { Site } from "./site.ts";
import { staticFiles } from "./static-files.ts";
import { sendWaitingPage } from "./waiting-page.ts";

/** At the default quality of 4, Brotli packs no better than gzip does. */
const COMPRESSION = { brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } } };

/** The order matters: each check guards all that comes after it. */
export function createApp(site: Site): Express {
  const { guard, closing } = site;
  const sendPage = pageSender(site);
  // Any content type is read as JSON, so that a plain `curl -d` works.
  const readJson = express.json({ limit: guard.settings.limits.maxBodyBytes, type: () => true });
  const countRequest = checking((request) => guard.countRequest(request));
  const refuseBanned = checking((request) => guard.refuseBanned(request));
  return express()
    .disable("x-powered-by")
    .use((_request, response, next) => guard.lineUp(response) && next())
    .use(countResponses, staticFiles(), securityHeaders(site))
    .get("/healthz", (_request, response) => {
      if (closing.hasBegun) throw refusal("closing");
      response.json({ ok: true });
    })
    .use(countRequest, refuseCrossSite(site), compression(COMPRESSION))
    .use(adminRoutes(site), adminPage(site, sendPage))
    .use("/api", refuseBanned)
    .use(passwordGate(site))
    .get("/metrics", metricsRoute(site))
    .use("/api/levels", levelRoutes(site))
    .use("/api/caves", caveRoutes(site, readJson))
    .use("/api", roomRoutes(site, readJson), runRoutes(site), noSuchRoute)
    .use(pageRoutes(site, sendPage), noSuchRoute)
    .use(sendWaitingPage(site), sendError);
}

function checking(check: (request: Request) => void): RequestHandler {
  return (request, _response, next) => {
    check(request);
    next();
  };
}

function noSuchRoute(): never {
  throw new HttpError(404, "There is no such route; docs/reference.md lists them.");
}
