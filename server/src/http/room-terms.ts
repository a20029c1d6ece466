// How the routes take wishes for a room, and how they answer with one.

import type { Request } from "express";
import { z } from "zod";
import { MAX_DIFFICULTY } from "#shared/core/level.ts";
import { ACCESS_KINDS, type Links, Refusal } from "#shared/net/protocol.ts";
import type { RoomEntry } from "../rooms/own-rooms.ts";
import { linkBaseFor } from "./addresses.ts";
import { HttpError } from "./errors.ts";
import type { Site } from "./site.ts";

// Strict, so that a misspelt `access` does not quietly list a room that was meant to be hidden.
export const newRoom = z.strictObject({
  level: z.string().optional(),
  difficulty: z.int().min(1).max(MAX_DIFFICULTY).default(1),
  access: z.enum(ACCESS_KINDS).default("invite"),
});

/** Without the code, only the way to watch. */
export function linksTo(base: string, id: string, code?: string): Links {
  return { watchUrl: `${base}/watch/${id}`, ...(code && { playUrl: `${base}/r/${code}`, code }) };
}

export function invitationTo(site: Site, request: Request, { id, code }: RoomEntry): Links & { readonly id: string } {
  return { id, ...linksTo(linkBaseFor(site, request), id, code) };
}

export function found<Room>(room: Room | undefined): Room {
  if (!room) throw new HttpError(Refusal.noSuchRoom, "There is no such room: the link is wrong or has expired.");
  return room;
}
