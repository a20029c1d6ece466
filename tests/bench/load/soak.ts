// Whether a server leaks as rooms come and go. `npm run bench:soak`, or with `-- --minutes 5`.

import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { launch } from "./processes.ts";

const ROOMS = 60;
const EMPTY_SECONDS = 15;
const SAMPLES = 20;
/** A leak of 5 KB a room is twice this, and the count of rooms at a sample moves it by less. */
const MAX_GROWTH_MB = 2;

const minutes = Number(parseArgs({ options: { minutes: { type: "string", default: "20" } } }).values.minutes);
if (!(minutes >= 4 && minutes <= 120)) throw new Error("--minutes takes a number from 4 to 120");

const [server, visitors] = await Promise.all([launch("cavemates-server"), launch("churn")]);
const url = await server.ask("open", { maxEmptySeconds: EMPTY_SECONDS });
const beganAtMs = performance.now();
const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1));

async function sample() {
  const { live, rss } = await server.ask("memory");
  const minute = Number(((performance.now() - beganAtMs) / 60_000).toFixed(1));
  const row = { minute, liveMB: megabytes(live), residentMB: megabytes(rss), ...(await server.ask("count")) };
  console.log(JSON.stringify(row));
  return row;
}

await sample();
const gone = visitors.ask("churn", url, ROOMS, 60_000 * minutes);
const rows = [];
while (rows.length < SAMPLES) rows.push(await delay((60_000 * minutes) / SAMPLES).then(sample));
await gone;
await delay(1000 * (EMPTY_SECONDS + 5));
const last = await sample();
await visitors.end();
await server.end();

// The first quarter is the warm-up.
const [, second, , fourth] = [0, 1, 2, 3].map((quarter) => {
  const some = rows.slice((quarter * SAMPLES) / 4, ((quarter + 1) * SAMPLES) / 4);
  return some.reduce((sum, { liveMB }) => sum + liveMB, 0) / some.length;
});
const left = last.open + last.listed + last.sockets + last.made - last.collected;
console.log(
  `Live memory grew by ${(fourth - second).toFixed(1)} MB from the second quarter to the last (under ${MAX_GROWTH_MB})`,
);
console.log(
  `Of ${last.made} rooms, ${last.open} are open and ${last.made - last.collected} still in memory; ${last.sockets} sockets`,
);
process.exitCode = fourth - second < MAX_GROWTH_MB && left === 0 ? 0 : 1;
