// Nearly every read is one input and nothing else. On its way to us through a stream and the
// parser of `ws`, which is another stream, it would cost more than the room spends on it.

import type { Socket } from "node:net";
import { Protocol } from "colyseus";
import { INPUT_BYTES } from "#shared/net/messages.ts";
import { ClientMessage } from "#shared/net/protocol.ts";
import { LENGTH_IN_2_BYTES, PAYLOAD_AT, WHOLE_BINARY_MESSAGE } from "./wrapping.ts";

const MASKED = 0x80;
const MASK_AT = 2;
const HEAD_BYTES = MASK_AT + 4;
const message = Buffer.alloc(PAYLOAD_AT + INPUT_BYTES);

/** Hands such reads to `onInput`, which must not keep the bytes, and leaves all others to `ws`. */
export function openExpressLane(stream: Socket, onInput: (message: Buffer) => void): void {
  const push = stream.push.bind(stream);
  // Once a read has ended in the middle of a frame, only `ws` knows where the next one starts.
  let isAligned = stream.readableLength === 0;
  let isAnyQueued = false;
  stream.push = (chunk: Buffer | null): boolean => {
    isAnyQueued &&= stream.readableLength > 0;
    if (chunk && isAligned && !isAnyQueued && unmaskInput(chunk)) {
      onInput(message);
      return true;
    }
    isAligned &&= chunk !== null && isWholeFrames(chunk);
    isAnyQueued = true;
    return push(chunk);
  };
}

function unmaskInput(chunk: Buffer): boolean {
  const { length } = message;
  if (chunk.length !== HEAD_BYTES + length || chunk[0] !== WHOLE_BINARY_MESSAGE || chunk[1] !== (MASKED | length)) {
    return false;
  }
  for (let at = 0; at < length; at++) message[at] = chunk[HEAD_BYTES + at] ^ chunk[MASK_AT + (at & 3)];
  return message[0] === Protocol.ROOM_DATA_BYTES && message[1] === ClientMessage.input;
}

function isWholeFrames(chunk: Buffer): boolean {
  let at = 0;
  while (at + HEAD_BYTES <= chunk.length) {
    const length = chunk[at + 1] - MASKED;
    if (length < 0 || length > LENGTH_IN_2_BYTES) return false;
    at += HEAD_BYTES + (length === LENGTH_IN_2_BYTES ? 2 + chunk.readUInt16BE(at + 2) : length);
  }
  return at === chunk.length;
}
