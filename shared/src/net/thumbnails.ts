// The answer of GET /api/thumbnails: for each room that was asked for, in order, a stamp, a length and that many bytes.

/** In one request. */
export const MAX_THUMBNAILS = 8;
/** How often a room's thumbnail changes at most. */
export const THUMBNAIL_EVERY_MS = 400;

export interface Thumbnail {
  /** Whoever names it when they ask is not sent the same picture again. */
  readonly stamp: number;
  /** The bytes of `encodeRound`, deflated. Empty when there is nothing new to show. */
  readonly packed: Uint8Array<ArrayBuffer>;
}

export const NO_THUMBNAIL: Thumbnail = { stamp: 0, packed: new Uint8Array() };

const HEAD_BYTES = 8;

export function encodeThumbnails(thumbnails: readonly Thumbnail[]): Uint8Array {
  const bytes = new Uint8Array(thumbnails.reduce((sum, { packed }) => sum + HEAD_BYTES + packed.length, 0));
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const { stamp, packed } of thumbnails) {
    view.setUint32(at, stamp);
    view.setUint32(at + 4, packed.length);
    bytes.set(packed, at + HEAD_BYTES);
    at += HEAD_BYTES + packed.length;
  }
  return bytes;
}

export function decodeThumbnails(buffer: ArrayBuffer): Thumbnail[] {
  const view = new DataView(buffer);
  const thumbnails: Thumbnail[] = [];
  for (let at = 0; at < buffer.byteLength; ) {
    const packed = new Uint8Array(buffer, at + HEAD_BYTES, view.getUint32(at + 4));
    thumbnails.push({ stamp: view.getUint32(at), packed });
    at += HEAD_BYTES + packed.length;
  }
  return thumbnails;
}
