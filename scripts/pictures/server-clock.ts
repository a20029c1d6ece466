// Loaded into the server before its own code. Its clock then moves only when the parent process says.

import { TICK_MS } from "#shared/core/time.ts";

let nowMs = 0;
performance.now = (): number => nowMs;

process.on("message", (passedMs: number) => {
  nowMs += passedMs;
  // The ticker's timer is never set for longer than a tick, so by then it has played what fell due.
  setTimeout(() => process.send?.("caught up"), TICK_MS + 2);
});
process.on("disconnect", () => process.exit());
