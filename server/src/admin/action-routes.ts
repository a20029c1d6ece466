// All that an admin can change. Each is a POST, which keeps names and addresses out of a proxy's log.

import { type Request, Router } from "express";
import { z } from "zod";
import { MAX_RULINGS } from "#shared/net/admin.ts";
import { MINUTE_MS } from "../guard/allowance.ts";
import { HttpError } from "../http/errors.ts";
import { bodyOf } from "../http/request.ts";
import type { Site } from "../http/site.ts";
import { log } from "../log.ts";
import { address, announcement, caveId, minutes, name, roomId, runId } from "./fields.ts";
import type { Overseer } from "./overseer.ts";
import type { Subject } from "./rulebook.ts";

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

  action("/close-room", { id: roomId }, async ({ id }, request) => {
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

  action("/announce", { text: announcement, minutes }, async ({ text, minutes }, request) => {
    await impose({ kind: "announcement", text }, minutes);
    // Not its words, which may well hold a play link.
    note(request, "The admin made an announcement", { minutes });
  });

  action("/withdraw", {}, async (_, request) => {
    await lift({ kind: "announcement", text: "" });
    note(request, "The admin withdrew the announcement");
  });

  action("/remove-run", { id: runId }, async ({ id }, request) => {
    if (!(await store.removeRun(id))) throw new HttpError(404, "There is no such run.");
    note(request, "The admin removed a run", { run: id });
    await rulings.sweep();
  });

  action("/remove-cave", { id: caveId }, async ({ id }, request) => {
    const versions = await store.removeCave(id);
    if (versions.length === 0) throw new HttpError(404, "There is no such cave.");
    note(request, "The admin removed a cave", { cave: id, versions: versions.length });
    await Promise.all([overseer.dropCaves(versions), rulings.sweep()]);
  });

  return routes;
}
