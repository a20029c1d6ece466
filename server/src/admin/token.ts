import type { RequestHandler } from "express";
import { MAX_TOKEN_LENGTH, MIN_TOKEN_LENGTH, TOKEN_CHARACTERS } from "#shared/net/admin.ts";
import { authorizationOf, isSameSecret } from "../guard/credentials.ts";
import type { Guard } from "../guard/guard.ts";
import { HttpError } from "../http/errors.ts";
import { UserError } from "../user-error.ts";

/** Refuses a token that would be guessed, or could never be shown. No token, or an empty one, is fine. */
export function checkAdminToken(token: string | undefined, password?: string): void {
  const fault = token && faultOf(token, password);
  if (fault) throw new UserError(`--admin-token ${fault}. This makes a good one: openssl rand -hex 24`);
}

function faultOf(token: string, password?: string): string | undefined {
  if (!TOKEN_CHARACTERS.test(token)) return "travels in a header, so it must be ASCII, without spaces or line breaks";
  if (token.length < MIN_TOKEN_LENGTH) return `is too short: it needs at least ${MIN_TOKEN_LENGTH} characters`;
  if (token.length > MAX_TOKEN_LENGTH) return `is too long: it may have ${MAX_TOKEN_LENGTH} characters`;
  return token === password?.trim() ? "must differ from --password, which every player knows" : undefined;
}

export function requireToken(token: string, guard: Guard): RequestHandler {
  return async (request, _response, next) => {
    const shown = authorizationOf(request);
    if (shown && (await guard.guessToken(request, shown, async () => isSameSecret(shown, token) || undefined))) {
      return next();
    }
    throw new HttpError(401, "This needs the admin token, as the header Authorization: Bearer TOKEN.");
  };
}
