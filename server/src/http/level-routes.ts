import { type Request, Router } from "express";
import type { Level } from "#shared/core/level.ts";
import { quote } from "#shared/core/plain-text.ts";
import { listLevels } from "#shared/net/listing.ts";
import { QuarryError } from "../endless/quarry.ts";
import type { Library } from "../levels/library.ts";
import { UserError } from "../user-error.ts";
import { HttpError } from "./errors.ts";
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

/** Without a wish, the first level. A cave that must be made or read waits for the caller's turn. */
export function levelFor(
  { library, guard }: Site,
  request: Request,
  wanted = [...library.keys()][0],
): Promise<{ id: string; level: Level }> {
  const find = (): ReturnType<typeof levelOf> => levelOf(library, wanted);
  return library.needsFetching(wanted) ? guard.inTurn(request, find) : find();
}

export async function levelOf(library: Library, wanted: string): Promise<{ id: string; level: Level }> {
  const id = await library.find(wanted).catch(refuse);
  const level = id && library.get(id);
  if (!id || !level) throw new HttpError(404, `There is no level ${quote(wanted)}; GET /api/levels lists them.`);
  return { id, level };
}

function refuse(error: unknown): never {
  if (error instanceof QuarryError) throw new HttpError(503, error.message);
  throw error instanceof UserError ? new HttpError(404, error.message) : error;
}
