import { randomInt } from "node:crypto";

/** Fit to be a secret. */
export function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");
}
