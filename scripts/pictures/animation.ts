// Packs frames into an animated WebP with Chromium's own encoder. WebP has no prediction from frame
// to frame, so the saving comes from leaving out each block that has hardly changed.

import type { Page } from "playwright-core";
import { bytesOf, dataUrl } from "./data-url.ts";
import { FILM_SIZE } from "./film.ts";
import { FRAME_MS } from "./held-page.ts";
import { createPatchEncoder, type Grade } from "./patch-encoder.ts";
import { joinPatches, type Patch } from "./webp.ts";

/** The best first. */
const GRADES: readonly Grade[] = [
  { quality: 0.4, tolerance: 6 },
  { quality: 0.33, tolerance: 7 },
  { quality: 0.25, tolerance: 8.5 },
  { quality: 0.15, tolerance: 10 },
];

/** At the best grade that stays under `maxBytes`, or else at the last. `frames` are JPEGs. */
export async function encodeAnimation(easel: Page, frames: readonly Buffer[], maxBytes: number): Promise<Buffer> {
  let animation: Buffer = Buffer.alloc(0);
  for (const grade of GRADES) {
    animation = joinPatches(await encodePatches(easel, frames, grade), FILM_SIZE, FRAME_MS);
    console.log(`${frames.length} frames at quality ${grade.quality}: ${animation.length} bytes`);
    if (animation.length < maxBytes) break;
  }
  return animation;
}

async function encodePatches(easel: Page, frames: readonly Buffer[], grade: Grade): Promise<Patch[]> {
  const encoder = await easel.evaluateHandle(createPatchEncoder, { ...FILM_SIZE, ...grade });
  const patches: Patch[] = [];
  for (const frame of frames) {
    const { colours, mask } = await encoder.evaluate((encode, url) => encode(url), dataUrl("image/jpeg", frame));
    patches.push({ colours: bytesOf(colours), mask: bytesOf(mask) });
  }
  return patches;
}
