// Stands in for the parts of the Colyseus client that we never call, which a guest would otherwise
// fetch: our messages are bytes on a WebSocket, and our inputs are our own. See vite.config.ts.

export const RESERVE_START_SPACE = 0;

export function unpack(): never {
  throw new Error("this part of Colyseus is left out of the page; see unused-colyseus.ts");
}

export class Packr {
  readonly pack = unpack;
}

export { unpack as H3TransportTransport, unpack as RoomInput };
