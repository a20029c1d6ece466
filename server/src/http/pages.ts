// The addresses at which there is a page.

import { type NextFunction, type Request, type Response, Router } from "express";
import { RUN_ID } from "#shared/net/runs.ts";
import { cavePages } from "../caves/cave-pages.ts";
import { OutOfTouch } from "../cluster/out-of-touch.ts";
import { isForPartOfPage } from "../guard/cross-site.ts";
import { isCode, tidyCode } from "../rooms/room-code.ts";
import { type Store, StoreError } from "../store/store.ts";
import { HOME, type Link } from "./captions.ts";
import { guessCode } from "./guess-code.ts";
import type { PageSender } from "./page-sender.ts";
import type { Site } from "./site.ts";

export function pageRoutes(site: Site, sendPage: PageSender): Router {
  const { store, directory, guard } = site;

  /** People get a page that says so. Programs fall through to the JSON error. */
  const sendMissingPage = (request: Request, response: Response, next: NextFunction): void => {
    if (request.headers.accept?.includes("text/html")) sendPage(request, response);
    else next();
  };

  /** The page asks for its room itself, and then says what is wrong, or gets its player's seat back. */
  const sendPageAnyway = (error: unknown, request: Request, response: Response, next: NextFunction): void => {
    // A link that was cut off in the middle of an escape is a wrong link like any other.
    if (error instanceof URIError) sendMissingPage(request, response, next);
    else if (error instanceof OutOfTouch) sendPage(request, response, HOME);
    else next(error);
  };

  /** Any site can have a browser ask for a play link. If that could cost it its guesses, the code is not looked up. */
  const mayBeRoom = async (request: Request, code: string): Promise<boolean> => {
    if (isForPartOfPage(request) || !guard.hasGuessToSpare(request)) return isCode(code);
    return (await guessCode(guard, request, code, () => directory.findByCode(code))) !== undefined;
  };

  return Router()
    .get(["/", "/practice", "/runs"], (request, response) => sendPage(request, response, HOME))
    .get("/edit", (request, response) => sendPage(request, response, { kind: "editor", path: "/edit" }))
    .get("/gallery", (request, response) => sendPage(request, response, { kind: "gallery", path: "/gallery" }))
    .use(cavePages(site, sendPage))
    .get("/tv", (request, response) => sendPage(request, response, { kind: "tv", path: "/tv" }))
    .get("/records", (request, response) => sendPage(request, response, { kind: "records", path: "/records" }))
    .get("/replay", (request, response) => sendPage(request, response, { kind: "replay", path: "/replay" }))
    .get("/replay/:id", async (request, response) => {
      sendPage(request, response, await replayLink(store, request.params.id));
    })
    .get("/r/:code", async (request, response) => {
      const code = tidyCode(request.params.code);
      sendPage(request, response, (await mayBeRoom(request, code)) ? { kind: "play", path: `/r/${code}` } : undefined);
    })
    .get("/watch/:id", async (request, response) => {
      const room = await directory.findById(request.params.id);
      sendPage(request, response, room && { kind: "watch", path: `/watch/${room.id}` });
    })
    .use(sendMissingPage)
    .use(sendPageAnyway);
}

/** It holds nothing secret, and asks for the token itself. */
export function adminPage({ adminToken }: Site, sendPage: PageSender): Router {
  return adminToken ? Router().get("/admin", (request, response) => sendPage(request, response, HOME)) : Router();
}

/** While the store is out of order the replay may well exist, and the page will say why it cannot be had. */
async function replayLink(store: Store, id: string): Promise<Link | undefined> {
  if (!RUN_ID.test(id)) return undefined;
  const link: Link = { kind: "replay", path: `/replay/${id}` };
  try {
    const run = await store.run(id);
    return run && { ...link, run };
  } catch (error) {
    if (error instanceof StoreError) return link;
    throw error;
  }
}
