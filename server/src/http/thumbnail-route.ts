// The moving pictures of the home page. They need no socket, so a room never knows of them.

import { promisify } from "node:util";
import { deflate } from "node:zlib";
import type { RequestHandler } from "express";
import { hashNumbers } from "#shared/core/hash.ts";
import {
  encodeThumbnails,
  MAX_THUMBNAILS,
  NO_THUMBNAIL,
  THUMBNAIL_EVERY_MS,
  type Thumbnail,
} from "#shared/net/thumbnails.ts";
import { HttpError } from "./errors.ts";

/** A large cave's picture changes less often, so that it costs a page no more than this. */
const THUMBNAIL_BYTES_PER_SECOND = 10_000;
/** However small it packs, a large cave takes time to encode. */
const SNAPSHOT_BYTES_PER_SECOND = 100_000;

const WISH = /^([\w-]{1,32})(?:\.(\d{1,10}))?$/;

/** Makes a room's thumbnail once in a while, however many pages ask for it. */
export class Thumbnails {
  private readonly fresh = new Map<string, Promise<Thumbnail>>();

  /** `snapshotOf` gives nothing for a room that is hidden or gone. */
  constructor(private readonly snapshotOf: (id: string) => Promise<Uint8Array | undefined>) {}

  of(id: string): Promise<Thumbnail> {
    const thumbnail = this.fresh.get(id) ?? this.make(id);
    this.fresh.set(id, thumbnail);
    return thumbnail;
  }

  private async make(id: string): Promise<Thumbnail> {
    // A room may close while it is being asked.
    const snapshot = await this.snapshotOf(id).catch(() => undefined);
    const thumbnail = snapshot ? await pack(snapshot) : NO_THUMBNAIL;
    const keptMs = Math.max(
      THUMBNAIL_EVERY_MS,
      (1000 * thumbnail.packed.length) / THUMBNAIL_BYTES_PER_SECOND,
      (1000 * (snapshot?.length ?? 0)) / SNAPSHOT_BYTES_PER_SECOND,
    );
    setTimeout(() => this.fresh.delete(id), keptMs).unref();
    return thumbnail;
  }
}

/** `?rooms=ID,ID.STAMP` */
export function thumbnailRoute(thumbnails: Thumbnails): RequestHandler {
  return async ({ query: { rooms } }, response) => {
    const wishes = typeof rooms === "string" ? rooms.split(",").map((wish) => WISH.exec(wish)) : [null];
    if (wishes.length > MAX_THUMBNAILS || !wishes.every((wish) => wish !== null)) {
      throw new HttpError(400, `rooms: expected 1 to ${MAX_THUMBNAILS} room ids with commas between them`);
    }
    const answers = wishes.map(async ([, id, stamp]) => {
      const thumbnail = await thumbnails.of(id);
      return thumbnail.stamp === Number(stamp) ? NO_THUMBNAIL : thumbnail;
    });
    const bytes = encodeThumbnails(await Promise.all(answers));
    // They are packed already, and must not be packed again for each page.
    response.type("application/octet-stream").set("Cache-Control", "no-store, no-transform").end(bytes);
  };
}

/** Node does this on another thread. */
async function pack(snapshot: Uint8Array): Promise<Thumbnail> {
  const packed = await promisify(deflate)(snapshot);
  return { stamp: hashNumbers(packed), packed };
}
