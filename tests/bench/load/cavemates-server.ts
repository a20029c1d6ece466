// Cavemates as `serve` starts it, saving every round to a database on disk.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CloseCode, matchMaker } from "colyseus";
import { LIFTED_LIMITS } from "../../../server/src/guard/limits.ts";
import { ROOM_NAME } from "../../../server/src/rooms/own-rooms.ts";
import { startServer } from "../../../server/src/server.ts";
import { locationOf } from "../../../server/src/store/location.ts";
import { ThreadedStore } from "../../../server/src/store/thread/threaded-store.ts";
import { noteLateTick, PROBE_ORDERS } from "./probe.ts";
import { obey } from "./processes.ts";
import { LEVEL } from "./workload.ts";

const data = mkdtempSync(join(tmpdir(), "cavemates-bench-"));
process.on("exit", () => rmSync(data, { recursive: true }));
const store = await ThreadedStore.open({ location: locationOf({ data }) }, { tellHost: console.error });
const rooms = { made: 0, collected: 0 };
const collector = new FinalizationRegistry(() => rooms.collected++);
let site;

obey({
  ...PROBE_ORDERS,
  async open(ownLimits) {
    const [catalogue, limits] = [new Map([["busy", LEVEL]]), { ...LIFTED_LIMITS, ...ownLimits }];
    ({ site } = await startServer({ port: 0, host: "127.0.0.1", catalogue, store, limits }));
    site.load.tickWatchers.add(noteLateTick);
    matchMaker.getHandler(ROOM_NAME).on("create", (room) => collector.register(room, rooms.made++));
    return site.addresses().local;
  },
  /** Spares the benchmark the ten minutes for which they are kept. */
  closeDeserted() {
    for (const room of site.rooms) if (room.clients.length === 0) room.shut(CloseCode.CONSENTED);
  },
  count: async () => ({
    ...rooms,
    open: site.rooms.size,
    listed: (await matchMaker.query()).length,
    sockets: process.getActiveResourcesInfo().filter((kind) => kind === "TCPSocketWrap").length,
  }),
});
