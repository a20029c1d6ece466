// What finding rooms costs a cluster, by Redis's own counters. Two built servers hold the rooms, which stand empty.

import { setTimeout as delay } from "node:timers/promises";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { canRunCluster, useCluster } from "../cluster/rig.ts";
import { reserve } from "../room/visitor.ts";
import { getJson, postJson } from "../support/http.ts";

const ROOMS = 3000;
const JOINS = 500;
const LISTS = 8;
const IDLE_SECONDS = 4;
/** Past the time for which a list is kept. */
const STALE_MS = 1100;

const cluster = useCluster();

test.runIf(canRunCluster)("the directory", { timeout: 240_000 }, async () => {
  const { a, b } = cluster;
  const redis = new Redis(cluster.redis.url);
  onTestFinished(() => redis.disconnect());
  const counters = async () => {
    const info = await redis.info("all");
    const read = (name) => Number(new RegExp(`^${name}:([\\d.]+)`, "m").exec(info)[1]);
    return {
      commands: read("total_commands_processed"),
      bytes: read("total_net_input_bytes") + read("total_net_output_bytes"),
      memory: read("used_memory"),
      seconds: performance.now() / 1000,
      ownBytes: info.length,
    };
  };
  const change = async (work) => {
    const before = await counters();
    await work();
    const after = await counters();
    const [commands, bytes, memory, seconds] = Object.keys(after).map((name) => after[name] - before[name]);
    return { commands: commands - 1, bytes: bytes - before.ownBytes, memory, seconds };
  };

  const idle = await change(() => delay(1000 * IDLE_SECONDS));
  const rows = {
    "a server's second": { commands: idle.commands / idle.seconds / 2, bytes: idle.bytes / idle.seconds / 2 },
  };
  const measure = async (name, count, job, pauseMs = 0) => {
    const times = [];
    const cost = await change(async () => {
      for (let i = 0; i < count; i++) {
        if (pauseMs) await delay(pauseMs);
        const startMs = performance.now();
        await job(i);
        times.push(performance.now() - startMs);
      }
    });
    const each = (what) => (cost[what] - (idle[what] * cost.seconds) / idle.seconds) / count;
    times.sort((x, y) => x - y);
    rows[name] = { commands: each("commands"), bytes: each("bytes"), medianMs: times[count >> 1] };
    return cost;
  };

  const rooms = [];
  const made = await measure("a new room", ROOMS, async (i) => rooms.push(await [a, b][i % 2].openRoom()));
  const joinAt = (server) => async (i) =>
    expect((await reserve({ ...rooms[2 * i], url: server.url }, "play")).status).toBe(200);
  await measure("a join through the other server", JOINS, joinAt(b));
  await measure("a join through its own server", JOINS, joinAt(a));
  await measure("a quick play", JOINS / 5, () => postJson(`${b.url}/api/quick-play`, {}));
  // Unused reservations run out, and each writes to Redis as it does.
  await delay(16_000);
  const list = async () => expect(await getJson(`${b.url}/api/rooms`)).toHaveLength(100);
  await measure("a fresh list", LISTS, list, STALE_MS);
  await measure("a list, asked without pause", JOINS, list);

  const lines = Object.entries(rows).map(([name, row]) => [
    name,
    ...Object.entries(row).map(([what, n]) => `${what} ${n.toFixed(1)}`),
  ]);
  console.log(lines.map((line) => line.join("; ")).join("\n"));
  console.log(`${ROOMS} rooms; ${Math.round(made.memory / ROOMS)} bytes of Redis's memory for each`);
});
