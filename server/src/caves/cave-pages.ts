// A published cave's own page, and the picture in its link's preview.

import { Router } from "express";
import { isCaveId } from "#shared/net/caves.ts";
import { HttpError } from "../http/errors.ts";
import type { PageSender } from "../http/page-sender.ts";
import type { Site } from "../http/site.ts";
import { StoreError } from "../store/store.ts";

/** A cave never changes, but the host may remove it. */
const PICTURE_KEPT_SECONDS = 60 * 60;

export function cavePages({ caves, guard }: Site, sendPage: PageSender): Router {
  const routes = Router();

  routes.get("/c/:id", async (request, response) => {
    const { id } = request.params;
    if (!isCaveId(id)) return sendPage(request, response);
    const link = { kind: "gallery", path: `/c/${id}` } as const;
    try {
      sendPage(request, response, { ...link, cave: await caves.about(id) });
    } catch (error) {
      // The cave may well exist, and the page will say why it cannot be had.
      if (error instanceof StoreError) sendPage(request, response, link, 503);
      else if (error instanceof HttpError) sendPage(request, response, undefined, error.status);
      else throw error;
    }
  });

  routes.get("/c/:id/preview.png", async (request, response) => {
    const png = await caves.picture(request.params.id, (paint) => guard.inTurn(request, paint));
    const audience = guard.settings.password ? "private" : "public";
    response
      .type("png")
      .set("Cache-Control", `${audience}, max-age=${PICTURE_KEPT_SECONDS}`)
      // It is for other sites to show.
      .set("Cross-Origin-Resource-Policy", "cross-origin")
      .send(png);
  });

  return routes;
}
