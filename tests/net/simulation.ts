// The server's Party and the page's RemoteMatch and Controls, joined by a simulated network in virtual time.

import { TICK_MS } from "#shared/core/time.ts";
import { GAMES, gameOf } from "#shared/games/games.ts";
import { decodeInput } from "#shared/net/messages.ts";
import { RemoteLobby } from "#shared/net/remote-lobby.ts";
import { RemoteMatch } from "#shared/net/remote-match.ts";
import { Rounds } from "#shared/net/rounds.ts";
import { Controls } from "../../client/src/input/controls.ts";
import { BotQuota } from "../../server/src/rooms/bot-quota.ts";
import { Party } from "../../server/src/rooms/party.ts";
import { Timeline } from "./timeline.ts";

export const FRAME_MS = 1000 / 60;
const BEAT_MS = 1000;
const LOBBY_PATCH_BYTES = 20;

/** One direction of a connection. As in TCP, nothing is lost or overtaken: a late message holds up the rest. */
class Pipe {
  stalledUntilMs = 0;
  sentUntilMs = 0;
  bytesOnTheWay = 0;
  messages = [];

  constructor(time, line) {
    Object.assign(this, { time, line });
  }

  send(length, deliver) {
    const { time } = this;
    const { roundTripMs = 0, jitterMs = 0, burstMs = 0, bytesPerSecond = Infinity } = this.line;
    this.sentUntilMs = Math.max(this.sentUntilMs, time.nowMs) + (1000 * length) / bytesPerSecond;
    const arrivalMs = this.sentUntilMs + (roundTripMs + time.random(-jitterMs, jitterMs)) / 2;
    const atMs = burstMs ? Math.ceil(arrivalMs / burstMs) * burstMs : arrivalMs;
    this.messages.push({ atMs, length, deliver });
    this.bytesOnTheWay += length;
    time.at(atMs, () => this.deliverDue());
  }

  stall(ms) {
    this.stalledUntilMs = Math.max(this.stalledUntilMs, this.time.nowMs + ms);
    this.time.at(this.stalledUntilMs, () => this.deliverDue());
  }

  deliverDue() {
    const { messages, time } = this;
    while (time.nowMs >= this.stalledUntilMs && messages[0]?.atMs <= time.nowMs) {
      const { length, deliver } = messages.shift();
      this.bytesOnTheWay -= length;
      deliver();
    }
  }
}

class Client {
  isHidden = false;
  /** Called after each drawn frame. */
  onDraw = () => {};

  /** `line` may be changed at any time. `drift` is the share by which this machine's clock runs fast. */
  constructor(
    room,
    {
      drift = 0,
      games = GAMES,
      predicts = true,
      role = "player",
      token = `token ${room.clients.length}`,
      beside,
      owner,
      isBot,
      ...line
    },
  ) {
    const { time } = room;
    Object.assign(this, { room, time, line, drift, role, token, beside, owner, isBot });
    this.epochMs = time.random(0, 1e6);
    this.match = new RemoteMatch(games, predicts);
    this.lobby = new RemoteLobby(this.match);
    this.controls = new Controls((buttons) => this.match.press(buttons, this.nowMs));
    time.every(FRAME_MS, () => {
      if (this.isHidden) return;
      this.match.update(this.nowMs);
      if (this.match.state) this.onDraw();
    });
  }

  get nowMs() {
    return this.epochMs + this.time.nowMs * (1 + this.drift);
  }

  get seat() {
    return this.match.seat;
  }

  get state() {
    return this.match.state;
  }

  get watchers() {
    return this.match.watchers;
  }

  /** Opens a new socket, whatever has become of the old one. Says whether there was room. */
  connect() {
    const { room, time, line, match } = this;
    const [up, down] = [new Pipe(time, line), new Pipe(time, line)];
    const socket = { sessionId: `socket ${room.socketCount++}`, up, down, client: this };
    this.socket = socket;
    const { role, token, beside, owner, isBot } = this;
    if (!room.party.join(socket, { role, token, beside, owner, isBot })) return false;
    this.lobby.take(room.party.lobby, socket.sessionId);
    match.open((bytes) => up.send(bytes.length, () => room.party.receive(socket, decodeInput(bytes))), this.nowMs);
    return true;
  }

  get player() {
    return this.room.party.lobby.players.find(({ socketId }) => socketId === this.socket.sessionId);
  }

  command(type, fields) {
    this.room.party.obey(this.socket, { type, ...fields });
  }

  /** The socket closes, and both ends notice. */
  disconnect({ isGoodbye = false } = {}) {
    this.stall(Infinity);
    this.match.close();
    this.room.party.part(this.socket, isGoodbye);
  }

  /** Nothing gets through either way, and then everything does. */
  stall(ms) {
    for (const pipe of [this.socket.up, this.socket.down]) pipe.stall(ms);
  }
}

export class SimulatedRoom {
  clients = [];
  dismissed = [];
  /** The tokens of the bots that were sent for. */
  hired = [];
  /** The runs that were handed over, each with its `receipt`. */
  kept = [];
  socketCount = 0;
  stalledUntilMs = 0;
  /** Called after each tick of the match. */
  onTick = () => {};

  /** `levels` is one level, or a map whose first is played first, from `moment` if there is one. */
  constructor(levels, seed = 1, access = "invite", moment = undefined) {
    const time = new Timeline(seed);
    this.time = time;
    const catalogue = levels instanceof Map ? levels : new Map([["level", levels]]);
    this.rounds = new Rounds(catalogue, gameOf, [...catalogue.keys()][0], 1, moment);
    const botQuota = new BotQuota({ hire: ({ token }) => this.hired.push(token) });
    this.party = new Party(
      this.rounds,
      {
        wrap: (type, bytes) => ({ type, bytes: bytes.slice() }),
        send: (socket, { type, bytes }) =>
          socket.down.send(bytes.length, () => {
            const { client } = socket;
            if (client.socket === socket) client.lobby.receive(type, bytes, client.nowMs);
          }),
        // A real socket hides its first megabytes of backlog too.
        backlogBytes: () => 0,
        nowMs: () => time.nowMs,
        onChange: () => this.publish(),
        dismiss: (socketId) => this.dismissed.push(socketId),
        hireBot: () => botQuota.hire("CODE"),
        releaseBot: (token) => botQuota.release(token),
        keep: (run, receipt) => {
          const kept = { ...run, receipt, isAwaited: true };
          this.kept.push(kept);
          return () => Object.assign(kept, { isAwaited: false });
        },
      },
      access,
    );
    time.every(TICK_MS, () => time.nowMs >= this.stalledUntilMs && this.tick());
    time.every(BEAT_MS, () => time.nowMs >= this.stalledUntilMs && !this.rounds.needsTicks && this.party.keepUp());
  }

  get state() {
    return this.rounds.match.state;
  }

  get summary() {
    return this.rounds.match.game.summarise(this.state);
  }

  join(options = {}) {
    const client = new Client(this, options);
    this.clients.push(client);
    client.connect();
    return client;
  }

  command(type, fields) {
    this.party.obey({ sessionId: this.party.roster.leader.socketId }, { type, ...fields });
  }

  /** The lobby goes down the same socket as the round, so the two keep their order. */
  publish() {
    const { lobby } = this.party;
    for (const client of this.clients) {
      const { socket } = client;
      socket?.down.send(
        LOBBY_PATCH_BYTES,
        () => client.socket === socket && client.lobby.take(lobby, socket.sessionId),
      );
    }
  }

  /** Lets the clients settle in the lobby, and runs through the countdown. */
  start() {
    this.time.run(1500);
    this.command("start");
    this.time.until(() => this.rounds.phase === "playing");
  }

  /** The server's process stands still. As the Ticker does, it lets the lost ticks go. */
  stall(ms) {
    this.stalledUntilMs = this.time.nowMs + ms;
    for (const { socket } of this.clients) socket.up.stall(ms);
  }

  tick() {
    const wasPlaying = this.rounds.phase === "playing";
    if (this.rounds.needsTicks) this.party.tick();
    if (wasPlaying) this.onTick();
  }
}
