// Our engine in a room as Colyseus's documentation teaches: the state in a Schema, a fixed timestep, and an input for each tick.

import { createServer } from "node:http";
import { schema, t } from "@colyseus/schema";
import { Room, Server, WebSocketTransport } from "colyseus";
import { WebSocket } from "ws";
import { Events } from "#shared/core/events.ts";
import { carryOver, heldOf, MAX_SEATS, Presence, packInput } from "#shared/core/input.ts";
import { columnOf, rowOf } from "#shared/core/state.ts";
import { TICK_MS, TICKS_PER_SECOND } from "#shared/core/time.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { isStepTick, secondsLeft } from "#shared/games/cave/clock.ts";
import { DIAMONDS, POSITION, SCORE } from "#shared/games/cave/variables.ts";
import { noteLateTick, PROBE_ORDERS } from "./probe.ts";
import { obey } from "./processes.ts";
import { KeyInput, LEVEL, PLAYERS } from "./workload.ts";

const Digger = schema({ seat: t.uint8(), x: t.uint8(), y: t.uint8() }, "Digger");
const Cave = schema(
  { grid: t.array("uint16"), diggers: t.map(Digger), score: t.uint32(), diamonds: t.uint16(), time: t.uint16() },
  "Cave",
);

/** With inputs as messages by name, as the older tutorials have it. It sends a patch only when a step has changed something. */
class MessageRoom extends Room {
  state = new Cave();
  maxClients = PLAYERS;
  patchRate = TICK_MS;
  inputsOfTick = new Int32Array(MAX_SEATS).fill(packInput(Presence.here), 0, PLAYERS);
  messages = {
    input(client, { held }) {
      this.hold(this.state.diggers.get(client.sessionId), held);
    },
    start() {
      this.startRound();
    },
  };

  onCreate() {
    this.startRound();
    this.state.grid.push(...this.round.cells);
    // Reading a Schema array is slow, so comparing with the grid itself would flatter us.
    this.written = this.round.cells.slice();
    let dueAtMs = performance.now();
    this.setFixedTimestep(() => {
      this.tick();
      dueAtMs += TICK_MS;
      noteLateTick(performance.now() - dueAtMs);
      // It lets ticks go after a stall, and those are not late for ever.
      if (performance.now() - dueAtMs > 5 * TICK_MS) dueAtMs = performance.now();
    }, TICKS_PER_SECOND);
  }

  onJoin({ sessionId }) {
    this.state.diggers.set(sessionId, new Digger({ seat: this.state.diggers.size }));
  }

  hold({ seat }, held) {
    if (held !== heldOf(this.inputsOfTick[seat])) this.inputsOfTick[seat] = packInput(Presence.here, held, held);
  }

  startRound() {
    this.round = cave.start(LEVEL, this.inputsOfTick, LEVEL.seed);
    this.happenings = new Events(this.round);
  }

  tick() {
    if (cave.isOver(this.round)) this.startRound();
    const { round, state } = this;
    this.happenings.clear();
    cave.advance(round, this.inputsOfTick, this.happenings);
    carryOver(this.inputsOfTick);
    if (!isStepTick(round)) return;
    const { written } = this;
    for (let at = 0; at < written.length; at++) {
      if (written[at] !== round.cells[at]) state.grid[at] = written[at] = round.cells[at];
    }
    for (const digger of state.diggers.values()) {
      digger.x = columnOf(round, round.vars[POSITION + digger.seat]);
      digger.y = rowOf(round, round.vars[POSITION + digger.seat]);
    }
    state.score = round.vars[SCORE];
    state.diamonds = round.vars[DIAMONDS];
    state.time = secondsLeft(round, round.tick);
  }
}

/** As docs.colyseus.io/netcode/server-input has it. Every tick then sends a patch, which says which inputs were played. */
class PlainRoom extends MessageRoom {
  inputs = this.defineInput(KeyInput, { bufferMaxSize: 64 });

  tick() {
    for (const [sessionId, digger] of this.state.diggers) {
      const input = this.inputs.get(sessionId).next();
      if (input) this.hold(digger, input.held);
    }
    super.tick();
  }
}

globalThis.WebSocket ??= WebSocket;
const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("plain", PlainRoom);
server.define("messages", MessageRoom);
await server.listen(0, "127.0.0.1");

obey({ ...PROBE_ORDERS, open: () => `http://127.0.0.1:${http.address().port}` });
