import express, { type RequestHandler, Router } from "express";
import { z } from "zod";
import type { AddressReport } from "#shared/net/admin.ts";
import { HttpError } from "../http/errors.ts";
import { levelRoutes } from "../http/level-routes.ts";
import { bodyOf } from "../http/request.ts";
import { runRoutes } from "../http/run-routes.ts";
import type { Site } from "../http/site.ts";
import { actionRoutes } from "./action-routes.ts";
import { caveSearchRoute } from "./cave-search.ts";
import { address, runId, search } from "./fields.ts";
import { Overseer } from "./overseer.ts";
import { checkAdminToken, requireToken } from "./token.ts";

const wantedRooms = z.strictObject({ search });
const wantedRun = z.strictObject({ id: runId });
const wantedAddress = z.strictObject({ address });

/** Everything under /api/admin: nothing without a token. */
export function adminRoutes(site: Site): Router {
  const { adminToken, guard, rulings, store } = site;
  checkAdminToken(adminToken, guard.settings.password);
  // A server with no token of its own still answers to the admin of its cluster.
  const overseer = new Overseer(site);
  if (!adminToken) return Router();

  const routes = Router()
    .use(
      forbidCaching,
      requireToken(adminToken, guard),
      express.json({ limit: guard.settings.limits.maxBodyBytes, type: () => true }),
    )
    // A POST keeps a room's code, or the id of a hidden replay, out of addresses.
    .post("/overview", async (request, response) => {
      response.json(await overseer.overview(bodyOf(request, wantedRooms).search));
    })
    .post("/address", (request, response) => {
      const { address } = bodyOf(request, wantedAddress);
      response.json({ address, isOwn: address === guard.addressOf(request) } satisfies AddressReport);
    })
    .post("/find-run", async (request, response) => {
      const run = await store.run(bodyOf(request, wantedRun).id);
      if (!run) throw new HttpError(404, "There is no such run.");
      response.json(run);
    })
    .get("/rulings", async (_request, response) => void response.json(await rulings.report()))
    .use(caveSearchRoute(site), actionRoutes(site, overseer))
    // Once more here, where neither a password nor a ban stands in the admin's way.
    .use("/levels", levelRoutes(site))
    .get(["/records", "/replays"], runRoutes(site))
    .use(() => {
      throw new HttpError(404, "There is no such route; docs/admin.md lists them.");
    });
  return Router().use("/api/admin", routes);
}

const forbidCaching: RequestHandler = (_request, response, next) => {
  response.set("Cache-Control", "no-store");
  next();
};
