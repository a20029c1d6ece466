// The secret of a play link.

import { CODE_LENGTH } from "#shared/net/protocol.ts";
import { randomText } from "../random-text.ts";

/** No vowels, so no words; no 0, 1 or L, which read as other characters. */
const ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

export function makeCode(): string {
  return randomText(ALPHABET, CODE_LENGTH);
}

/** Forgives lower case, and the full stop that a link picks up at the end of a sentence. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[.,!)]{1,3}$/, "");
}

export function isCode(text: string): boolean {
  return CODE.test(text);
}
