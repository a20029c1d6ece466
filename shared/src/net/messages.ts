// The binary messages of the protocol. Frames are in core/frame.ts.

import { decodeSnapshot, encodeSnapshot, type Scene } from "../core/frame.ts";
import { ALL_BUTTONS } from "../core/input.ts";
import type { StampedInput } from "./protocol.ts";
import { EMOTES, PINGS, type Signal } from "./signals.ts";

export const UNASKED = 0;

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
}

/** A teammate's input, passed on as it reaches the server, a tick or two before a frame would show it. */
export interface TipOff extends Omit<StampedInput, "serial"> {
  readonly seat: number;
}

const INPUT_BYTES = 12;
/** In the byte of the held buttons. */
const BLIND = 0x80;
const TIME_BYTES = 6;
const TIP_OFF_BYTES = 7;
const EMOTE_BYTES = 2;

export function encodeInput({ held, pressed, serial, asks, tick, seenBytes, isBlind }: InputMessage): Uint8Array {
  const bytes = new Uint8Array(INPUT_BYTES);
  bytes.set([held | (isBlind ? BLIND : 0), pressed, serial, asks]);
  viewOf(bytes).setInt32(4, tick);
  viewOf(bytes).setUint32(8, seenBytes);
  return bytes;
}

export function decodeInput(bytes: Uint8Array): InputMessage | undefined {
  const [first, pressed, serial, asks] = bytes;
  const held = first & ~BLIND;
  if (bytes.length !== INPUT_BYTES || ((held | pressed) & ~ALL_BUTTONS) !== 0) return undefined;
  const view = viewOf(bytes);
  return { held, pressed, serial, asks, tick: view.getInt32(4), seenBytes: view.getUint32(8), isBlind: first !== held };
}

export function encodeTime({ answers, isRunning, tick }: ServerTime): Uint8Array {
  const bytes = new Uint8Array(TIME_BYTES);
  bytes.set([answers, Number(isRunning)]);
  viewOf(bytes).setInt32(2, tick);
  return bytes;
}

export function decodeTime(bytes: Uint8Array): ServerTime {
  return { answers: bytes[0], isRunning: bytes[1] === 1, tick: viewOf(bytes).getInt32(2) };
}

export function encodeTipOff({ held, pressed, seat, tick }: TipOff): Uint8Array {
  const bytes = new Uint8Array(TIP_OFF_BYTES);
  bytes.set([held, pressed, seat]);
  viewOf(bytes).setInt32(3, tick);
  return bytes;
}

export function decodeTipOff(bytes: Uint8Array): TipOff {
  const [held, pressed, seat] = bytes;
  return { held, pressed, seat, tick: viewOf(bytes).getInt32(3) };
}

/** The seat and the kind; a ping goes on with its cell. */
export function encodeSignal(seat: number, signal: Signal): Uint8Array {
  if (signal.type === "emote") return Uint8Array.of(seat, EMOTES.indexOf(signal.kind));
  return Uint8Array.of(seat, PINGS.indexOf(signal.kind), signal.at >> 8, signal.at & 0xff);
}

export function decodeSignal(bytes: Uint8Array): { seat: number; signal: Signal } {
  const [seat, kind] = bytes;
  if (bytes.length === EMOTE_BYTES) return { seat, signal: { type: "emote", kind: EMOTES[kind] } };
  return { seat, signal: { type: "ping", kind: PINGS[kind], at: viewOf(bytes).getUint16(2) } };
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

function viewOf({ buffer, byteOffset }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset);
}
