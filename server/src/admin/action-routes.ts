// All that an admin can change. Each is a POST, which keeps names and addresses out of a proxy's log.

import { type Request, Router } from "express";
import { z } from "zod";
import { toOneLine } from "#shared/core/plain-text.ts";
import { MAX_RULING_MINUTES, MAX_RULINGS } from "#shared/net/admin.ts";
import { MAX_ANNOUNCEMENT_LENGTH, MAX_NAME_LENGTH } from "#shared/net/protocol.ts";
import { RUN_ID } from "#shared/net/runs.ts";
import { countedAddress } from "../guard/address.ts";
import { HttpError } from "../http/errors.ts";
import { bodyOf } from "../http/request.ts";
import type { Site } from "../http/site.ts";
import { log } from "../log.ts";
import type { Overseer } from "./overseer.ts";
import type { Subject } from "./rulebook.ts";

const MINUTE_MS = 60_000;
const MAX_ID_LENGTH = 64;

const line = (maxLength: number): z.ZodType<string> =>
  z
    .string()
    .transform(toOneLine)
    .refine((text) => text !== "" && [...text].length <= maxLength, `it must have 1 to ${maxLength} characters`);
const address = z
  .string()
  .trim()
  .transform(countedAddress)
  .pipe(z.string({ error: "it must be an IPv4 address, an IPv6 address or an IPv6 /64" }));
const minutes = z.int().min(1).max(MAX_RULING_MINUTES);
const name = line(MAX_NAME_LENGTH);

export function actionRoutes({ guard, rulings, store }: Site, overseer: Overseer): Router {
  const routes = Router();

  /** As a warning, which no default level leaves out. */
  const note = (request: Request, message: string, details: object = {}): void =>
    log.warn({ admin: guard.addressOf(request), ...details }, message);

  const action = <Shape extends z.ZodRawShape>(
    path: string,
    shape: Shape,
    act: (body: z.infer<z.ZodObject<Shape>>, request: Request) => Promise<void>,
  ): void => {
    const schema = z.strictObject(shape);
    routes.post(path, async (request, response) => {
      await act(bodyOf(request, schema), request);
      response.json(await rulings.report());
    });
  };

  const impose = async (subject: Subject, lastsMinutes = Infinity, whom = ""): Promise<void> => {
    const alike = rulings.inForce.filter(({ kind }) => kind === subject.kind);
    if (alike.length >= MAX_RULINGS && !rulings.inForceOn(subject)) {
      throw new HttpError(409, `There are ${MAX_RULINGS} of these already. Lift one first.`);
    }
    await rulings.rule(subject, lastsMinutes * MINUTE_MS, whom);
  };

  const lift = async (subject: Subject): Promise<void> => {
    if (!rulings.inForceOn(subject)) await rulings.catchUp();
    if (!rulings.inForceOn(subject)) throw new HttpError(404, "There is nothing to lift: it is not in force.");
    await rulings.rule(subject, 0);
  };

  action("/close-room", { id: z.string().max(MAX_ID_LENGTH) }, async ({ id }, request) => {
    if (!(await overseer.closeRoom(id)))
      throw new HttpError(404, "There is no such room, or its server does not answer.");
    note(request, "The admin closed a room", { room: id });
  });

  action("/ban", { address, minutes: minutes.optional(), name: name.optional() }, async (ban, request) => {
    await impose({ kind: "ban", text: ban.address }, ban.minutes, ban.name);
    note(request, "The admin banned an address", { address: ban.address, minutes: ban.minutes });
  });

  action("/unban", { address }, async ({ address }, request) => {
    await lift({ kind: "ban", text: address });
    note(request, "The admin lifted a ban", { address });
  });

  action("/remove-name", { name }, async ({ name }, request) => {
    await impose({ kind: "name", text: name });
    note(request, "The admin removed a name", { player: name });
    await rulings.sweep();
  });

  action("/allow-name", { name }, async ({ name }, request) => {
    await lift({ kind: "name", text: name });
    note(request, "The admin allowed a name again", { player: name });
  });

  action("/announce", { text: line(MAX_ANNOUNCEMENT_LENGTH), minutes }, async ({ text, minutes }, request) => {
    await impose({ kind: "announcement", text }, minutes);
    // Not its words, which may well hold a play link.
    note(request, "The admin made an announcement", { minutes });
  });

  action("/withdraw", {}, async (_, request) => {
    await lift({ kind: "announcement", text: "" });
    note(request, "The admin withdrew the announcement");
  });

  action("/remove-run", { id: z.string().regex(RUN_ID, "it must be the id of a replay") }, async ({ id }, request) => {
    if (!(await store.removeRun(id))) throw new HttpError(404, "There is no such run.");
    note(request, "The admin removed a run", { run: id });
    await rulings.sweep();
  });

  return routes;
}
