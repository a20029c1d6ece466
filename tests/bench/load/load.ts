// How many rooms a core runs. `npm run bench`; docs/performance.md has the method and the flags.

import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { TICK_MS } from "#shared/core/time.ts";
import { launch } from "./processes.ts";
import { middleRuns, printReport, summaryOf } from "./report.ts";

const SERVERS = {
  cavemates: "cavemates-server",
  plain: "plain-server",
  floor: "floor-server",
  plainMessages: "plain-server",
  plainOnChange: "plain-server",
};

/** A shared machine's speed drifts from minute to minute, so these take turns, and the middle run of each counts. */
const REPEATED = ["cavemates", "plain", "floor"];

const { values } = parseArgs({
  options: {
    json: { type: "boolean", default: false },
    rooms: { type: "string", default: "20,200" },
    seconds: { type: "string", default: "10" },
    passes: { type: "string", default: "3" },
    only: { type: "string", default: Object.keys(SERVERS).join() },
    profile: { type: "string" },
  },
});
const sizes = values.rooms.split(",").map(Number);
const [seconds, passes] = [values.seconds, values.passes].map(Number);
const kinds = Object.keys(SERVERS).filter((kind) => kind === "cavemates" || values.only.split(",").includes(kind));
if (!sizes.every((size, index) => Number.isInteger(size) && size > (sizes[index - 1] ?? 0) && size <= 5000))
  throw new Error("--rooms takes rising numbers up to 5000, such as 20,200");
if (!(seconds >= 1 && seconds <= 600)) throw new Error("--seconds takes a number from 1 to 600");
if (![1, 3, 5, 7, 9].includes(passes)) throw new Error("--passes takes an odd number up to 9");

/** What was heard on each tick, as pairs of a socket and a size. */
function scriptOf({ traces, lengthMs }) {
  const ticks = Array.from({ length: Math.round(lengthMs / TICK_MS) }, () => []);
  for (const [socket, { heard }] of traces.entries()) {
    for (const [atMs, size] of heard) ticks[Math.floor(atMs / TICK_MS) % ticks.length].push(socket, size);
  }
  return ticks.map((sends) => Uint16Array.from(sends));
}

async function measure(kind, rooms, server, crowd) {
  const model = results.findLast((result) => result.kind === "cavemates" && result.rooms === rooms);
  if (kind === "floor") {
    await Promise.all([server.ask("rehearse", scriptOf(model)), crowd.ask("rehearse", model.traces, model.lengthMs)]);
  }
  // For the countdowns and the compiler.
  await delay((rooms === sizes.at(-1) ? 1000 : 250) * seconds);
  await Promise.all([server.ask("begin"), crowd.ask("begin")]);
  await delay(1000 * seconds);
  const [work, traffic] = await Promise.all([server.ask("end"), crowd.ask("end")]);
  // A plain room notes each of its own ticks.
  const plainShare = (work.ticks * TICK_MS) / rooms / work.lengthMs;
  const playShare = { cavemates: traffic.playShare, floor: model?.playShare }[kind] ?? plainShare;
  return { kind, rooms, ...work, ...traffic, playShare };
}

async function run(kind, wantedSizes) {
  const [server, crowd] = await Promise.all([launch(SERVERS[kind], values.profile), launch("crowd")]);
  const url = await server.ask("open", { maxRooms: sizes.at(-1) + 1, maxSockets: 5 * sizes.at(-1) });
  const keep = async (rooms) => {
    await crowd.ask("keep", rooms);
    await delay(500);
    if (kind === "cavemates") await server.ask("closeDeserted");
  };
  const fresh = await server.ask("memory");
  await crowd.ask("fill", kind, url, sizes.at(-1));
  // The most rooms go first and none go last, so that neither compiling nor compiled code is put down to a few rooms.
  const own = [];
  for (const rooms of wantedSizes.toReversed()) {
    console.error(`${kind}, ${rooms} rooms…`);
    await keep(rooms);
    own.unshift({ ...(await measure(kind, rooms, server, crowd)), ...(await server.ask("memory")) });
  }
  await keep(0);
  await delay(2000);
  const emptied = await server.ask("memory");
  for (const result of own) {
    // Memory that has been resident stays so, which leaves only the first figure of it true.
    const residentBytes = result === own.at(-1) ? (result.rss - fresh.rss) / result.rooms : undefined;
    results.push({ ...result, liveBytes: (result.live - emptied.live) / result.rooms, residentBytes });
  }
  await crowd.end();
  await server.end();
}

const results = [];
for (const kind of kinds) await run(kind, sizes);
for (let pass = 2; pass <= passes; pass++) {
  for (const kind of kinds.filter((each) => REPEATED.includes(each))) await run(kind, sizes.slice(-1));
}

const middles = middleRuns(results);
const isMet = printReport(middles);
if (values.json) console.log(JSON.stringify(summaryOf(middles)));
process.exitCode = isMet ? 0 : 1;
