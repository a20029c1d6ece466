// --password: a form and a cookie for people, and a header for programs.

import { scryptSync } from "node:crypto";
import express, { type Request, type RequestHandler, type Response, Router } from "express";
import { z } from "zod";
import { HttpError } from "../http/errors.ts";
import { PLAIN_STYLE } from "../http/plain-page.ts";
import { bodyOf } from "../http/request.ts";
import type { Site } from "../http/site.ts";
import { countRefusal } from "../metrics/responses.ts";
import { authorizationOf, cookieOf, isSameSecret } from "./credentials.ts";
import { pagePolicy } from "./headers.ts";
import { type Prompt, passwordPage } from "./password-page.ts";
import { refusal } from "./refusals.ts";

const COOKIE = "cavemates-pass";
const COOKIE_SECONDS = 30 * 24 * 60 * 60;
const PASS_BYTES = 32;
const FOR_PROGRAMS = /^\/(api|metrics)(\/|$)/i;
const METRICS = /^\/metrics\/?$/i;

const form = z.object({ password: z.string(), next: z.string().default("/") });

/** Lets nobody past who has not shown the password, if there is one. */
export function passwordGate(site: Site): Router {
  const { guard, adminToken } = site;
  const password = guard.settings.password?.trim();
  if (!password) return Router();
  // The cookie. It is the same on every server with this password, and slow to work back from.
  const pass = scryptSync(password, COOKIE, PASS_BYTES).toString("base64url");
  const policy = pagePolicy(site, PLAIN_STYLE);

  const isRight = async (request: Request, given: string, secrets: readonly string[]): Promise<boolean> =>
    (await guard.guess(request, given, async () => secrets.find((secret) => isSameSecret(given, secret)))) !==
    undefined;

  /** Showing nothing is no guess. A cookie is one, since it can be worked out from a guessed password. */
  const check = async (request: Request): Promise<void> => {
    const [given, cookie] = [authorizationOf(request), cookieOf(request, COOKIE)];
    const secrets = adminToken && METRICS.test(request.path) ? [password, adminToken] : [password];
    // The cookie comes first, because a proxy with a login of its own passes that on.
    if (cookie && (await isRight(request, cookie, [pass]))) return;
    if (given === undefined) throw refusal("needsPassword");
    if (!(await isRight(request, given, secrets))) throw refusal("wrongPassword");
  };

  const ask = (request: Request, response: Response, error: unknown, prompt: Prompt): void => {
    if (!(error instanceof HttpError && error.reason)) throw error;
    countRefusal(error.reason);
    const trouble = error.reason === "tooManyGuesses" ? "tooMany" : prompt.trouble;
    policy(request, response, () => {
      // Under `no-referrer` the form would be sent with no origin, like one from another site.
      response
        .status(error.status)
        .set({ ...error.headers, "Cache-Control": "no-store", "Referrer-Policy": "same-origin" });
      response.type("html").send(passwordPage(site, request, { ...prompt, trouble }));
    });
  };

  const signIn: RequestHandler = async (request, response) => {
    const { password: given, next } = bodyOf(request, form);
    try {
      if (!(await isRight(request, given.trim(), [password]))) throw refusal("wrongPassword");
    } catch (error) {
      return ask(request, response, error, { next, trouble: "wrong" });
    }
    // With no Path it holds for the folder of this route: our root, wherever a proxy has put that.
    const secure = guard.destinationOf(request).isSecure ? "; Secure" : "";
    response.set("Set-Cookie", `${COOKIE}=${pass}; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax${secure}`);
    response.redirect(303, fromRoot(next));
  };

  return Router({ strict: true })
    .post("/password", express.urlencoded({ limit: guard.settings.limits.maxBodyBytes }), signIn)
    .get("/password", (_request, response) => response.redirect(303, "./"))
    .use(async (request, response, next) => {
      try {
        if (!guard.isHiredBot(request)) await check(request);
      } catch (error) {
        if (FOR_PROGRAMS.test(request.path)) throw error;
        return ask(request, response, error, { next: request.originalUrl });
      }
      next();
    });
}

/** A relative address that cannot leave this server's root, whatever `link` is. */
function fromRoot(link: string): string {
  const { pathname, search } = new URL(`http://root/${link.replace(/^\/+/, "")}`);
  return `.${pathname}${search}`;
}
