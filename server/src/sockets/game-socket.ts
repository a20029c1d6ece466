import type { Socket } from "node:net";
import { Protocol } from "colyseus";
import { WebSocket } from "ws";
import { ClientMessage, FLOODED } from "#shared/net/protocol.ts";
import type { Traffic } from "../load.ts";
import { openExpressLane } from "./express-lane.ts";
import type { MessageRate } from "./message-rates.ts";
import { wrapRaw } from "./wrapping.ts";
import { descriptorOf, writeThrough } from "./write-through.ts";

/** Time for a flooder to be sent the reason. It is not read any more, so it cannot be heard to agree. */
const LAST_WORD_MS = 1000;
/** In messages. A command may lay a level out again, or change the lobby for a thousand sockets. */
export const COMMAND_COST = 4;
const BARE_CODES: ReadonlySet<number> = new Set([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);
const MESSAGE_TYPES: ReadonlySet<number> = new Set(Object.values(ClientMessage));

/**
 * A client's socket. Colyseus hangs up on a message that it cannot decode, and throws on some that
 * are cut short, so it is shown only its own. The game's go straight to the room, and the rest nowhere.
 */
export class GameSocket extends WebSocket {
  /** These two are set by the room that it is in. */
  sessionId = "";
  /** `message` starts with Colyseus's code and our type. */
  onGameMessage: ((message: Buffer) => void) | undefined;
  /** How often it has been checked on since it last spoke. */
  silentChecks = 0;
  private stream!: Socket;
  private descriptor = -1;
  private rate!: MessageRate;
  private traffic!: Traffic;
  private isFlooding = false;

  /** `ws` makes the socket, and hands it nothing of ours. */
  equip(stream: Socket, rate: MessageRate, traffic: Traffic): void {
    this.stream = stream;
    this.descriptor = descriptorOf(stream);
    this.rate = rate;
    this.once("close", rate.release);
    this.traffic = traffic;
    openExpressLane(stream, (message) => this.count(message) && this.onGameMessage?.(message));
  }

  get backlogBytes(): number {
    return this.stream.writableLength;
  }

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    // A broken or oversized frame closes its socket anyway; the host needs no stack trace of it.
    if (event === "error") return true;
    if (event !== "message" && event !== "ping" && event !== "pong") return super.emit(event, ...args);
    const message = args[0] as Buffer;
    if (!this.count(message) || event !== "message") return true;
    if (message[0] === Protocol.ROOM_DATA_BYTES && MESSAGE_TYPES.has(message[1])) this.onGameMessage?.(message);
    else if (message.length === 1 && BARE_CODES.has(message[0])) super.emit(event, message);
    return true;
  }

  /** For Colyseus, which writes each patch over the last: one that had to wait must be a copy. */
  override send(message: unknown, _options?: unknown, onSent?: () => void): void {
    this.post(wrapRaw(message as Uint8Array));
    onSent?.();
  }

  /** For a message that `wrap` has made ready. */
  post(wrapped: Uint8Array): void {
    if (this.readyState !== WebSocket.OPEN) return;
    this.traffic.writesOut++;
    this.traffic.bytesOut += wrapped.length;
    writeThrough(this.stream, this.descriptor, wrapped);
  }

  /** Says whether the message is within the socket's rate. */
  private count(message: Buffer): boolean {
    this.silentChecks = 0;
    this.traffic.messagesIn++;
    this.traffic.bytesIn += message.length;
    if (this.isFlooding) return false;
    const [nowMs, cost] = [performance.now(), message[1] === ClientMessage.command ? COMMAND_COST : 1];
    if (this.rate.own.take(nowMs, cost) && this.rate.shared.take(nowMs, cost)) return true;
    this.isFlooding = true;
    this.traffic.floodersDropped++;
    this.pause();
    this.close(FLOODED);
    setTimeout(() => this.terminate(), LAST_WORD_MS).unref();
    return false;
  }
}
