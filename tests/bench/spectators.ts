// What a crowd costs a room's players. `npm run bench:spectators`, or with `-- --spectators 1000 --seconds 20 --vast`.
//
// A real server runs in this process, and saves to a real database.
// Eight players tap away in another, and the spectators are in a third.

import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { matchMaker } from "colyseus";
import { generateCave } from "#shared/games/cave/generator/generate.ts";
import { LIFTED_LIMITS } from "../../server/src/guard/limits.ts";
import { MAX_UNSENT_BYTES } from "../../server/src/rooms/game-room.ts";
import { Ticker } from "../../server/src/rooms/ticker.ts";
import { startServer } from "../../server/src/server.ts";
import { locationOf } from "../../server/src/store/location.ts";
import { ThreadedStore } from "../../server/src/store/thread/threaded-store.ts";
import { openRoom } from "../support/http.ts";
import { vastCave } from "./vast-cave.ts";

const MAX_ADDED_MS = 10;
const PLAYERS = 8;
const RUSH_MS = 4000;
const ROUND_MS = 4000;
const STALLED_ROUNDS = 200;

const { values } = parseArgs({
  options: {
    spectators: { type: "string", default: "500" },
    seconds: { type: "string", default: "12" },
    vast: { type: "boolean", default: false },
  },
});
const [spectators, seconds] = [values.spectators, values.seconds].map(Number);
if (![spectators, seconds].every((count) => Number.isInteger(count) && count > 0))
  throw new Error("--spectators and --seconds must be whole numbers");

const nowMs = () => Number(process.hrtime.bigint()) / 1e6;
const percentile = (timesMs, share) => timesMs.toSorted((a, b) => a - b)[Math.floor(share * (timesMs.length - 1))];
const figure = (ms) => (ms === undefined ? "-" : Number(ms.toFixed(1)));

function guests() {
  const child = fork(new URL("spectators-guests.js", import.meta.url));
  child.on("exit", () => process.exit(1));
  return async (...order) => {
    child.send(order);
    return (await once(child, "message"))[0];
  };
}

const generated = generateCave({ difficulty: 3, players: 2, seed: 1 }).level;
const vast = vastCave(generated);
// The round must outlast the measuring, however badly it is played.
const busy = vastCave(generated, values.vast ? 256 : 64, "lives=99");
const catalogue = new Map([
  ["busy", busy],
  ["vast", vast],
]);
const data = mkdtempSync(join(tmpdir(), "cavemates-bench-"));
process.on("exit", () => rmSync(data, { recursive: true }));
const store = await ThreadedStore.open({ location: locationOf({ data }) }, { tellHost: console.error });
const save = store.save.bind(store);
let savedRounds = 0;
store.save = async (run) => {
  const ranks = await save(run);
  savedRounds++;
  return ranks;
};
const ticker = new Ticker();
const server = await startServer({ port: 0, host: "127.0.0.1", catalogue, store, ticker, limits: LIFTED_LIMITS });
const room = await openRoom(server.addresses.local, { level: "busy" });
const gameRoom = matchMaker.getLocalRoomById(room.id);
const { rounds } = gameRoom.party;
const [team, crowd] = [guests(), guests()];

let ticks = [];
// Before the room's own, so it sees each tick begin.
ticker.add(() => {
  const lateMs = performance.now() - ticker.dueAtMs;
  const tick = rounds.phase === "playing" ? rounds.match.state.tick + 1 : undefined;
  ticks.push({ tick, lateMs, dueAtMs: nowMs() - lateMs });
});

/** From when each frame's tick was due until it was read. */
function framesLateMs(arrivals) {
  return arrivals.flatMap(([tick, atMs]) => {
    const played = ticks.findLast((each) => each.tick === tick && each.dueAtMs <= atMs);
    return played ? atMs - played.dueAtMs : [];
  });
}

async function startRound() {
  const { match } = rounds;
  await team("command", "start");
  while (rounds.phase !== "playing" || (match.state.tick > 0 && rounds.match === match)) await delay(10);
}

async function changeRounds() {
  for (let ms = 0; ms < 1000 * seconds; ms += ROUND_MS) await Promise.all([startRound(), delay(ROUND_MS)]);
}

const rows = {};
async function measure(title, happen) {
  for (const ask of [team, crowd]) await ask("takeArrivals");
  ticks = [];
  const [beganMs, began] = [performance.now(), process.cpuUsage()];
  await happen();
  const { user, system } = process.cpuUsage(began);
  const busyShare = (user + system) / 1000 / (performance.now() - beganMs);
  const lateMs = ticks.map((tick) => tick.lateMs);
  const [played, watched] = [await team("takeArrivals"), await crowd("takeArrivals")].map(framesLateMs);
  if (rounds.phase !== "playing" || played.length === 0) throw new Error(`${title}: the room was not in play`);
  rows[title] = {
    "tick p50": figure(percentile(lateMs, 0.5)),
    "tick p99": figure(percentile(lateMs, 0.99)),
    "tick worst": figure(percentile(lateMs, 1)),
    "player's frame p99": figure(percentile(played, 0.99)),
    "spectator's frame p99": figure(percentile(watched, 0.99)),
    "frames a second": Math.round((30 * played.length) / PLAYERS / ticks.length),
    "CPU %": Math.round(100 * busyShare),
  };
}

/** The system's own buffers take megabytes, so it takes a vast cave's snapshots to fill them. */
async function stallOne() {
  await crowd("arrive", room, 1, 0);
  await crowd("stopReading");
  const socket = gameRoom.clients.at(-1).ref;
  let [peakBytes, halfwayBytes] = [0, 0];
  for (let round = 1; round <= STALLED_ROUNDS; round++) {
    // Faster than a leader may.
    rounds.pick("vast");
    gameRoom.party.keepUp();
    await delay(10);
    peakBytes = Math.max(peakBytes, socket.bufferedAmount);
    if (round === STALLED_ROUNDS / 2) halfwayBytes = peakBytes;
  }
  if (peakBytes === 0) throw new Error("the socket never backed up");
  const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
  console.log(`One that stops reading, in a 256 x 256 cave, is owed ${kilobytes(halfwayBytes)} after`);
  console.log(`${STALLED_ROUNDS / 2} rounds and ${kilobytes(peakBytes)} after ${STALLED_ROUNDS}`);
  return peakBytes <= MAX_UNSENT_BYTES;
}

await team("seat", room, PLAYERS);
await startRound();
await measure("nobody watching", () => delay(1000 * seconds));
await measure("nobody, new rounds", changeRounds);
await measure(`${spectators} arriving in ${RUSH_MS / 1000} s`, () => crowd("arrive", room, spectators, RUSH_MS));
await measure(`${spectators} watching`, () => delay(1000 * seconds));
await crowd("countFed");
await measure(`${spectators}, new rounds`, changeRounds);
const fed = await crowd("countFed");
await measure(`${spectators} leaving in ${RUSH_MS / 1000} s`, () => crowd("leave", RUSH_MS));

const [alone, , ...others] = Object.values(rows).map((row) => row["tick p99"]);
const addedMs = Math.max(...others) - alone;
console.log(`Milliseconds late, with ${PLAYERS} players in a ${busy.width} x ${busy.height} cave`);
console.table(rows);
console.log(`The crowd adds at most ${figure(addedMs)} ms to the p99 of ticks; the limit is ${MAX_ADDED_MS}`);
console.log(`${fed} of ${spectators} spectators followed the new rounds, and ${savedRounds} rounds were saved`);
const isBounded = await stallOne();
await server.stop();
process.exit(addedMs < MAX_ADDED_MS && fed === spectators && savedRounds > 0 && isBounded ? 0 : 1);
