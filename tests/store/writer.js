// A process that saves runs through the built store's thread without a pause, and prints each id that is acknowledged.

import { resolve } from "node:path";
import { Worker } from "node:worker_threads";

const { settings, run, name } = JSON.parse(process.argv[2]);
const thread = new Worker(resolve("dist/server/store-thread.js"), { workerData: settings });
let lastId = 0;

function save(id) {
  const listing = { ...run.listing, replay: `${name}-${id}`, ticks: 1_000_000 - id };
  thread.postMessage({ id, method: "save", args: [{ run: { ...run, listing }, inputs: new Int32Array(0) }] });
}

thread.on("message", ({ id, failure }) => {
  if (!failure) console.log(`${name}-${id}`);
  save(failure ? id : ++lastId);
});
// Two at a time, so that the thread is never idle.
save(++lastId);
save(++lastId);
