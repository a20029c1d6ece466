// The client. Every page is the same file, which looks at its own address to know what to show.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express, { type NextFunction, type Request, type Response, Router } from "express";
import { RUN_ID } from "#shared/net/runs.ts";
import { chooseLanguage, LANGUAGES } from "#shared/text/languages.ts";
import { CLIENT_DIR } from "../paths.ts";
import { type Store, StoreError } from "../store/store.ts";
import { type Addresses, linkBase } from "./addresses.ts";
import { captionOf, type Link } from "./captions.ts";
import { escapeHtml } from "./html.ts";
import { previewTags } from "./link-preview.ts";
import type { Site } from "./site.ts";

const HOME: Link = { kind: "home", path: "/" };

export function pageRoutes({ addresses, store, directory }: Site): Router {
  /** With no link the page says that it is missing, and its preview invites nobody. */
  const sendPage = async (request: Request, response: Response, link?: Link): Promise<void> => {
    const page = await pageFor(request, link ?? HOME, addresses());
    response
      .status(link ? 200 : 404)
      .set({ "Cache-Control": "no-cache", "Referrer-Policy": "no-referrer" })
      .vary("Accept-Language")
      .type("html")
      .send(page);
  };

  /** People get a page that says so. Programs fall through to the JSON error. */
  const sendMissingPage = async (request: Request, response: Response, next: NextFunction): Promise<void> => {
    if (request.headers.accept?.includes("text/html")) await sendPage(request, response);
    else next();
  };

  return Router()
    .use("/assets", express.static(join(CLIENT_DIR, "assets"), { immutable: true, maxAge: "1y" }))
    .use("/brand", express.static(join(CLIENT_DIR, "brand"), { maxAge: "1h", redirect: false }))
    .get(["/", "/practice", "/runs"], (request, response) => sendPage(request, response, HOME))
    .get("/tv", (request, response) => sendPage(request, response, { kind: "tv", path: "/tv" }))
    .get("/records", (request, response) => sendPage(request, response, { kind: "records", path: "/records" }))
    .get("/replay", (request, response) => sendPage(request, response, { kind: "replay", path: "/replay" }))
    .get("/replay/:id", async (request, response) => {
      await sendPage(request, response, await replayLink(store, request.params.id));
    })
    .get("/r/:code", async (request, response) => {
      const room = await directory.findByCode(request.params.code);
      await sendPage(request, response, room && { kind: "play", path: `/r/${room.code}` });
    })
    .get("/watch/:id", async (request, response) => {
      const room = await directory.findById(request.params.id);
      await sendPage(request, response, room && { kind: "watch", path: `/watch/${room.id}` });
    })
    .use(sendMissingPage)
    .use((error: unknown, request: Request, response: Response, next: NextFunction) =>
      // A link that was cut off in the middle of an escape is a wrong link like any other.
      error instanceof URIError ? sendMissingPage(request, response, next) : next(error),
    );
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

async function pageFor(request: Request, link: Link, addresses: Addresses): Promise<string> {
  const language = chooseLanguage(request.acceptsLanguages());
  const words = LANGUAGES[language].page;
  // A relative base lets one build work under any path that a proxy puts it.
  const base = "../".repeat(request.path.split("/").length - 2) || "./";
  const tags = previewTags(
    captionOf(link, language),
    linkBase(addresses, request.headers.host),
    link.path,
    words.previewAlt,
  );
  const page = await readFile(join(CLIENT_DIR, "index.html"), "utf8");
  // Text goes in through functions, since `replace` would read a `$` in a string as a pattern.
  return page
    .replace('<html lang="en"', `<html lang="${language}"`)
    .replace('<base href="/"', `<base href="${base}"`)
    .replace("<noscript>", () => `<noscript>${escapeHtml(words.needsScript)}`)
    .replace("<!-- link preview -->", () => tags);
}
