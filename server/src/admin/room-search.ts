import type { OverseenGuest } from "#shared/net/admin.ts";
import { countedAddress } from "../guard/address.ts";
import { foldName } from "../store/subjects.ts";

interface Searched {
  readonly id: string;
  readonly code: string;
  readonly guests: readonly OverseenGuest[];
}

/** Finds a room by its id, its code, a link to it, part of a player's name, or a player's address or the start of one. */
export function searchFor(typed: string): (room: Searched) => boolean {
  const words = typed.trim();
  if (words === "") return () => true;
  const key = /\/(?:r|watch)\/([\w-]+)/.exec(words)?.[1] ?? words;
  const [wantedCode, part, wholeAddress] = [foldName(key), foldName(words), countedAddress(words)];
  const isAt = (address: string): boolean =>
    wholeAddress ? address === wholeAddress : /[.:]/.test(words) && address.startsWith(words.toLowerCase());
  return ({ id, code, guests }) =>
    id === key ||
    code === wantedCode ||
    guests.some(({ name, address }) => isAt(address) || foldName(name).includes(part));
}
