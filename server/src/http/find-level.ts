// The level that a request asks for, or the error to answer it with.

import type { Request } from "express";
import type { Level } from "#shared/core/level.ts";
import { quote } from "#shared/core/plain-text.ts";
import { CaveMakerError } from "../endless/cave-maker.ts";
import type { Library } from "../levels/library.ts";
import { UserError } from "../user-error.ts";
import { HttpError } from "./errors.ts";
import type { Site } from "./site.ts";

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
  if (error instanceof CaveMakerError) throw new HttpError(503, error.message);
  throw error instanceof UserError ? new HttpError(404, error.message) : error;
}
