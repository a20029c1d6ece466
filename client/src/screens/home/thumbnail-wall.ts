import { decodeRound } from "#shared/net/messages.ts";
import { decodeThumbnails, MAX_THUMBNAILS, THUMBNAIL_EVERY_MS, type Thumbnail } from "#shared/net/thumbnails.ts";
import { SERVER_URL } from "../../address.ts";
import { loadKit } from "../../games/kits.ts";
import { wantsCalm } from "../../settings.ts";

/** For someone who has asked for less motion, and after a request that failed. */
const SELDOM_MS = 5000;
const TIMEOUT_MS = 8000;

interface Picture {
  readonly roomId: string;
  readonly canvas: HTMLCanvasElement;
  isInSight: boolean;
  stamp: number;
  askedAtMs: number;
}

/** Keeps the rooms' thumbnails moving: one request at a time, for those that are in sight in a visible tab. */
export class ThumbnailWall {
  private readonly pictures = new Map<Element, Picture>();
  private readonly observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const picture = this.pictures.get(target);
      if (picture) picture.isInSight = isIntersecting;
    }
    if (!this.isRunning) void this.run();
  });
  private isRunning = false;

  /** Gives a way to take it down. */
  hang(roomId: string, canvas: HTMLCanvasElement): () => void {
    this.pictures.set(canvas, { roomId, canvas, isInSight: false, stamp: 0, askedAtMs: 0 });
    this.observer.observe(canvas);
    return () => {
      this.pictures.delete(canvas);
      this.observer.unobserve(canvas);
    };
  }

  /** If more are in sight than one request may name, they take turns. */
  private get due(): Picture[] {
    const inSight = [...this.pictures.values()].filter(({ isInSight }) => isInSight);
    return inSight.sort((a, b) => a.askedAtMs - b.askedAtMs).slice(0, MAX_THUMBNAILS);
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    for (let { due } = this; due.length > 0; { due } = this) {
      const isWell = document.hidden || (await refresh(due).catch(() => false));
      await new Promise((resolve) => setTimeout(resolve, isWell && !wantsCalm() ? THUMBNAIL_EVERY_MS : SELDOM_MS));
    }
    this.isRunning = false;
  }
}

/** Says whether the server gave them. */
async function refresh(pictures: readonly Picture[]): Promise<boolean> {
  for (const picture of pictures) picture.askedAtMs = performance.now();
  const rooms = pictures.map(({ roomId, stamp }) => `${roomId}.${stamp}`).join();
  const response = await fetch(new URL(`api/thumbnails?rooms=${rooms}`, SERVER_URL), {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) return false;
  const thumbnails = decodeThumbnails(await response.arrayBuffer());
  await Promise.all(thumbnails.map((thumbnail, index) => paint(pictures[index], thumbnail)));
  return true;
}

async function paint(picture: Picture, { stamp, packed }: Thumbnail): Promise<void> {
  if (packed.length === 0) return;
  const unpacked = new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")));
  const { gameId, scene } = decodeRound(new Uint8Array(await unpacked.arrayBuffer()));
  (await loadKit(gameId))?.paintThumbnail(picture.canvas, scene.state);
  picture.stamp = stamp;
}
