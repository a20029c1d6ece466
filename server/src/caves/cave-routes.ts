// Everything under /api/caves.

import { type Request, type RequestHandler, Router } from "express";
import { z } from "zod";
import { MAX_SEATS } from "#shared/core/input.ts";
import { GAMES } from "#shared/games/games.ts";
import { GALLERY_ORDERS, type PublishedCave } from "#shared/net/caves.ts";
import { linkBaseFor } from "../http/addresses.ts";
import { sendReplay } from "../http/replay-file.ts";
import { bodyOf, countUpTo, queryOf } from "../http/request.ts";
import { secret } from "../http/secret.ts";
import type { Site } from "../http/site.ts";
import { galleryPage, pageNumber } from "./gallery-page.ts";
import { publishRoute } from "./publish-route.ts";
import { caveRefusal } from "./refusals.ts";

/** A form sends a filter that is not set as an empty one. */
const unlessEmpty = <T>(schema: z.ZodType<T>): z.ZodType<T> => z.preprocess((value) => value || undefined, schema);
const galleryQuery = z.object({
  order: unlessEmpty(z.enum(GALLERY_ORDERS).default("new")),
  game: unlessEmpty(z.enum([...GAMES.keys()]).optional()),
  players: unlessEmpty(countUpTo(MAX_SEATS).optional()),
  page: unlessEmpty(pageNumber),
});
const ownCaves = z.strictObject({ owner: secret, id: z.string().optional(), page: pageNumber });
const listing = z.strictObject({ owner: secret, isListed: z.boolean() });

export function caveRoutes(site: Site, readJson: RequestHandler): Router {
  const { caves, store } = site;
  const whole = async (request: Request, id: string): Promise<PublishedCave> => ({
    ...(await caves.about(id)),
    text: await caves.text(id),
    url: `${linkBaseFor(site, request)}/c/${id}`,
  });

  // It comes first because it reads its own body, which is larger.
  const routes = Router().post("/", publishRoute(site)).use(readJson);

  routes.get("/", async (request, response) => {
    response.json(await galleryPage(site, queryOf(request, galleryQuery)));
  });

  // A POST keeps the token out of addresses, and so out of logs.
  routes.post("/mine", async (request, response) => {
    response.json(await galleryPage(site, bodyOf(request, ownCaves)));
  });

  routes.get("/:id", async (request, response) => void response.json(await whole(request, request.params.id)));

  routes.get("/:id/proof", async (request, response) => {
    const { id } = await caves.about(request.params.id);
    const gzipped = await store.gzippedProof(id);
    if (!gzipped) throw caveRefusal("removed");
    sendReplay(request, response, id, gzipped);
  });

  routes.post("/:id/listing", async (request, response) => {
    const { owner, isListed } = bodyOf(request, listing);
    await caves.setListed(request.params.id, owner, isListed);
    response.json(await whole(request, request.params.id));
  });

  return routes;
}
