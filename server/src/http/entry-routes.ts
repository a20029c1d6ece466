// The page's own routes. /play and /watch answer with a reservation that opens one socket.

import { randomUUID } from "node:crypto";
import { type Request, Router } from "express";
import { z } from "zod";
import { type PlayerRefusal, PROTOCOL_VERSION, Refusal } from "#shared/net/protocol.ts";
import { chooseLanguage } from "#shared/text/languages.ts";
import { refusal } from "../guard/refusals.ts";
import { playerName } from "../rooms/commands.ts";
import type { Permit, RoomChoices } from "../rooms/directory.ts";
import type { Reception } from "../rooms/own-rooms.ts";
import { isCode, tidyCode } from "../rooms/room-code.ts";
import type { PlayingVisitor } from "../rooms/venue.ts";
import { linkBaseFor } from "./addresses.ts";
import { HttpError } from "./errors.ts";
import { levelFor } from "./find-level.ts";
import { guessCode } from "./guess-code.ts";
import { bodyOf } from "./request.ts";
import { found, invitationTo, linksTo, newRoom } from "./room-terms.ts";
import { secret } from "./secret.ts";
import type { Site } from "./site.ts";

const REFUSALS: Readonly<Record<PlayerRefusal, string>> = {
  full: "The room is full.",
  locked: "The room is locked.",
  kicked: "The leader has removed this player from the room.",
};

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

export function entryRoutes(site: Site): Router {
  const { directory, guard } = site;
  const api = Router();

  /** A page takes a 404 for final, but must go on watching for this server's restart, or reach another. */
  const received = (reception: Reception | undefined): Reception => {
    if (!reception && site.closing.hasBegun) throw refusal("closing", 1);
    return found(reception);
  };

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
    const reception = await guessCode(guard, request, code, () => directory.admit({ code }, visitor), isBack);
    const { room, ...answer } = received(reception);
    if ("refusal" in answer) {
      response.status(Refusal[answer.refusal]).json({ error: REFUSALS[answer.refusal], id: room.id });
      return;
    }
    response.json({ ...answer, links: linksTo(linkBaseFor(site, request), room.id, room.code) });
  });

  api.post("/watch", async (request, response) => {
    const { id, isTv } = pageBodyOf(request, watchRequest);
    guard.admitVisitor(request);
    const visitor = { role: "spectator", isTv, address: guard.addressOf(request) } as const;
    const { room: _, ...answer } = received(await directory.admit({ id }, visitor));
    response.json({ ...answer, links: linksTo(linkBaseFor(site, request), id) });
  });

  // A room that still lives is the answer itself, and its lock and its kicks hold at /play as ever.
  api.post("/reopen", async (request, response) => {
    const { code, level, difficulty, access } = pageBodyOf(request, reopenRequest);
    let chosenId = "";
    const choose = async (): Promise<RoomChoices> => {
      guard.admitNewRoom(request);
      chosenId = await levelOrFirst(site, request, level);
      return { level: chosenId, difficulty, access };
    };
    const permit: Permit = (make) => site.cellBudget.open(request, chosenId, () => guard.openRoom(request, make));
    const room =
      (await guessCode(guard, request, code, () => directory.findByCode(code))) ??
      (await directory.reopen(code, choose, permit));
    response.json(invitationTo(site, request, room));
  });

  return api;
}

function pageBodyOf<T>(request: Request, schema: z.ZodType<T>): T {
  if (bodyOf(request, anyPage).protocol !== PROTOCOL_VERSION) {
    throw new HttpError(Refusal.stalePage, "This page is from another version of Cavemates.");
  }
  return bodyOf(request, schema);
}

/** A room that was taken over from a replay may have played a level that no server has, and a cave may have been removed. */
async function levelOrFirst(site: Site, request: Request, wanted: string | undefined): Promise<string> {
  const { id } = await levelFor(site, request, wanted || undefined).catch((error: unknown) => {
    if (error instanceof HttpError && [404, 410].includes(error.status)) return levelFor(site, request);
    throw error;
  });
  return id;
}
