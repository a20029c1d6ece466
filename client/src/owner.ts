import { readJson, writeJson } from "./storage.ts";
import { makeToken } from "./token.ts";

const KEY = "cavemates.owner";

/** Where storage is blocked, it lasts as long as the page. */
let token: string | undefined;

/** The secret under which the server lists this browser's runs. It goes only in the body of a request. */
export function ownerToken(): string {
  const { token: saved } = readJson(KEY);
  if (typeof saved === "string" && /^\w{32}$/.test(saved)) return saved;
  token ??= makeToken();
  writeJson(KEY, { token });
  return token;
}
