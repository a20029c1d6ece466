// The client. Every page is the same file, which looks at its own address to know what to show.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express, { type NextFunction, type Request, type Response, Router } from "express";
import { CLIENT_DIR } from "../paths.ts";
import { findByCode, findById } from "../rooms/directory.ts";

export function pageRoutes(): Router {
  return Router()
    .use("/assets", express.static(join(CLIENT_DIR, "assets"), { immutable: true, maxAge: "1y" }))
    .get(["/", "/practice"], (request, response) => sendPage(request, response, 200))
    .get("/r/:code", async (request, response) => {
      await sendPage(request, response, (await findByCode(request.params.code)) ? 200 : 404);
    })
    .get("/watch/:id", async (request, response) => {
      await sendPage(request, response, (await findById(request.params.id)) ? 200 : 404);
    })
    .use(sendMissingPage)
    .use((error: unknown, request: Request, response: Response, next: NextFunction) =>
      // A link that was cut off in the middle of an escape is a wrong link like any other.
      error instanceof URIError ? sendMissingPage(request, response, next) : next(error),
    );
}

/** People get a page that says so. Programs fall through to the JSON error. */
async function sendMissingPage(request: Request, response: Response, next: NextFunction): Promise<void> {
  if (request.headers.accept?.includes("text/html")) await sendPage(request, response, 404);
  else next();
}

async function sendPage(request: Request, response: Response, status: number): Promise<void> {
  // A relative base lets one build work under any path that a proxy puts it.
  const base = "../".repeat(request.path.split("/").length - 2) || "./";
  const page = await readFile(join(CLIENT_DIR, "index.html"), "utf8");
  response
    .status(status)
    .set({ "Cache-Control": "no-cache", "Referrer-Policy": "no-referrer" })
    .type("html")
    .send(page.replace('<base href="/"', `<base href="${base}"`));
}
