// Packs frames into an animated WebP with Chromium's own encoder. WebP has no prediction from frame
// to frame, so the saving comes from leaving out each block that has hardly changed.

import type { JSHandle, Page } from "playwright-core";
import { bytesOf, dataUrl } from "./data-url.ts";
import { FRAME_MS } from "./held-page.ts";
import { joinStills } from "./webp.ts";

interface Grade {
  /** The encoder's, from 0 to 1. */
  readonly quality: number;
  /** How far a block may stray before it is sent again: the root mean square, of 255. */
  readonly tolerance: number;
}

/** The best first. */
const GRADES: readonly Grade[] = [
  { quality: 0.8, tolerance: 2 },
  { quality: 0.7, tolerance: 3 },
  { quality: 0.6, tolerance: 4 },
  { quality: 0.5, tolerance: 5 },
  { quality: 0.4, tolerance: 6 },
];

/** Takes each frame in turn and gives a still of what changed, both as data URLs. */
type Encoder = (frameUrl: string) => Promise<string>;

/** At the best grade that stays under `maxBytes`, or else at the last. `frames` are PNGs. */
export async function encodeAnimation(easel: Page, frames: readonly Buffer[], maxBytes: number): Promise<Buffer> {
  const size = { width: frames[0].readUInt32BE(16), height: frames[0].readUInt32BE(20) };
  let animation: Buffer = Buffer.alloc(0);
  for (const grade of GRADES) {
    const encoder: JSHandle<Encoder> = await easel.evaluateHandle(createEncoder, { ...size, ...grade });
    const stills: Buffer[] = [];
    for (const frame of frames) {
      const stillUrl = await encoder.evaluate((encode, frameUrl) => encode(frameUrl), dataUrl("image/png", frame));
      stills.push(bytesOf(stillUrl));
    }
    animation = joinStills(stills, size, FRAME_MS);
    console.log(`${frames.length} frames at quality ${grade.quality}: ${animation.length} bytes`);
    if (animation.length < maxBytes) break;
  }
  return animation;
}

/** Runs in the page, so it can use nothing else in this file. */
function createEncoder({ width, height, quality, tolerance }: Grade & { width: number; height: number }): Encoder {
  // The encoder's own block size, which the frame's sides must be multiples of.
  const BLOCK_PX = 16;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw on a canvas.");
  /** What each block held when it was last sent. */
  const sent = new Map<number, Uint8ClampedArray>();

  const distance = (a: Uint8ClampedArray, b: Uint8ClampedArray): number => {
    let sum = 0;
    for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) ** 2;
    return Math.sqrt(sum / a.length);
  };

  return async (frameUrl: string): Promise<string> => {
    const frame = Object.assign(new Image(), { src: frameUrl });
    await frame.decode();
    context.drawImage(frame, 0, 0);
    for (let y = 0; y < height; y += BLOCK_PX) {
      for (let x = 0; x < width; x += BLOCK_PX) {
        const block = context.getImageData(x, y, BLOCK_PX, BLOCK_PX).data;
        const before = sent.get(y * width + x);
        if (before && distance(block, before) <= tolerance) context.clearRect(x, y, BLOCK_PX, BLOCK_PX);
        else sent.set(y * width + x, block);
      }
    }
    return canvas.toDataURL("image/webp", quality);
  };
}
