// Messages as they go on the wire (RFC 6455, section 5.2). `ws` would wrap one again for each socket, and write it in two parts.

import { Protocol } from "colyseus";

export const WHOLE_BINARY_MESSAGE = 0x82;
export const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

/** One of the game's messages starts with Colyseus's code for bytes, and our type. */
export const PAYLOAD_AT = 2;
export const PING = Uint8Array.of(0x89, 0);

/** One of the game's messages, as Colyseus's client takes it. */
export function wrap(type: number, bytes: Uint8Array): Uint8Array {
  const wrapped = wrapRaw(bytes, PAYLOAD_AT);
  const at = wrapped.length - bytes.length;
  wrapped[at - 2] = Protocol.ROOM_DATA_BYTES;
  wrapped[at - 1] = type;
  return wrapped;
}

/** Any bytes, after a `gap` that the caller fills. */
export function wrapRaw(bytes: Uint8Array, gap = 0): Uint8Array {
  const length = gap + bytes.length;
  const headBytes = length < LENGTH_IN_2_BYTES ? 2 : length < 2 ** 16 ? 4 : 10;
  const wrapped = Buffer.allocUnsafe(headBytes + length);
  wrapped[0] = WHOLE_BINARY_MESSAGE;
  wrapped[1] = headBytes === 2 ? length : headBytes === 4 ? LENGTH_IN_2_BYTES : LENGTH_IN_8_BYTES;
  if (headBytes === 4) wrapped.writeUInt16BE(length, 2);
  if (headBytes === 10) wrapped.writeBigUInt64BE(BigInt(length), 2);
  wrapped.set(bytes, headBytes + gap);
  return wrapped;
}
