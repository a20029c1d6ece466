// Secrets as a request carries them.

import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

/** From `Authorization: Bearer SECRET`, or the password of `Basic` with any user's name. */
export function authorizationOf({ headers }: IncomingMessage): string | undefined {
  const [, scheme, value] = /^(bearer|basic) +(\S.*)$/i.exec(headers.authorization ?? "") ?? [];
  if (!scheme) return undefined;
  // Node reads a header's bytes as Latin-1.
  if (scheme.toLowerCase() === "bearer") return Buffer.from(value, "latin1").toString();
  const pair = Buffer.from(value, "base64").toString();
  return pair.slice(pair.indexOf(":") + 1);
}

export function cookieOf({ headers }: IncomingMessage, name: string): string | undefined {
  const cookies = headers.cookie?.split(";").map((cookie) => cookie.trim());
  return cookies?.find((cookie) => cookie.startsWith(`${name}=`))?.slice(name.length + 1);
}

/** Its time says nothing of how alike they are. */
export function isSameSecret(given: string, secret: string): boolean {
  const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digestOf(given), digestOf(secret));
}
