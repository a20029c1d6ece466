// The thread on which hired bots think. Each message is a job.

import { setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { UserError } from "../user-error.ts";
import { Bot } from "./bot.ts";
import type { BotJob } from "./crew.ts";

const NICENESS = 5;

// With one core between them, the rooms go first. Elsewhere a priority is the whole process's.
try {
  if (process.platform === "linux") setPriority(NICENESS);
} catch {
  // The process is nicer than that already.
}

parentPort?.on("message", async ({ serverUrl, code, token }: BotJob) => {
  try {
    await (await Bot.join({ serverUrl, route: "play", key: { code } }, token)).parting;
  } catch (error) {
    // A bot may be let go, or its room closed, while it is on its way.
    if (!(error instanceof UserError)) console.error("A computer teammate failed, and left its room:", error);
  }
});
