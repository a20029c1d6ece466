// What each server measures of itself.

import { createHistogram } from "node:perf_hooks";
import { setTimeout as delay } from "node:timers/promises";

const lateness = createHistogram();
let began;

export function noteLateTick(lateMs) {
  lateness.record(Math.max(1, Math.round(1000 * lateMs)));
}

export const PROBE_ORDERS = {
  begin() {
    lateness.reset();
    began = { cpu: process.cpuUsage(), atMs: performance.now() };
  },
  /** The CPU time is the whole process's: every thread, and the system's work for it. */
  end() {
    const { user, system } = process.cpuUsage(began.cpu);
    const lengthMs = performance.now() - began.atMs;
    return {
      lengthMs,
      ticks: lateness.count,
      cores: (user + system) / 1000 / lengthMs,
      lateP99Ms: lateness.percentile(99) / 1000,
    };
  },
  async memory() {
    // Buffers are freed a moment after the collection that finds them dead.
    gc();
    await delay(100);
    gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { live: heapUsed + external, rss };
  },
};
