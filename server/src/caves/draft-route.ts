// POST /api/drafts: opens a hidden room on a level that is not published.

import type { RequestHandler } from "express";
import type { Site } from "../http/site.ts";
import type { RoomOpener } from "../takeover/takeover-route.ts";
import { Upload } from "./upload.ts";

export function draftRoute(site: Site, openRoom: RoomOpener): RequestHandler {
  const { guard, caves, library } = site;
  const upload = new Upload(site, "played");
  return async (request, response) => {
    upload.checkSize(request);
    guard.admitNewRoom(request);
    const level = await guard.inTurn(request, () =>
      upload.read(request, response, (body) => caves.jobRunner.do("admit", body)),
    );
    const settings = { level: library.drafts.keep(level), difficulty: 1, access: "hidden" } as const;
    response.status(201).json(await openRoom(request, settings));
  };
}
