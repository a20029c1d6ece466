import { SERVER_URL } from "./address.ts";

const TIMEOUT_MS = 8000;

/** The server answered, and said no. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly body: { readonly error: string; readonly id?: string },
  ) {
    super(body.error);
  }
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
  const answer = await response.json();
  if (!response.ok) throw new Refused(response.status, answer);
  return answer;
}
