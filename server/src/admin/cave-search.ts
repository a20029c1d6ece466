import { Router } from "express";
import { z } from "zod";
import { isCaveId } from "#shared/net/caves.ts";
import { galleryPage, pageNumber } from "../caves/gallery-page.ts";
import { bodyOf } from "../http/request.ts";
import type { Site } from "../http/site.ts";
import { search } from "./fields.ts";

const wantedCaves = z.strictObject({ search, page: pageNumber });

export function caveSearchRoute(site: Site): Router {
  return Router().post("/caves", async (request, response) => {
    const { search, page } = bodyOf(request, wantedCaves);
    const id = search.split(/[\s/?#=&]/).findLast(isCaveId);
    response.json(await galleryPage(site, { search, id, page }));
  });
}
