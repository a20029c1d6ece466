// POST /api/caves: publishes a cave, if its replay wins it.

import type { Request, RequestHandler, Response } from "express";
import { CAVE_ID_ALPHABET, CAVE_ID_LENGTH, isCaveId, type Publication } from "#shared/net/caves.ts";
import { linkBaseFor } from "../http/addresses.ts";
import { toHttpError } from "../http/errors.ts";
import type { Site } from "../http/site.ts";
import { log } from "../log.ts";
import { countSubmission } from "../metrics/submissions.ts";
import { randomText } from "../random-text.ts";
import type { NewCave, Shelved } from "../store/caves.ts";
import { StoreFullError } from "../store/store.ts";
import type { Accepted } from "./jobs.ts";
import { PublishLimit } from "./publish-limit.ts";
import { caveRefusal } from "./refusals.ts";
import { Upload } from "./upload.ts";

export function publishRoute(site: Site): RequestHandler {
  const { guard, store, caves, rulings, library } = site;
  const upload = new Upload(site, "published");
  const limit = new PublishLimit(guard.settings.limits.maxPublishes);
  const judge = (request: Request, response: Response): Promise<Accepted> =>
    upload.read(request, response, (body) => caves.jobRunner.do("judge", body));

  const originalOf = (id = ""): NewCave["remixOf"] => {
    const level = library.catalogue.get(id);
    if (level) return { name: level.name, author: level.author };
    return isCaveId(id) ? id : undefined;
  };

  const shelve = async (cave: Accepted): Promise<Shelved> => {
    if (rulings.barsName(cave.facts.author)) throw caveRefusal("barredName");
    const publishedAt = new Date().toISOString();
    const shelved = await store
      .publishCave({
        ...cave,
        id: randomText(CAVE_ID_ALPHABET, CAVE_ID_LENGTH),
        publishedAt,
        remixOf: originalOf(cave.remixOf),
      })
      .catch((error: unknown) => Promise.reject(error instanceof StoreFullError ? caveRefusal("galleryFull") : error));
    if (typeof shelved === "string") throw caveRefusal(shelved === "unknown" ? "notYours" : shelved);
    return shelved;
  };

  const publish = async (request: Request, response: Response): Promise<Shelved> => {
    if (!site.canPublish) throw caveRefusal("publishingOff");
    upload.checkSize(request);
    // An upload is read only in its turn, so an address has one in memory at a time.
    return guard.inTurn(request, () =>
      limit.attempt(guard.addressOf(request), async () => shelve(await judge(request, response))),
    );
  };

  return async (request, response) => {
    const { id, addedBytes } = await publish(request, response).catch((error: unknown) => {
      const refusal = toHttpError(error);
      countSubmission(refusal.reason ?? "failed");
      throw refusal;
    });
    const isNew = addedBytes > 0;
    countSubmission(isNew ? "published" : "repeated");
    if (isNew) log.info({ cave: id, address: guard.addressOf(request), bytes: addedBytes }, "A cave was published");
    const url = `${linkBaseFor(site, request)}/c/${id}`;
    response.status(201).json({ id, url, ...(!isNew && { wasPublished: true }) } satisfies Publication);
  };
}
