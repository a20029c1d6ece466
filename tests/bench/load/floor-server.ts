// A bare `ws` server with no game. It reads what comes, and sends each socket messages of the sizes that Cavemates did, tick for tick.

import { once } from "node:events";
import { WebSocketServer } from "ws";
import { Ticker } from "../../../server/src/rooms/ticker.ts";
import { noteLateTick, PROBE_ORDERS } from "./probe.ts";
import { obey } from "./processes.ts";

const BYTES = Buffer.alloc(65_536);
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
await once(server, "listening");

const sockets = [];
server.on("connection", (socket, { url }) => {
  const index = Number(url.slice(1));
  sockets[index] = socket.on("message", () => {}).on("close", () => sockets.fill(undefined, index, index + 1));
});

/** For each tick, pairs of a socket and a size. */
let script = [[]];
let tick = 0;
const ticker = new Ticker();
ticker.onTick = noteLateTick;
ticker.add(() => {
  const sends = script[tick++ % script.length];
  for (let at = 0; at < sends.length; at += 2) sockets[sends[at]]?.send(BYTES.subarray(0, sends[at + 1]));
});

obey({
  ...PROBE_ORDERS,
  open: () => `http://127.0.0.1:${server.address().port}`,
  rehearse(ticks) {
    script = ticks;
  },
});
