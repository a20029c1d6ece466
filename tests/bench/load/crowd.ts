// The process of all the players.

import { TICK_MS } from "#shared/core/time.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { CavematesPlayer, FloorPlayer, MessagePlayer, OnChangePlayer, PlainPlayer } from "./players.ts";
import { obey } from "./processes.ts";
import { keepPulse } from "./pulse.ts";
import { PLAYERS, ROUND_MS } from "./workload.ts";

const KINDS = {
  cavemates: CavematesPlayer,
  plain: PlainPlayer,
  plainMessages: MessagePlayer,
  plainOnChange: OnChangePlayer,
  floor: FloorPlayer,
};
const GOLDEN = (Math.sqrt(5) - 1) / 2;

const players = [];
let tally;

/** Notes each message's time and size, and for a leader what became of the cave. */
function observe(player, seat) {
  const { socket } = player;
  const send = socket.send.bind(socket);
  socket.send = (message) => {
    player.trace?.sent.push([performance.now() - tally.beganAtMs, message.length]);
    send(message);
  };
  let seen;
  socket.on("message", (message) => {
    player.trace?.heard.push([performance.now() - tally.beganAtMs, message.length]);
    const { state } = player;
    if (seat !== 0 || !state) return;
    if (tally && seen?.state === state) {
      tally.ticks += Math.max(0, state.tick - seen.tick);
      tally.steps += cave.steps(state) - seen.steps;
      for (let at = 0; at < state.cells.length; at++) if (state.cells[at] !== seen.cells[at]) tally.changes++;
    }
    seen = { state, tick: state.tick, steps: cave.steps(state), cells: state.cells.slice() };
  });
  socket.on("close", (code) => {
    if (!players.includes(player)) return;
    console.error(`A player was dropped, with code ${code}`);
    process.exit(1);
  });
}

const total = (count) => players.reduce((sum, player) => sum + count(player), 0);
const bytesOnTheWire = () => ({
  down: total(({ socket }) => socket._socket.bytesRead),
  up: total(({ socket }) => socket._socket.bytesWritten),
});

obey({
  /** Each room's first round is cut short, so that rounds end as evenly as on a server that has run for hours. */
  async fill(kind, url, rooms) {
    while (players.length < rooms * PLAYERS) {
      const room = await KINDS[kind].openRoom(url);
      for (let seat = 0; seat < PLAYERS; seat++) {
        const player = await KINDS[kind].join(url, room, seat, players.length);
        observe(player, seat);
        keepPulse(player);
        players.push(player);
      }
      const leader = players.at(-PLAYERS);
      leader.start();
      setTimeout(() => leader.start(), (((players.length / PLAYERS) * GOLDEN) % 1) * ROUND_MS);
    }
  },
  async keep(rooms) {
    const leaving = players.splice(rooms * PLAYERS);
    await Promise.all(leaving.map(({ socket }) => new Promise((closed) => socket.on("close", closed).close())));
  },
  rehearse(traces, lengthMs) {
    for (const [index, { sent }] of traces.entries()) players[index].rehearse({ sent, lengthMs });
  },
  begin() {
    tally = { beganAtMs: performance.now(), ticks: 0, steps: 0, changes: 0, bytes: bytesOnTheWire() };
    for (const player of players) player.trace = { sent: [], heard: [] };
  },
  end() {
    const { beganAtMs, ticks, steps, changes, bytes } = tally;
    const lengthMs = performance.now() - beganAtMs;
    const each = (count) => (1000 * count) / lengthMs / players.length;
    const { down, up } = bytesOnTheWire();
    const report = {
      lengthMs,
      traces: players.map(({ trace }) => trace),
      bytesDown: each(down - bytes.down),
      bytesUp: each(up - bytes.up),
      messagesDown: each(total(({ trace }) => trace.heard.length)),
      messagesUp: each(total(({ trace }) => trace.sent.length)),
      cellsPerStep: changes / steps,
      playShare: (ticks * TICK_MS * PLAYERS) / players.length / lengthMs,
    };
    for (const player of players) player.trace = undefined;
    return report;
  },
});
