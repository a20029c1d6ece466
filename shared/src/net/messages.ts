// The binary messages of the protocol. Frames are in core/frame.ts.

import { decodeSnapshot, encodeSnapshot, type Scene } from "../core/frame.ts";
import { ALL_BUTTONS, MAX_SEATS } from "../core/input.ts";
import { VarintReader, VarintWriter } from "../core/varint.ts";
import { ServerMessage, type StampedInput } from "./protocol.ts";
import { EMOTES, PINGS, type Signal } from "./signals.ts";

export const UNASKED = 0;

/** A message from the server. */
export interface Letter {
  readonly type: number;
  readonly bytes: Uint8Array;
}

/** All that a client says in play. A spectator says it too, with no buttons. */
export interface InputMessage extends Required<StampedInput> {
  /** The serial of a question for the time, or UNASKED. */
  readonly asks: number;
  /** How many bytes of frames it has had on this connection. */
  readonly seenBytes: number;
  /** Its picture is missing or seconds old, so its player is as good as silent. */
  readonly isBlind: boolean;
}

export interface ServerTime {
  /** A question's serial. UNASKED, this follows a snapshot, or the time has started or stopped. */
  readonly answers: number;
  /** The last tick that was played. A countdown runs up to the state's tick from below. */
  readonly tick: number;
  readonly isRunning: boolean;
  /** How many of the last ticks may have changes that no frame has told of yet. */
  readonly unframedTicks: number;
}

/** A teammate's input, passed on as it reaches the server, a tick or two before a frame would show it. */
export interface TipOff extends Omit<StampedInput, "serial"> {
  readonly seat: number;
}

export const INPUT_BYTES = 12;
/** In the byte of the held buttons. */
const BLIND = 0x80;
const EMOTE_BYTES = 2;
/** More than there are types of message. */
const TYPES = 8;
const writer = new VarintWriter();

export function encodeInput({ held, pressed, serial, asks, tick, seenBytes, isBlind }: InputMessage): Uint8Array {
  return Uint8Array.of(held | (isBlind ? BLIND : 0), pressed, serial, asks, ...bytesOf(tick), ...bytesOf(seenBytes));
}

/** It is the rest of `bytes`, from `at`. */
export function decodeInput(bytes: Uint8Array, at = 0): InputMessage | undefined {
  const held = bytes[at] & ~BLIND;
  const pressed = bytes[at + 1];
  if (bytes.length !== at + INPUT_BYTES || ((held | pressed) & ~ALL_BUTTONS) !== 0) return undefined;
  return {
    held,
    pressed,
    serial: bytes[at + 2],
    asks: bytes[at + 3],
    tick: int32At(bytes, at + 4),
    seenBytes: int32At(bytes, at + 8) >>> 0,
    isBlind: bytes[at] !== held,
  };
}

/** `heldMs` is how long an answer has waited for a message to go along with. */
export function encodeTime({ answers, isRunning, tick, unframedTicks }: ServerTime, heldMs: number): Uint8Array {
  writer.clear();
  writer.write(answers);
  writer.write(2 * unframedTicks + Number(isRunning));
  writer.writeSigned(tick);
  writer.write(Math.round(heldMs));
  return writer.toBytes();
}

export function decodeTime(bytes: Uint8Array): ServerTime & { readonly heldMs: number } {
  const reader = new VarintReader(bytes);
  const [answers, flags] = [reader.read(), reader.read()];
  return {
    answers,
    isRunning: flags % 2 === 1,
    unframedTicks: flags >> 1,
    tick: reader.readSigned(),
    heldMs: reader.read(),
  };
}

export function encodeTipOff({ held, pressed, seat, tick }: TipOff): Uint8Array {
  writer.clear();
  writer.write(held);
  writer.write(pressed * MAX_SEATS + seat);
  writer.write(tick);
  return writer.toBytes();
}

export function decodeTipOff(bytes: Uint8Array): TipOff {
  const reader = new VarintReader(bytes);
  const [held, press] = [reader.read(), reader.read()];
  return { held, pressed: Math.floor(press / MAX_SEATS), seat: press % MAX_SEATS, tick: reader.read() };
}

/** Several messages as one, none of them a snapshot. Its bytes hold until the next message is encoded. */
export function encodeBundle(letters: readonly Letter[]): Letter {
  writer.clear();
  for (const { type, bytes } of letters) {
    writer.write(bytes.length * TYPES + type);
    writer.writeBytes(bytes);
  }
  return { type: ServerMessage.bundle, bytes: writer.lendBytes() };
}

/** The messages in a bundle, or any other message as it is. */
export function unbundle(type: number, bytes: Uint8Array): Letter[] {
  if (type !== ServerMessage.bundle) return [{ type, bytes }];
  const letters: Letter[] = [];
  for (const reader = new VarintReader(bytes); !reader.isAtEnd; ) {
    const head = reader.read();
    letters.push({ type: head % TYPES, bytes: reader.readBytes(Math.floor(head / TYPES)) });
  }
  return letters;
}

/** The seat and the kind; a ping goes on with its cell. */
export function encodeSignal(seat: number, signal: Signal): Uint8Array {
  if (signal.type === "emote") return Uint8Array.of(seat, EMOTES.indexOf(signal.kind));
  return Uint8Array.of(seat, PINGS.indexOf(signal.kind), signal.at >> 8, signal.at & 0xff);
}

export function decodeSignal(bytes: Uint8Array): { seat: number; signal: Signal } {
  const [seat, kind] = bytes;
  if (bytes.length === EMOTE_BYTES) return { seat, signal: { type: "emote", kind: EMOTES[kind] } };
  return { seat, signal: { type: "ping", kind: PINGS[kind], at: (bytes[2] << 8) | bytes[3] } };
}

/** A snapshot, after the length and letters of its game's id. */
export function encodeRound(gameId: string, scene: Scene): Uint8Array {
  const snapshot = encodeSnapshot(scene);
  const bytes = new Uint8Array(1 + gameId.length + snapshot.length);
  bytes.set([gameId.length, ...Array.from(gameId, (letter) => letter.charCodeAt(0))]);
  bytes.set(snapshot, 1 + gameId.length);
  return bytes;
}

export function decodeRound(bytes: Uint8Array): { gameId: string; scene: Scene } {
  const end = 1 + bytes[0];
  return { gameId: String.fromCharCode(...bytes.subarray(1, end)), scene: decodeSnapshot(bytes.subarray(end)) };
}

function bytesOf(int32: number): number[] {
  return [int32 >> 24, int32 >> 16, int32 >> 8, int32];
}

/** A DataView would cost more than all the rest of reading an input. */
function int32At(bytes: Uint8Array, at: number): number {
  return (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
}
