// Runs on a thread of its own: formats, compresses and queries, so that no tick waits for any of it.

import { parentPort, workerData } from "node:worker_threads";
import { yieldToRooms } from "../../threads.ts";
import { asStoreError } from "../sql/failure.ts";
import { SqlStore } from "../sql/sql-store.ts";
import { ERROR_KINDS, type Reply, type Request } from "./messages.ts";
import { type PackedRun, unpackRun } from "./packed-run.ts";

const reply = (message: Reply): void => parentPort?.postMessage(message);
const store = new SqlStore(workerData, (full) => reply({ full }));

parentPort?.on("message", async ({ id, method, args }: Request) => {
  try {
    const given = method === "save" ? [unpackRun(args[0] as PackedRun)] : args;
    reply({ id, answer: await Reflect.apply(store[method], store, given) });
  } catch (error) {
    const failure = asStoreError(error);
    reply({ id, failure: failure.message, kind: ERROR_KINDS.findIndex((kind) => failure instanceof kind) });
  }
  // Ending by itself, it is never stopped in the middle of native code.
  if (method === "close") process.exit();
  // Not before the first answer, for which the server's start is waiting.
  if (method === "check") yieldToRooms();
});
