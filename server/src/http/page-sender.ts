// The client. Every page is the same file, which looks at its own address to know what to show.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Request, Response } from "express";
import { chooseLanguage, LANGUAGES } from "#shared/text/languages.ts";
import { pagePolicy } from "../guard/headers.ts";
import { CLIENT_DIR } from "../paths.ts";
import { linkBaseFor } from "./addresses.ts";
import { captionOf, HOME, type Link } from "./captions.ts";
import { escapeHtml, rootFrom } from "./html.ts";
import { previewTags } from "./link-preview.ts";
import type { Site } from "./site.ts";

/** What is only for watching may be put in a frame, even once its room has gone. */
const EMBEDDABLE = /^\/(watch\/|replay\/|tv\/?$)/i;

/** With no link the page says that it is missing, and its preview invites nobody. */
export type PageSender = (request: Request, response: Response, link?: Link, status?: number) => void;

export function pageSender(site: Site): PageSender {
  const template = readFileSync(join(CLIENT_DIR, "index.html"), "utf8");
  const [unframed, embeddable] = [pagePolicy(site, template), pagePolicy(site, template, { isEmbeddable: true })];
  return (request, response, link, status = link ? 200 : 404) => {
    const page = fillIn(template, request, link ?? HOME, linkBaseFor(site, request));
    (EMBEDDABLE.test(request.path) ? embeddable : unframed)(request, response, () => {
      response.status(status).set("Cache-Control", "no-cache").vary("Accept-Language").type("html").send(page);
    });
  };
}

function fillIn(template: string, request: Request, link: Link, linkBase: string): string {
  const language = chooseLanguage(request.acceptsLanguages());
  const words = LANGUAGES[language].page;
  const tags = previewTags(captionOf(link, language), linkBase, link.path, words.previewAlt);
  // Text goes in through functions, since `replace` would read a `$` in a string as a pattern.
  return template
    .replace('<html lang="en"', `<html lang="${language}"`)
    .replace('<base href="/"', `<base href="${rootFrom(request.path)}"`)
    .replace("<noscript>", () => `<noscript>${escapeHtml(words.needsScript)}`)
    .replace("<!-- link preview -->", () => tags);
}
