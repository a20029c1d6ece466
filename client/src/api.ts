import { Refusal, type ServerRefusal } from "#shared/net/protocol.ts";
import { en } from "#shared/text/en.ts";
import { SERVER_URL } from "./address.ts";
import { claimPasswordReload, notePasswordAccepted } from "./storage.ts";

const TIMEOUT_MS = 8000;

/** The server answered, and said no. */
export class Refused extends Error {
  /** Set if it is the server itself that says no, rather than a room or a route. */
  readonly reason: ServerRefusal | undefined;

  constructor(
    readonly status: number,
    readonly body: { readonly error: string; readonly id?: string; readonly reason?: string },
    /** 0 if it did not say. */
    readonly retryAfterMs = 0,
  ) {
    super(body.error);
    const { reason = status === Refusal.tooMany ? "tooManyRequests" : "" } = body;
    this.reason = isServerRefusal(reason) ? reason : undefined;
  }
}

export function isServerRefusal(word: string): word is ServerRefusal {
  return Object.hasOwn(en.refusals, word);
}

interface Manner {
  readonly request?: AbortController;
  readonly timeoutMs?: number;
  readonly credentials?: RequestCredentials;
}

/** GET, or POST when there is a body. Any error but Refused means that the server was not reached. */
export async function api<Answer>(
  route: string,
  body?: object,
  { request = new AbortController(), timeoutMs = TIMEOUT_MS, credentials }: Manner = {},
): Promise<Answer> {
  setTimeout(() => request.abort(), timeoutMs);
  const response = await fetch(new URL(`api/${route}`, SERVER_URL), {
    signal: request.signal,
    credentials,
    ...(body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
  });
  if (response.ok) {
    notePasswordAccepted();
    return response.json();
  }
  const refused = await refusalIn(response);
  // The page's own address then answers with the server's password form.
  if (refused.reason === "needsPassword" && credentials !== "omit" && claimPasswordReload()) location.reload();
  throw refused;
}

/** A proxy's error page says nothing about a room, whatever its status. Only its wish that we wait counts. */
async function refusalIn(response: Response): Promise<Refused> {
  const { status, statusText, headers } = response;
  const retryAfterMs = Math.max(0, Number(headers.get("Retry-After")) * 1000) || 0;
  const body = await response.json().catch((error: unknown) => {
    if (status === Refusal.tooMany || (status === Refusal.busy && retryAfterMs > 0)) return { error: statusText };
    throw error;
  });
  // Our own proxy's word for it.
  if (body.reason === "noServer") throw new Error(body.error);
  return new Refused(status, body, retryAfterMs);
}
