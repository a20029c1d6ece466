import { type Request, Router } from "express";
import { listLevels } from "#shared/net/listing.ts";
import { levelFor } from "./find-level.ts";
import type { Site } from "./site.ts";

export function levelRoutes(site: Site): Router {
  const levels = listLevels(site.library.catalogue);
  return Router()
    .get("/", (_request, response) => void response.json(levels))
    .get("/*id", async (request, response) => {
      response.json(await fileOf(site, request, request.params.id.join("/")));
    });
}

/** A gallery asks for a page of published caves at once, and none of them need be read for that. */
async function fileOf(site: Site, request: Request, wanted: string): Promise<Record<"id" | "name" | "text", string>> {
  const { library, caves } = site;
  if (library.isForStore(wanted) && !library.get(wanted)) {
    return { id: wanted, name: (await caves.about(wanted)).name, text: await caves.text(wanted) };
  }
  const { id, level } = await levelFor(site, request, wanted);
  return { id, name: level.name, text: level.text };
}
