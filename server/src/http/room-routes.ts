import { randomUUID } from "node:crypto";
import { type Request, type RequestHandler, Router } from "express";
import { z } from "zod";
import { MAX_DIFFICULTY } from "#shared/core/level.ts";
import { ACCESS_KINDS, type Links, type PlayerRefusal, PROTOCOL_VERSION, Refusal } from "#shared/net/protocol.ts";
import { chooseLanguage } from "#shared/text/languages.ts";
import { OutOfTouch } from "../cluster/out-of-touch.ts";
import { refusal } from "../guard/refusals.ts";
import type { Library } from "../levels/library.ts";
import { playerName } from "../rooms/commands.ts";
import type { RoomChoices } from "../rooms/directory.ts";
import type { Reception, RoomEntry } from "../rooms/own-rooms.ts";
import { QuickPlay } from "../rooms/quick-play.ts";
import { isCode, tidyCode } from "../rooms/room-code.ts";
import { MAX_LISTED_ROOMS, RoomList } from "../rooms/room-list.ts";
import type { PlayingVisitor } from "../rooms/venue.ts";
import { type RoomOpener, takeoverRoute } from "../takeover/takeover-route.ts";
import { linkBase } from "./addresses.ts";
import { HttpError } from "./errors.ts";
import { levelIdOf } from "./level-routes.ts";
import { bodyOf, queryOf, secret } from "./request.ts";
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
const quickPlayRequest = z.strictObject({
  level: z.string().optional(),
  tokens: z.array(secret).max(MAX_OWN_TOKENS).default([]),
});
const listRequest = z.object({ limit: z.coerce.number().int().min(1).max(MAX_LISTED_ROOMS).optional() });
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
const reopenRequest = z.object({
  ...newRoom.shape,
  code: z.string().transform(tidyCode).refine(isCode, "this is not the code of a room"),
});

/** Making, finding and entering rooms. */
export function roomRoutes(site: Site, readJson: RequestHandler): Router {
  const { library, addresses, directory, guard } = site;
  const [quickPlay, roomList] = [new QuickPlay(site), new RoomList(site)];
  const allLinks = (request: Request, { id, code }: RoomEntry): Links =>
    linksTo(linkBase(addresses(), request.headers.host), id, code);

  /** A page takes a 404 for final, but must go on watching for this server's restart, or reach another. */
  const received = (reception: Reception | undefined): Reception => {
    if (!reception && site.closing.hasBegun) throw refusal("closing", 1);
    return found(reception);
  };

  /** A code that cannot be looked up counts as wrong, or guessing would be free while Redis is down. */
  const guess: typeof guard.guess = async (request, code, find, isTheirs) => {
    let doubt: OutOfTouch | undefined;
    const noteDoubt = (error: unknown): undefined => {
      if (!(error instanceof OutOfTouch)) throw error;
      doubt = error;
    };
    const room = await guard.guess(request, code, () => find().catch(noteDoubt), isTheirs);
    if (doubt) throw doubt;
    return room;
  };

  const openRoom: RoomOpener = async (request, settings) => {
    const room = await guard.openRoom(request, () => directory.createRoom(settings));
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
    const { level, tokens } = bodyOf(request, quickPlayRequest);
    const id = await levelIdOf(library, level);
    const room = await quickPlay.findRoom({ game: library.get(id)?.game ?? "", tokens }, () =>
      guard.openRoom(request, () => directory.createRoom({ level: id, difficulty: 1, access: "open" })),
    );
    response.json({ id: room.id, ...allLinks(request, room) });
  });

  api.get("/rooms", async (request, response) => {
    const { limit } = queryOf(request, listRequest);
    const rooms = (await roomList.liveliest()).slice(0, limit);
    const base = linkBase(addresses(), request.headers.host);
    response.json(rooms.map(({ listing, code }) => ({ ...listing, ...linksTo(base, listing.id, code) })));
  });

  api.get("/rooms/:id", async (request, response) => {
    const { report, code } = found(await directory.reportOn(request.params.id));
    response.json({ ...report, ...(code && allLinks(request, { id: report.id, code })) });
  });

  api.get("/thumbnails", thumbnailRoute(new Thumbnails((id) => directory.snapshotOf(id))));

  api.get("/address", (request, response) => {
    response.json({ url: linkBase(addresses(), request.headers.host) });
  });

  // The page's own routes. The first two answer with a reservation that opens one socket.

  api.post("/play", async (request, response) => {
    const { code, language, bot, ...who } = pageBodyOf(request, playRequest);
    guard.admitVisitor(request);
    const visitor: PlayingVisitor = {
      role: "player",
      ...who,
      language: chooseLanguage([language]),
      isBot: bot,
      address: guard.addressOf(request),
    };
    const isBack = async (reception: Reception): Promise<boolean> => "isSeatHeld" in reception && reception.isSeatHeld;
    const { room, ...answer } = received(await guess(request, code, () => directory.admit({ code }, visitor), isBack));
    if ("refusal" in answer) {
      response.status(Refusal[answer.refusal]).json({ error: REFUSALS[answer.refusal], id: room.id });
      return;
    }
    response.json({ ...answer, links: allLinks(request, room) });
  });

  api.post("/watch", async (request, response) => {
    const { id, isTv } = pageBodyOf(request, watchRequest);
    guard.admitVisitor(request);
    const visitor = { role: "spectator", isTv, address: guard.addressOf(request) } as const;
    const { room: _, ...answer } = received(await directory.admit({ id }, visitor));
    response.json({ ...answer, links: linksTo(linkBase(addresses(), request.headers.host), id) });
  });

  // A room that still lives is the answer itself, and its lock and its kicks hold at /play as ever.
  api.post("/reopen", async (request, response) => {
    const { code, level, difficulty, access } = pageBodyOf(request, reopenRequest);
    const choose = async (): Promise<RoomChoices> => {
      guard.admitNewRoom(request);
      return { level: await levelOrFirst(library, level), difficulty, access };
    };
    const room =
      (await guess(request, code, () => directory.findByCode(code))) ??
      (await directory.reopen(code, choose, (make) => guard.openRoom(request, make)));
    response.json({ id: room.id, ...allLinks(request, room) });
  });

  return api;
}

function pageBodyOf<T>(request: Request, schema: z.ZodType<T>): T {
  if (bodyOf(request, anyPage).protocol !== PROTOCOL_VERSION) {
    throw new HttpError(Refusal.stalePage, "This page is from another version of Cavemates.");
  }
  return bodyOf(request, schema);
}

function linksTo(base: string, id: string, code?: string): Links {
  return { watchUrl: `${base}/watch/${id}`, ...(code && { playUrl: `${base}/r/${code}`, code }) };
}

/** A room that was taken over from a replay may have played a level that no server has. */
function levelOrFirst(library: Library, wanted: string | undefined): Promise<string> {
  return levelIdOf(library, wanted || undefined).catch((error: unknown) => {
    if (error instanceof HttpError && error.status === 404) return levelIdOf(library);
    throw error;
  });
}

function found<Room>(room: Room | undefined): Room {
  if (!room) throw new HttpError(Refusal.noSuchRoom, "There is no such room: the link is wrong or has expired.");
  return room;
}
