// Text from outside, made fit to look things up by.

import { createHash } from "node:crypto";

/** The databases differ on NUL, lone surrogates and very long keys, so neither is shown any. */
export function keyOf(text: string): string {
  return /^[\w-]{1,64}$/.test(text) ? text : `#${digestOf(text)}`;
}

/** All that is kept of a private token. */
export function digestOf(text: string): string {
  return createHash("sha256").update(text, "utf16le").digest("base64url").slice(0, 22);
}
