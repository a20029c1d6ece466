// What the server's worker threads have in common.

import { setPriority } from "node:os";
import { Worker } from "node:worker_threads";

/** So that a leak ends the thread, and not the server. */
const MAX_HEAP_MB = 512;
const NICENESS = 5;

export function startThread(file: string, workerData?: unknown): Worker {
  return new Worker(file, { workerData, resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB } });
}

/** Call on the thread itself. With one core between them, the rooms go first. */
export function yieldToRooms(): void {
  try {
    // Elsewhere a priority is the whole process's.
    if (process.platform === "linux") setPriority(NICENESS);
  } catch {
    // The process is nicer than that already.
  }
}
