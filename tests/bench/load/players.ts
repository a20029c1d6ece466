// The players of each kind of server. All have real sockets. Each has a `pulse` to be called every `pulseMs`.

import { once } from "node:events";
import { InputEncoder } from "@colyseus/schema/input";
import { getMessageBytes, Protocol } from "colyseus";
import { WebSocket } from "ws";
import { TICK_MS } from "#shared/core/time.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { ClientMessage, PROTOCOL_VERSION, ServerMessage } from "#shared/net/protocol.ts";
import { RemoteMatch } from "#shared/net/remote-match.ts";
import { postJson } from "../../support/http.ts";
import { KeyInput, RESULT_MS, turner } from "./workload.ts";

/** As the page's. */
const PULSE_MS = 20;

async function answerOf(url, body) {
  const answer = await postJson(url, body);
  if (answer.status >= 300) throw new Error(`${url}: ${JSON.stringify(answer)}`);
  return answer.body;
}

async function enterRoom(url, { processId, roomId, sessionId }) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`);
  await once(socket, "message");
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  return socket;
}

/** Says and hears all that a page does, through the page's own RemoteMatch, but is lent no engine to predict with. */
export class CavematesPlayer {
  pulseMs = PULSE_MS;
  match = new RemoteMatch(new Map());
  /** Set for the leader. */
  startAtMs = undefined;

  static openRoom = (url) => answerOf(`${url}/api/rooms`, { level: "busy" });

  static async join(url, { code }, seat, seed) {
    const { reservation } = await answerOf(`${url}/api/play`, { protocol: PROTOCOL_VERSION, code });
    return new CavematesPlayer(await enterRoom(url, reservation), seat, seed);
  }

  constructor(socket, seat, seed) {
    const { match } = this;
    Object.assign(this, { socket, turn: turner(seed) });
    match.seat = seat;
    socket.on("message", (message) => {
      if (message[0] !== Protocol.ROOM_DATA_BYTES) return;
      match.receive(message[1], message.subarray(2), performance.now());
      if (message[1] === ServerMessage.snapshot) this.hasAskedToStart = false;
    });
    match.open((input) => this.send(ClientMessage.input, input), performance.now());
  }

  get state() {
    return this.match.confirmed?.state;
  }

  pulse(nowMs) {
    const button = this.turn(nowMs);
    if (button) this.match.press({ held: button, pressed: button }, nowMs);
    this.match.update(nowMs);
    if (this.match.seat !== 0 || !this.state || this.hasAskedToStart || !cave.isOver(this.state)) return;
    this.hasAskedToStart = true;
    setTimeout(() => this.start(), RESULT_MS);
  }

  start() {
    this.send(ClientMessage.command, Buffer.from('{"type":"start"}'));
  }

  leave() {
    this.socket.send(Uint8Array.of(Protocol.LEAVE_ROOM));
  }

  send(type, bytes) {
    this.socket.send(Uint8Array.of(Protocol.ROOM_DATA_BYTES, type, ...bytes));
  }
}

/** Sends its input as a message on every tick. It reads its patches, and does not decode them. */
export class MessagePlayer {
  pulseMs = TICK_MS;
  held = 0;

  static openRoom = () => ({ name: "messages" });

  static async join(url, { name }, _seat, seed) {
    return new this(await enterRoom(url, await answerOf(`${url}/matchmake/joinOrCreate/${name}`, {})), seed);
  }

  constructor(socket, seed) {
    Object.assign(this, { socket, turn: turner(seed) });
  }

  pulse(nowMs) {
    this.held = this.turn(nowMs) || this.held;
    this.send("input", { held: this.held });
  }

  start() {
    this.send("start");
  }

  send(type, message) {
    this.socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, type, message));
  }
}

export class PlainPlayer extends MessagePlayer {
  static openRoom = () => ({ name: "plain" });
  input = new KeyInput({ held: 0 });
  encoder = new InputEncoder(this.input);

  pulse(nowMs) {
    this.input.held = this.turn(nowMs) || this.input.held;
    this.socket.send(Uint8Array.of(Protocol.ROOM_INPUT_RELIABLE, ...this.encoder.encode()));
  }
}

export class OnChangePlayer extends MessagePlayer {
  pulse(nowMs) {
    const held = this.turn(nowMs);
    if (held) this.send("input", { held });
  }
}

/** Sends messages of the sizes that a Cavemates player did, when they did, over and over. */
export class FloorPlayer {
  pulseMs = PULSE_MS;
  script = { sent: [], lengthMs: 1 };

  static openRoom = () => ({});

  static async join(url, _room, _seat, index) {
    const player = new FloorPlayer();
    player.socket = new WebSocket(`${url.replace("http", "ws")}/${index}`);
    await once(player.socket, "open");
    return player;
  }

  rehearse(script) {
    Object.assign(this, { script, next: 0, beganAtMs: performance.now() });
  }

  pulse(nowMs) {
    const { sent, lengthMs } = this.script;
    while (sent.length > 0 && this.beganAtMs + sent[this.next][0] <= nowMs) {
      this.socket.send(new Uint8Array(sent[this.next][1]));
      this.next = (this.next + 1) % sent.length;
      if (this.next === 0) this.beganAtMs += lengthMs;
    }
  }

  start() {}
}
