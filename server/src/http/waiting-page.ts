import type { ErrorRequestHandler } from "express";
import { Refusal } from "#shared/net/protocol.ts";
import { chooseLanguage } from "#shared/text/languages.ts";
import { WAITING_WORDS } from "#shared/text/waiting.ts";
import { pagePolicy } from "../guard/headers.ts";
import { countRefusal } from "../metrics/responses.ts";
import { toHttpError } from "./errors.ts";
import { rootFrom } from "./html.ts";
import { PLAIN_STYLE, plainPage } from "./plain-page.ts";
import type { Site } from "./site.ts";

const FOR_PROGRAMS = /^\/(api|metrics|healthz)(\/|$)/i;
const MIN_WAIT_SECONDS = 5;

/** Where an error may pass, a person gets a page that says so and loads itself again. */
export function sendWaitingPage(site: Site): ErrorRequestHandler {
  // It has nothing to press, and a stream's overlay must come back by itself too.
  const policy = pagePolicy(site, PLAIN_STYLE, { isEmbeddable: true });
  return (thrown: unknown, request, response, next) => {
    const error = toHttpError(thrown);
    const { status, reason, headers, retryAfterSeconds = 0 } = error;
    const isForPerson = request.headers.accept?.includes("text/html") && !FOR_PROGRAMS.test(request.path);
    const mayPass = status === Refusal.tooMany || status >= 500;
    if (!isForPerson || !mayPass || response.headersSent) return next(error);
    if (reason) countRefusal(reason);
    const language = chooseLanguage(request.acceptsLanguages());
    const words = WAITING_WORDS[language];
    const seconds = Math.max(MIN_WAIT_SECONDS, retryAfterSeconds);
    const head = `<meta http-equiv="refresh" content="${seconds}" />`;
    const main = `<h1>${status === Refusal.tooMany ? words.tooMany : words.failed}</h1><p>${words.triesAgain(seconds)}</p>`;
    policy(request, response, () => {
      response.status(status).set({ ...headers, "Cache-Control": "no-store" });
      response.type("html").send(plainPage(language, rootFrom(request.path), head, main));
    });
  };
}
