// The people of the spectators' benchmark. Players and the crowd each get a process, so that neither holds up the other.

import { setTimeout as delay } from "node:timers/promises";
import { WebSocket } from "ws";
import { Button } from "#shared/core/input.ts";
import { VarintReader } from "#shared/core/varint.ts";
import { GAMES } from "#shared/games/games.ts";
import { ClientMessage } from "#shared/net/protocol.ts";
import { RemoteMatch } from "#shared/net/remote-match.ts";
import { enter } from "../../server/src/bots/entry.ts";
import { frameIn, lightSpectator } from "../support/light-spectator.ts";

const PULSE_MS = 20;
const TAP_EVERY_PULSES = 7;
const TAPS = [Button.right, Button.down, Button.left, Button.up];
/** One spectator in so many notes when its frames come. */
const SAMPLED = 25;

globalThis.WebSocket ??= WebSocket;
/** The same clock in every process. */
const nowMs = () => Number(process.hrtime.bigint()) / 1e6;
let arrivals = [];
const noteFrame = (bytes) => arrivals.push([new VarintReader(bytes).read(), nowMs()]);
const players = [];
let crowd = [];

async function play({ url, code }, index) {
  const socket = await enter({ serverUrl: url, route: "play", key: { code } }, `a benchmark's player ${index}`);
  const match = new RemoteMatch(GAMES, false);
  match.seat = index;
  socket.onMessage("*", (type, bytes) => {
    const frame = frameIn(type, bytes);
    if (frame) noteFrame(frame);
    match.receive(type, bytes, performance.now());
  });
  match.open((input) => socket.sendBytes(ClientMessage.input, input), performance.now());
  let pulses = index;
  setInterval(() => {
    const pressed = TAPS[Math.floor(++pulses / TAP_EVERY_PULSES / 3) % TAPS.length];
    if (pulses % TAP_EVERY_PULSES === 0) match.press({ held: 0, pressed }, performance.now());
    match.update(performance.now());
  }, PULSE_MS);
  return socket;
}

const spread = (items, overMs, act) =>
  Promise.all(items.map((item, index) => delay((index * overMs) / items.length).then(() => act(item, index))));

const ORDERS = {
  async seat(room, count) {
    while (players.length < count) players.push(await play(room, players.length));
  },
  command: (type) => players[0].sendBytes(ClientMessage.command, Buffer.from(JSON.stringify({ type }))),
  async arrive(room, count, overMs) {
    const watch = (_, index) => lightSpectator(room, index % SAMPLED === 0 ? noteFrame : undefined);
    crowd = await spread(Array(count).fill(), overMs, watch);
  },
  leave: (overMs) => spread(crowd.splice(0), overMs, ({ socket }) => socket.close()),
  stopReading: () => crowd[0].stopReading(),
  /** How many spectators have had frames since the last time. */
  countFed() {
    const fed = crowd.filter(({ frameCount }) => frameCount > 0);
    for (const spectator of fed) spectator.frameCount = 0;
    return fed.length;
  },
  takeArrivals() {
    const taken = arrivals;
    arrivals = [];
    return taken;
  },
};

process.on("message", async ([order, ...details]) => process.send((await ORDERS[order](...details)) ?? null));
process.on("disconnect", () => process.exit());
