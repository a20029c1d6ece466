import { randomUUID } from "node:crypto";
import { type Request, type RequestHandler, Router } from "express";
import { z } from "zod";
import { MAX_DIFFICULTY } from "#shared/core/level.ts";
import { ACCESS_KINDS, type Links, type PlayerRefusal, PROTOCOL_VERSION, Refusal } from "#shared/net/protocol.ts";
import { chooseLanguage } from "#shared/text/languages.ts";
import { playerName } from "../rooms/commands.ts";
import type { RoomEntry } from "../rooms/directory.ts";
import type { PlayingVisitor } from "../rooms/venue.ts";
import { type RoomOpener, takeoverRoute } from "../takeover/takeover-route.ts";
import { linkBase } from "./addresses.ts";
import { HttpError } from "./errors.ts";
import { levelIdOf } from "./level-routes.ts";
import { bodyOf, secret } from "./request.ts";
import type { Site } from "./site.ts";
import { Thumbnails, thumbnailRoute } from "./thumbnail-route.ts";

const MAX_OWN_TOKENS = 8;
const REFUSALS: Readonly<Record<PlayerRefusal, string>> = {
  full: "The room is full.",
  locked: "The room is locked.",
  kicked: "The leader has removed this player from the room.",
};

// Strict, so that a misspelt `access` does not quietly list a room that was meant to be hidden.
const newRoom = z.strictObject({
  level: z.string().optional(),
  difficulty: z.int().min(1).max(MAX_DIFFICULTY).default(1),
  access: z.enum(ACCESS_KINDS).default("invite"),
});
const quickPlay = z.strictObject({
  level: z.string().optional(),
  tokens: z.array(secret).max(MAX_OWN_TOKENS).default([]),
});
const anyPage = z.object({ protocol: z.number() });
const playRequest = z.object({
  code: z.string(),
  name: playerName.optional().catch(undefined),
  usualName: playerName.optional().catch(undefined),
  seat: z.int().optional(),
  language: z.string().default(""),
  token: secret.default(randomUUID),
  beside: secret.optional(),
  owner: secret.optional(),
  bot: z.boolean().default(false),
});
const watchRequest = z.object({ id: z.string(), isTv: z.boolean().default(false) });

/** Making, finding and entering rooms. */
export function roomRoutes(site: Site, readJson: RequestHandler): Router {
  const { library, addresses, directory, guard } = site;
  const watchLink = (request: Request, { id }: RoomEntry): Links => ({
    watchUrl: `${linkBase(addresses(), request.headers.host)}/watch/${id}`,
  });
  const allLinks = (request: Request, room: RoomEntry): Links => ({
    ...watchLink(request, room),
    playUrl: `${linkBase(addresses(), request.headers.host)}/r/${room.code}`,
    code: room.code,
  });

  const openRoom: RoomOpener = async (request, settings) => {
    const room = await directory.createRoom(settings);
    return { id: room.id, ...allLinks(request, room) };
  };

  // It comes first because it reads its own body, which is larger.
  const api = Router().use("/takeovers", takeoverRoute(site, openRoom)).use(readJson);

  api.post("/rooms", async (request, response) => {
    const { level, difficulty, access } = bodyOf(request, newRoom);
    guard.admitNewRoom(request);
    response.status(201).json(await openRoom(request, { level: await levelIdOf(library, level), difficulty, access }));
  });

  api.post("/quick-play", async (request, response) => {
    const { level, tokens } = bodyOf(request, quickPlay);
    const id = await levelIdOf(library, level);
    const room = await directory.findOpenRoom({ game: library.get(id)?.game ?? "", tokens }, () => {
      guard.admitNewRoom(request);
      return directory.createRoom({ level: id, difficulty: 1, access: "open" });
    });
    response.json({ id: room.id, ...allLinks(request, room) });
  });

  api.get("/rooms", async (request, response) => {
    const rooms = await directory.listRooms();
    response.json(
      rooms.map(({ room, listing }) => ({
        ...listing,
        ...(listing.access === "open" && !listing.locked ? allLinks : watchLink)(request, room),
      })),
    );
  });

  api.get("/rooms/:id", async (request, response) => {
    response.json(await directory.reportOn(found(await directory.findById(request.params.id))));
  });

  api.get("/thumbnails", thumbnailRoute(new Thumbnails((id) => directory.snapshotOf(id))));

  api.get("/address", (request, response) => {
    response.json({ url: linkBase(addresses(), request.headers.host) });
  });

  // The page's own routes. Each answers with a reservation that opens one socket.

  api.post("/play", async (request, response) => {
    const { code, language, bot, ...who } = pageBodyOf(request, playRequest);
    const room = found(await guard.guess(request, code, () => directory.findByCode(code)));
    guard.admitVisitor(request);
    const visitor: PlayingVisitor = {
      role: "player",
      ...who,
      language: chooseLanguage([language]),
      isBot: bot,
      address: guard.addressOf(request),
    };
    const refusal = await directory.refusalOf(room, visitor);
    if (refusal) {
      response.status(Refusal[refusal]).json({ error: REFUSALS[refusal], id: room.id });
      return;
    }
    const isSeatHeld = await directory.isSeatHeld(room, visitor.token);
    const { game } = await directory.listingOf(room);
    response.json({
      reservation: await directory.reserve(room, visitor),
      game,
      links: allLinks(request, room),
      isSeatHeld,
    });
  });

  api.post("/watch", async (request, response) => {
    const { id, isTv } = pageBodyOf(request, watchRequest);
    const room = found(await directory.findById(id));
    guard.admitVisitor(request);
    response.json({
      reservation: await directory.reserve(room, { role: "spectator", isTv, address: guard.addressOf(request) }),
      game: (await directory.listingOf(room)).game,
      links: watchLink(request, room),
      isSeatHeld: false,
    });
  });

  return api;
}

function pageBodyOf<T>(request: Request, schema: z.ZodType<T>): T {
  if (bodyOf(request, anyPage).protocol !== PROTOCOL_VERSION) {
    throw new HttpError(Refusal.stalePage, "This page is from another version of Cavemates.");
  }
  return bodyOf(request, schema);
}

function found(room: RoomEntry | undefined): RoomEntry {
  if (!room) throw new HttpError(Refusal.noSuchRoom, "There is no such room: the link is wrong or has expired.");
  return room;
}
