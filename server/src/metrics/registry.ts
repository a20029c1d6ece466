// The metrics of this server alone. All but the ticks' histogram are read at the scrape, so nothing here has a timer.

import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { Recent } from "../caches/recent.ts";
import type { Site } from "../http/site.ts";
import { type Headcount, headcountOf } from "./headcount.ts";
import { refusalsByReason, responsesByClass } from "./responses.ts";
import { submissionsByResult } from "./submissions.ts";

/** A tick is due every 33 ms, and a stall of over five is let go. */
const LATENESS_BUCKETS_SECONDS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.033, 0.067, 0.167, 1];

/** Anyone may be scraping, so the rooms are walked no more often than this. */
const HEADCOUNT_KEPT_MS = 1000;

export function createRegistry({ rooms, load, closing, runSaver }: Site): Registry {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });
  const counter = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      name,
      help,
      registers,
      collect() {
        this.reset();
        this.inc(read());
      },
    });
  const counterBy = (label: string, name: string, help: string, totals: Record<string, number>): Counter =>
    new Counter({
      name,
      help,
      registers,
      labelNames: [label],
      collect() {
        this.reset();
        for (const [value, total] of Object.entries(totals)) this.inc({ [label]: value }, total);
      },
    });

  const latest = new Recent(() => headcountOf(rooms));
  const headcount = (): Promise<Headcount> => latest.within(HEADCOUNT_KEPT_MS);
  new Gauge({
    name: "cavemates_rooms",
    help: "Open rooms.",
    registers,
    labelNames: ["game", "phase"],
    async collect() {
      for (const [game, phases] of (await headcount()).rooms) {
        for (const [phase, count] of Object.entries(phases)) this.set({ game, phase }, count);
      }
    },
  });
  gauge("cavemates_players", "People with a seat or in line for one.", async () => (await headcount()).players);
  gauge("cavemates_bots", "Computer teammates with a seat or in line for one.", async () => (await headcount()).bots);
  gauge("cavemates_spectators", "People who watch.", async () => (await headcount()).spectators);

  const lateness = new Histogram({
    name: "cavemates_tick_lateness_seconds",
    help: "How late the last room was done with each tick.",
    registers,
    buckets: LATENESS_BUCKETS_SECONDS,
  });
  load.tickWatchers.add((lateMs) => lateness.observe(Math.max(0, lateMs) / 1000));
  gauge(
    "cavemates_busy_ratio",
    "The share of the last ten seconds that the rooms' thread worked.",
    () => load.busyShare,
  );
  gauge("cavemates_closing", "1 once the server has been told to stop.", () => Number(closing.hasBegun));

  counter("cavemates_socket_received_messages_total", "Messages from sockets.", () => load.traffic.messagesIn);
  counter("cavemates_socket_received_bytes_total", "Bytes from sockets.", () => load.traffic.bytesIn);
  counter("cavemates_socket_writes_total", "Writes to sockets.", () => load.traffic.writesOut);
  counter("cavemates_socket_sent_bytes_total", "Bytes to sockets.", () => load.traffic.bytesOut);
  counter("cavemates_flooders_dropped_total", "Sockets closed for flooding.", () => load.traffic.floodersDropped);
  counterBy("class", "cavemates_http_responses_total", "HTTP responses.", responsesByClass);
  counterBy("reason", "cavemates_refusals_total", "Requests that the server has refused.", refusalsByReason);
  counterBy("result", "cavemates_cave_submissions_total", "Caves that were sent to be published.", submissionsByResult);

  gauge("cavemates_runs_waiting", "Runs held in memory while the storage is out of order.", () => runSaver.waitingRuns);
  counter("cavemates_runs_lost_total", "Runs dropped because too many were waiting.", () => runSaver.lostRuns);

  counter("process_cpu_seconds_total", "User and system CPU time of all threads.", cpuSeconds);
  gauge("process_resident_memory_bytes", "Resident memory.", () => process.memoryUsage.rss());
  gauge("process_start_time_seconds", "When the process began.", () => Math.round(performance.timeOrigin / 1000));
  gauge("nodejs_heap_size_used_bytes", "The heap in use by the rooms' thread.", () => process.memoryUsage().heapUsed);
  return registry;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
