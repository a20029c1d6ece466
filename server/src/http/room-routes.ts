import { type Request, type RequestHandler, Router } from "express";
import { z } from "zod";
import { draftRoute } from "../caves/draft-route.ts";
import type { RoomChoices } from "../rooms/directory.ts";
import type { RoomEntry } from "../rooms/own-rooms.ts";
import { QuickPlay } from "../rooms/quick-play.ts";
import { MAX_LISTED_ROOMS, RoomList } from "../rooms/room-list.ts";
import { type RoomOpener, takeoverRoute } from "../takeover/takeover-route.ts";
import { linkBaseFor } from "./addresses.ts";
import { entryRoutes } from "./entry-routes.ts";
import { levelFor } from "./find-level.ts";
import { bodyOf, queryOf } from "./request.ts";
import { found, invitationTo, linksTo, newRoom } from "./room-terms.ts";
import { secret } from "./secret.ts";
import type { Site } from "./site.ts";
import { Thumbnails, thumbnailRoute } from "./thumbnail-route.ts";

const MAX_OWN_TOKENS = 8;

const quickPlayRequest = z.strictObject({
  level: z.string().optional(),
  tokens: z.array(secret).max(MAX_OWN_TOKENS).default([]),
});
const listRequest = z.object({ limit: z.coerce.number().int().min(1).max(MAX_LISTED_ROOMS).optional() });

/** Making and finding rooms. */
export function roomRoutes(site: Site, readJson: RequestHandler): Router {
  const { directory, guard, cellBudget } = site;
  const [quickPlay, roomList] = [new QuickPlay(site), new RoomList(site)];
  const makeRoom = (request: Request, choices: RoomChoices): Promise<RoomEntry> => {
    const make = (): Promise<RoomEntry> => guard.openRoom(request, () => directory.createRoom(choices));
    // A takeover has made space for its own cells.
    return choices.moment ? make() : cellBudget.open(request, choices.level, make);
  };
  const openRoom: RoomOpener = async (request, choices) =>
    invitationTo(site, request, await makeRoom(request, choices));

  // These come first because they read their own bodies, which are larger.
  const api = Router()
    .use("/takeovers", takeoverRoute(site, openRoom))
    .post("/drafts", draftRoute(site, openRoom))
    .use(readJson);

  api.post("/rooms", async (request, response) => {
    const { level, difficulty, access } = bodyOf(request, newRoom);
    guard.admitNewRoom(request);
    const { id } = await levelFor(site, request, level);
    response.status(201).json(await openRoom(request, { level: id, difficulty, access }));
  });

  api.post("/quick-play", async (request, response) => {
    const { level: wanted, tokens } = bodyOf(request, quickPlayRequest);
    const { id, level } = await levelFor(site, request, wanted);
    guard.countQuickPlay(request);
    const room = await quickPlay.findRoom({ game: level.game, tokens }, () =>
      makeRoom(request, { level: id, difficulty: 1, access: "open" }),
    );
    response.json(invitationTo(site, request, room));
  });

  api.get("/rooms", async (request, response) => {
    const { limit } = queryOf(request, listRequest);
    const rooms = (await roomList.liveliest()).slice(0, limit);
    const base = linkBaseFor(site, request);
    response.json(rooms.map(({ listing, code }) => ({ ...listing, ...linksTo(base, listing.id, code) })));
  });

  api.get("/rooms/:id", async (request, response) => {
    const { report, code } = found(await directory.reportOn(request.params.id));
    response.json({ ...report, ...(code && invitationTo(site, request, { id: report.id, code })) });
  });

  api.get("/thumbnails", thumbnailRoute(new Thumbnails((id) => directory.snapshotOf(id))));

  api.get("/address", (request, response) => {
    response.json({ url: linkBaseFor(site, request) });
  });

  return api.use(entryRoutes(site));
}
