// Requests with full control of their headers, which `fetch` does not give.

import { once } from "node:events";
import { request } from "node:http";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { PROTOCOL_VERSION } from "#shared/net/protocol.ts";

/** A POST if it has a body. `from` goes into X-Forwarded-For. */
export async function ask({ url }, path, { from, body, headers, method = body === undefined ? "GET" : "POST" } = {}) {
  const sent = request(url, { path, method, agent: false, headers: { ...forwardedFor(from), ...headers } });
  sent.end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  const [response] = await once(sent, "response");
  // The server may hang up on a body that it has refused.
  sent.on("error", () => {});
  const text = Buffer.concat(await response.toArray()).toString();
  const isPacked = "content-encoding" in response.headers;
  const isJson = text !== "" && !isPacked && response.headers["content-type"]?.includes("json");
  return { status: response.statusCode, headers: response.headers, text, body: isJson && JSON.parse(text) };
}

export const askToPlay = (server, code, { token, ...options } = {}) =>
  ask(server, "/api/play", { ...options, body: { protocol: PROTOCOL_VERSION, code, token } });

export const askToWatch = (server, id, options) =>
  ask(server, "/api/watch", { ...options, body: { protocol: PROTOCOL_VERSION, id } });

export const refused = (status, reason) => ({ status, body: { reason, error: expectText } });
const expectText = { asymmetricMatch: (text) => typeof text === "string" && text !== "" };

/** Gives the handshake's status, and if that is 101, the socket and the code of its first message. */
export function dial({ url }, { processId, roomId, sessionId }, { from, query = "" } = {}) {
  const address = `${url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}${query}`;
  const socket = new WebSocket(address, { headers: forwardedFor(from) });
  onTestFinished(() => socket.terminate());
  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.on("unexpected-response", (_, { statusCode }) => resolve({ status: statusCode }));
    socket.on("message", ([code]) => resolve({ status: 101, code, socket }));
  });
}

let addresses = 0;

/** One that no other test has used. */
export const newAddress = () => `203.0.113.${++addresses}`;

const forwardedFor = (from) => (from ? { "X-Forwarded-For": from } : {});
