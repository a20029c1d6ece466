// Runs on a thread of its own: takes an order, and answers with the text of a cave that the solver has won.

import { parentPort } from "node:worker_threads";
import { generateCave } from "#shared/games/cave/generator/generate.ts";
import type { CaveOrder } from "#shared/games/cave/generator/ids.ts";
import { yieldToRooms } from "../threads.ts";

yieldToRooms();

parentPort?.on("message", (order: CaveOrder) => parentPort?.postMessage(generateCave(order).level.text));
