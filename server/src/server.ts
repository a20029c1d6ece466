// One port for the page, the API and the sockets.

import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { CloseCode, Server } from "colyseus";
import { WebSocket } from "ws";
import type { Catalogue } from "#shared/core/level.ts";
import { Rulings } from "./admin/rulings.ts";
import { HiredBots } from "./bots/hired-bots.ts";
import { JobRunner } from "./caves/job-runner.ts";
import { PublishedCaves } from "./caves/published-caves.ts";
import { type ClusterSettings, joinCluster } from "./cluster/cluster.ts";
import { Guard } from "./guard/guard.ts";
import { DEFAULT_LIMITS, type Limits } from "./guard/limits.ts";
import { keepNurserySmall } from "./heap.ts";
import { type Addresses, findAddresses } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import type { Site } from "./http/site.ts";
import { Library } from "./levels/library.ts";
import { Load } from "./load.ts";
import { LIBRARY_LOG, log } from "./log.ts";
import { Beats } from "./rooms/beats.ts";
import { type BotAgency, BotQuota, MAX_HIRED_BOTS } from "./rooms/bot-quota.ts";
import { CellBudget } from "./rooms/cell-budget.ts";
import { Closing } from "./rooms/closing.ts";
import { Directory } from "./rooms/directory.ts";
import { GameRoom, type RoomServices } from "./rooms/game-room.ts";
import { ROOM_NAME } from "./rooms/own-rooms.ts";
import { Ticker } from "./rooms/ticker.ts";
import { RunSaver } from "./runs/run-saver.ts";
import { SpectatorOutbox } from "./sockets/spectator-outbox.ts";
import { Transport } from "./sockets/transport.ts";
import type { Store } from "./store/store.ts";
import { UserError } from "./user-error.ts";

/** Enough to tell the players. Colyseus would also wait out every reservation that nobody has taken up. */
const STOP_PATIENCE_MS = 500;
const DRAIN_POLL_MS = 50;

export interface ServerOptions extends ClusterSettings {
  readonly port: number;
  readonly host?: string;
  readonly catalogue: Catalogue;
  /** The server closes it when it stops. */
  readonly store: Store;
  readonly limits?: Partial<Limits>;
  readonly password?: string;
  readonly adminToken?: string;
  readonly trustedProxies?: readonly string[];
  readonly canPublish?: boolean;
  readonly ticker?: Ticker;
  readonly bots?: BotAgency;
}

export interface RunningServer {
  readonly addresses: Addresses;
  readonly site: Site;
  /** Rounds in play get `graceMs` to finish. A later call can only shorten that. */
  stop(graceMs?: number): Promise<void>;
}

// Colyseus reads this global, which Node 20 lacks.
if (!("WebSocket" in globalThis)) Object.assign(globalThis, { WebSocket });

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, publicUrl, catalogue, store, password, adminToken, trustedProxies = [] } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  keepNurserySmall();
  const http = createServer();
  const addresses = (): Addresses => findAddresses(http.address() as AddressInfo, publicUrl);
  const cluster = await joinCluster(options).catch((error: unknown) => store.close().then(() => Promise.reject(error)));
  const [rooms, load, closing] = [new Set<GameRoom>(), new Load(), new Closing()];
  const rulings = new Rulings(store, cluster.peers);
  const caves = new PublishedCaves(store, rulings, new JobRunner(), cluster.peers);
  const library = new Library(catalogue, caves);
  const hiredBots = new HiredBots(() => addresses().local);
  const runSaver = new RunSaver(store);
  const botQuota = new BotQuota(options.bots ?? hiredBots, MAX_HIRED_BOTS, limits.maxBotsPerAddress);
  const guard = new Guard({ limits, password, trustedProxies }, { rooms, load, closing, rulings, botQuota });
  guard.watch(http);
  const directory = new Directory(cluster, rooms);
  const cellBudget = new CellBudget(directory, library, guard);
  const site: Site = {
    addresses,
    library,
    caves,
    canPublish: options.canPublish ?? true,
    store,
    runSaver,
    cluster,
    directory,
    cellBudget,
    rooms,
    load,
    closing,
    guard,
    rulings,
    adminToken,
  };
  const app = createApp(site);
  const ticker = options.ticker ?? new Ticker();
  ticker.onTick = (lateMs) => load.noteTick(lateMs);
  const services: RoomServices = {
    library,
    guard,
    cellBudget,
    runSaver,
    ticker,
    botQuota,
    beats: new Beats(),
    spectatorOutbox: new SpectatorOutbox(),
    rooms,
    limits,
    closing,
    rulings,
  };

  const failure = listenFailure(http, options);
  const transport = new Transport(http, limits, guard, load.traffic);
  const colyseus = new Server({
    transport,
    greet: false,
    gracefullyShutdown: false,
    logger: LIBRARY_LOG,
    ...cluster.colyseusOptions,
  });
  colyseus.define(ROOM_NAME, GameRoom, { services });
  await rulings.open();
  const release = async (): Promise<void> => {
    rulings.close();
    load.close();
    await Promise.all([cluster.close(), store.close()]);
  };

  // Colyseus would answer a busy port with a stack trace, so ours is the only listener.
  for (const listener of http.listeners("error").slice(1)) http.off("error", listener as () => void);
  try {
    await Promise.race([colyseus.listen(port, host), failure]);
  } catch (error) {
    await colyseus.gracefullyShutdown(false);
    await release();
    throw error;
  }

  // This also removes Colyseus's own matchmaking routes, which let anyone into any room.
  http.removeAllListeners("request").on("request", app);

  const shutDown = async (): Promise<void> => {
    while ((rooms.size > 0 || !runSaver.isIdle) && !closing.isOver) await delay(DRAIN_POLL_MS);
    // First, or a page that asks for its room meanwhile would take the 404 for a restart. Sockets stay open.
    http.close().closeAllConnections();
    for (const room of rooms) room.shut(CloseCode.SERVER_SHUTDOWN);
    await Promise.race([colyseus.gracefullyShutdown(false), delay(STOP_PATIENCE_MS)]);
    await hiredBots.stop();
    const unsaved = await runSaver.close();
    if (unsaved > 0) log.error(`Runs that could not be saved, and are lost: ${unsaved}.`);
    await release();
    log.info("Stopped");
  };
  let stopping: Promise<void> | undefined;

  return {
    addresses: addresses(),
    site,
    stop(graceMs = 0): Promise<void> {
      closing.begin(graceMs);
      if (graceMs > 0) for (const room of rooms) room.followServer();
      log.info({ rooms: rooms.size, seconds: graceMs / 1000 }, "Stopping");
      stopping ??= shutDown();
      return stopping;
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
