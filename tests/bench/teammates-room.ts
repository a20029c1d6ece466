// A real server in this process, whose one player hires bots and then stands still.

import { resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Client } from "colyseus.js";
import { TICK_MS } from "#shared/core/time.ts";
import { DIAMONDS } from "#shared/games/cave/variables.ts";
import { GAMES } from "#shared/games/games.ts";
import { ClientMessage, PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { RemoteMatch } from "#shared/net/remote-match.ts";
import { HiredBots } from "../../server/src/bots/hired-bots.ts";
import { LIFTED_LIMITS } from "../../server/src/guard/limits.ts";
import { Ticker } from "../../server/src/rooms/ticker.ts";
import { startServer } from "../../server/src/server.ts";
import { IN_MEMORY } from "../../server/src/store/location.ts";
import { SqlStore } from "../../server/src/store/sql/sql-store.ts";
import { openRoom, postJson } from "../support/http.ts";

const MEASURED_MS = 20_000;

export function spreadOf(timesMs) {
  const sorted = timesMs.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(2);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms`;
}

/** For each count of bots, how long after it was due each tick began. */
export async function tickLateness(level, botCounts) {
  const ticker = new Ticker();
  const bots = new HiredBots(() => url, resolve("dist/server/bot-thread.js"));
  const catalogue = new Map([["bench", level]]);
  const store = new SqlStore({ location: IN_MEMORY });
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    catalogue,
    store,
    ticker,
    bots,
    limits: LIFTED_LIMITS,
  });
  const url = server.addresses.local;
  let latenessMs = [];
  ticker.add(() => latenessMs.push(performance.now() - ticker.dueAtMs));
  const results = [];
  for (const count of botCounts) {
    const player = await lead(await openRoom(url, { level: "bench" }), count);
    latenessMs = [];
    await delay(MEASURED_MS);
    results.push([count, latenessMs.slice()]);
    if (count > 0 && player.diamonds() === 0) throw new Error("the bots did not play");
    await player.leave();
  }
  await Promise.all([server.stop(), bots.stop()]);
  return results;
}

async function lead({ url, code }, bots) {
  const { body } = await postJson(`${url}/api/play`, { protocol: PROTOCOL_VERSION, code });
  const socket = await new Client(url).consumeSeatReservation(body.reservation);
  const match = new RemoteMatch(GAMES, false);
  const command = (type) => socket.sendBytes(ClientMessage.command, Buffer.from(JSON.stringify({ type })));
  const until = async (isMet) => {
    while (!isMet(socket.state.toJSON())) await delay(TICK_MS);
  };
  socket.onMessage("*", (type, bytes) => match.receive(type, bytes, performance.now()));
  match.open((input) => socket.sendBytes(ClientMessage.input, input), performance.now());
  const pulse = setInterval(() => match.update(performance.now()), TICK_MS);
  for (let hired = 0; hired < bots; hired++) command("addBot");
  await until(({ players = [] }) => players.filter(({ isAway }) => !isAway).length === bots + 1);
  command("start");
  await until(({ phase }) => phase === "playing");
  return {
    diamonds: () => match.confirmed.state.vars[DIAMONDS],
    leave() {
      clearInterval(pulse);
      return socket.leave();
    },
  };
}
