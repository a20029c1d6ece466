import type { Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { countedAddress } from "./address.ts";
import { ConnectionCount } from "./connection-count.ts";
import type { Limits } from "./limits.ts";
import type { Proxies } from "./proxies.ts";
import { A_WHILE_SECONDS, refusal } from "./refusals.ts";

/** In milliseconds, under Node's names. A WebSocket is subject to none of them. */
export const HTTP_TIMEOUTS = {
  headersTimeout: 15_000,
  /** For the headers and the body together: an upload from a slow phone. */
  requestTimeout: 60_000,
  /** With no byte sent or received, as when an answer is not read. */
  timeout: 60_000,
  connectionsCheckingInterval: 2000,
};

/** Unanswered on one connection. Browsers and proxies send one at a time, and Node would read any number ahead. */
export const MAX_PIPELINED_REQUESTS = 8;

/** Keeps the open HTTP connections and WebSockets within their limits. Each counts as one or the other. */
export class Connections {
  private readonly plain = new ConnectionCount();
  private readonly sockets = new ConnectionCount();
  private readonly unanswered = new WeakMap<Socket, Set<ServerResponse>>();

  constructor(
    private readonly limits: Limits,
    private readonly proxies: Proxies,
  ) {}

  watch(http: Server, timeouts = HTTP_TIMEOUTS): void {
    Object.assign(http, timeouts).on("connection", (socket) => this.take(socket));
  }

  /** Whether to answer. One too many closes its connection. */
  lineUp(response: ServerResponse): boolean {
    const { socket } = response.req;
    const line = this.unanswered.get(socket) ?? new Set();
    if (line.size >= MAX_PIPELINED_REQUESTS) socket.destroy();
    if (socket.destroyed) return false;
    this.unanswered.set(socket, line.add(response));
    response.once("finish", () => line.delete(response));
    return true;
  }

  checkSpaceForSocket(address: string): void {
    const { sockets, limits } = this;
    if (sockets.countOf(address) >= limits.maxSocketsPerAddress) throw refusal("tooManyConnections", A_WHILE_SECONDS);
    if (sockets.size >= limits.maxSockets) throw refusal("crowded", A_WHILE_SECONDS);
  }

  noteUpgrade(socket: Socket, address: string): void {
    this.plain.remove(socket);
    this.sockets.add(socket, address);
  }

  /** One too many is closed unanswered, since an answer would have to wait for its request. */
  private take(socket: Socket): void {
    const { plain, limits } = this;
    const address = countedAddress(socket.remoteAddress ?? "") ?? "";
    const hasItsShare =
      plain.countOf(address) >= limits.maxConnectionsPerAddress && !this.proxies.includes(socket.remoteAddress);
    if (hasItsShare || plain.size >= limits.maxConnections) socket.destroy();
    else plain.add(socket, address);
  }
}
