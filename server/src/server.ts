// One port for the page, the API and the sockets.

import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { Server, WebSocketTransport } from "colyseus";
import { WebSocket } from "ws";
import type { Catalogue } from "#shared/core/level.ts";
import { HiredBots } from "./bots/hired-bots.ts";
import { type Addresses, findAddresses } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import { Library } from "./levels/library.ts";
import { ROOM_NAME } from "./rooms/directory.ts";
import { Gallery } from "./rooms/gallery.ts";
import { GameRoom, type RoomServices } from "./rooms/game-room.ts";
import { type BotAgency, Payroll } from "./rooms/payroll.ts";
import { SCREENED_SOCKETS } from "./rooms/screening.ts";
import { Ticker } from "./rooms/ticker.ts";
import { Archivist } from "./runs/archivist.ts";
import type { Store } from "./store/store.ts";
import { UserError } from "./user-error.ts";

/** Enough to tell the players. Colyseus would also wait out every reservation that nobody has taken up. */
const STOP_PATIENCE_MS = 500;

export interface ServerOptions {
  readonly port: number;
  readonly host?: string;
  readonly publicUrl?: string;
  readonly catalogue: Catalogue;
  /** The server closes it when it stops. */
  readonly store: Store;
  readonly ticker?: Ticker;
  readonly bots?: BotAgency;
}

export interface RunningServer {
  readonly addresses: Addresses;
  stop(): Promise<void>;
}

// Colyseus reads this global, which Node 20 lacks.
if (!("WebSocket" in globalThis)) Object.assign(globalThis, { WebSocket });

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, publicUrl, catalogue, store, ticker = new Ticker() } = options;
  const http = createServer();
  const failure = listenFailure(http, options);
  const transport = new WebSocketTransport({ server: http, ...SCREENED_SOCKETS });
  const colyseus = new Server({ transport, greet: false, gracefullyShutdown: false });
  const library = new Library(catalogue);
  const hiredBots = new HiredBots(() => addresses().local);
  const archivist = new Archivist(store);
  const payroll = new Payroll(options.bots ?? hiredBots);
  const services: RoomServices = { library, archivist, ticker, payroll, gallery: new Gallery() };
  colyseus.define(ROOM_NAME, GameRoom, { services });

  // Colyseus would answer a busy port with a stack trace, so ours is the only listener.
  for (const listener of http.listeners("error").slice(1)) http.off("error", listener as () => void);
  try {
    await Promise.race([colyseus.listen(port, host), failure]);
  } catch (error) {
    await colyseus.gracefullyShutdown(false);
    await store.close();
    throw error;
  }

  const addresses = (): Addresses => findAddresses(http.address() as AddressInfo, publicUrl);
  // This also removes Colyseus's own matchmaking routes, which let anyone into any room.
  http.removeAllListeners("request").on("request", createApp(library, addresses, store));

  return {
    addresses: addresses(),
    async stop(): Promise<void> {
      // First, or a page that asks for its room meanwhile would take the 404 for a restart. Sockets stay open.
      http.close().closeAllConnections();
      await Promise.race([colyseus.gracefullyShutdown(false), delay(STOP_PATIENCE_MS)]);
      await hiredBots.stop();
      const unsaved = await archivist.close();
      if (unsaved > 0) console.error(`Runs that could not be saved, and are lost: ${unsaved}.`);
      await store.close();
    },
  };
}

function listenFailure(http: HttpServer, { port, host }: ServerOptions): Promise<never> {
  const unknownHost = `This computer has no address "${host}". Check --host, or leave it out.`;
  const reasons: Readonly<Record<string, string>> = {
    EADDRINUSE: `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: unknownHost,
    ENOTFOUND: unknownHost,
    EAI_AGAIN: unknownHost,
  };
  return new Promise((_, reject) => {
    http.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      reject(new UserError(reasons[code ?? ""] ?? `Cannot listen on port ${port}: ${message}`));
    });
  });
}
