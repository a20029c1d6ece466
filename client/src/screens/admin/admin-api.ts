import type { AdminText } from "#shared/text/admin.ts";
import { SERVER_URL } from "../../address.ts";

/** Longer than the server waits for its storage. */
const TIMEOUT_MS = 20_000;
const TOKEN_KEY = "cavemates.adminToken";

export type Problem = keyof AdminText["problems"];
export type Reply<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Problem };

const PROBLEMS: Readonly<Record<number, Problem>> = {
  400: "invalid",
  401: "wrongToken",
  404: "gone",
  409: "tooManyRulings",
  413: "invalid",
  429: "tooMany",
  502: "noServer",
  504: "noServer",
};

/** GET, or POST when there is a body. */
export async function askAsAdmin<Value>(token: string, route: string, body?: object): Promise<Reply<Value>> {
  try {
    const response = await send(route, { Authorization: `Bearer ${token}` }, body);
    if (response.ok) return { value: await response.json() };
    // Our own proxy answers 503 while no server does.
    const isOutage = response.status === 503 && (await response.json()).reason === "noServer";
    return { problem: isOutage ? "noServer" : (PROBLEMS[response.status] ?? "unavailable") };
  } catch {
    return { problem: "noServer" };
  }
}

/** A server with no token has no such route. One that cannot be asked gets the benefit of the doubt. */
export async function hasAdmin(): Promise<boolean> {
  try {
    const response = await send("rulings");
    // With a reason, it is the players' password that is wanted.
    return response.status === 401 ? !(await response.json()).reason : response.status >= 429;
  } catch {
    return true;
  }
}

function send(route: string, headers: Record<string, string> = {}, body?: object): Promise<Response> {
  return fetch(new URL(`api/admin/${route}`, SERVER_URL), {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: { ...headers, "Content-Type": "application/json" },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
}

export function keptToken(): string {
  try {
    return sessionStorage.getItem(TOKEN_KEY) ?? "";
  } catch {
    return "";
  }
}

/** An empty one is forgotten. */
export function keepToken(token: string): void {
  try {
    if (token) sessionStorage.setItem(TOKEN_KEY, token);
    else sessionStorage.removeItem(TOKEN_KEY);
  } catch {
    // Storage is blocked, so a reload will ask again.
  }
}
