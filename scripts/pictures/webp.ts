// Joins still WebPs into a looping one, as the WebP Container Specification lays out.

import type { ViewportSize } from "playwright-core";

const FILE_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const HAS_ANIMATION = 0x02;
const HAS_ALPHA = 0x10;

/** Two lossy stills that make one frame: the colours of the first, where the second is opaque. */
export interface Patch {
  readonly colours: Buffer;
  readonly mask: Buffer;
}

/** Each patch is laid over those before it. */
export function joinPatches(patches: readonly Patch[], { width, height }: ViewportSize, frameMs: number): Buffer {
  const size = [uint24(width - 1), uint24(height - 1)];
  const [topLeft, blendAndKeep] = [Buffer.alloc(6), Buffer.of(0)];
  const [noBackground, loopForever] = [Buffer.alloc(4), Buffer.alloc(2)];
  return chunk("RIFF", [
    Buffer.from("WEBP"),
    chunk("VP8X", [Buffer.of(HAS_ANIMATION | HAS_ALPHA, 0, 0, 0), ...size]),
    chunk("ANIM", [noBackground, loopForever]),
    ...patches.map(({ colours, mask }) =>
      chunk("ANMF", [topLeft, ...size, uint24(frameMs), blendAndKeep, chunkOf(mask, "ALPH"), chunkOf(colours, "VP8 ")]),
    ),
  ]);
}

/** Empty if there is none, as there is no alpha in a mask that is opaque all over. */
function chunkOf(still: Buffer, name: string): Buffer {
  for (let start = FILE_HEADER_BYTES; start < still.length; ) {
    const length = still.readUInt32LE(start + 4);
    const end = start + CHUNK_HEADER_BYTES + length + (length % 2);
    if (still.toString("ascii", start, start + 4) === name) return still.subarray(start, end);
    start = end;
  }
  return Buffer.alloc(0);
}

/** Everything that is put into a chunk here has an even length, so none needs padding. */
function chunk(name: string, parts: readonly Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const header = Buffer.alloc(CHUNK_HEADER_BYTES, name);
  header.writeUInt32LE(body.length, 4);
  return Buffer.concat([header, body]);
}

function uint24(value: number): Buffer {
  return Buffer.of(value, value >> 8, value >> 16);
}
