import { once } from "node:events";
import { Agent, get } from "node:http";
import { json } from "node:stream/consumers";

const agent = new Agent({ keepAlive: true, timeout: 1000 });

/** Tests poll with this, and `fetch` would cost both ends twice as much. */
export async function getJson(url) {
  const request = get(url, { agent });
  try {
    const [response] = await once(request, "response");
    return json(response);
  } catch (error) {
    // The server may have closed a kept connection while this thread was blocked.
    if (request.reusedSocket) return getJson(url);
    throw error;
  }
}

export async function postJson(url, body) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

/** Makes a room. `report()` asks the server how it stands. */
export async function openRoom(url, settings = {}) {
  const { body } = await postJson(`${url}/api/rooms`, settings);
  return { ...body, url, report: () => getJson(`${url}/api/rooms/${body.id}`) };
}
