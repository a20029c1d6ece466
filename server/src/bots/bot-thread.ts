// The thread on which hired bots think. Each message to it is a job, and each from it is an error.

import { parentPort } from "node:worker_threads";
import { yieldToRooms } from "../threads.ts";
import { Bot } from "./bot.ts";
import { RefusedError } from "./entry.ts";
import type { BotJob } from "./hired-bots.ts";

yieldToRooms();

parentPort?.on("message", async ({ serverUrl, code, token }: BotJob) => {
  try {
    await (await Bot.join({ serverUrl, route: "play", key: { code } }, token)).parting;
  } catch (error) {
    // A bot may be let go, or its room closed, while it is on its way.
    if (!(error instanceof RefusedError)) parentPort?.postMessage(error);
  }
});
