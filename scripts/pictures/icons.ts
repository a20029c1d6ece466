// The favicon as PNGs, for home screens and for browsers that take no SVG.

import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { dataUrl } from "./data-url.ts";

interface Icon {
  readonly file: string;
  readonly sizePx: number;
  /** The drawing's share of the width. */
  readonly scale: number;
  /** CSS for what lies behind it. */
  readonly tile: string;
}

// Flat colours keep the files small: a phone may fetch one while the game is loading.
const SQUARE = "background: repeating-conic-gradient(from -11.25deg at 50% 35%, #14507a 0 22.5deg, #0f3d61 0 45deg)";
const ROUNDED = `${SQUARE}; border-radius: 22%`;

export const ICONS: readonly Icon[] = [
  { file: "icon-48.png", sizePx: 48, scale: 1, tile: "" },
  { file: "icon-192.png", sizePx: 192, scale: 0.72, tile: ROUNDED },
  { file: "icon-512.png", sizePx: 512, scale: 0.72, tile: ROUNDED },
  // These two are cut to shape by the system, which may keep only a circle of 80% of a maskable one.
  { file: "icon-maskable.png", sizePx: 512, scale: 0.62, tile: SQUARE },
  { file: "apple-touch-icon.png", sizePx: 180, scale: 0.72, tile: SQUARE },
];

export async function drawIcon(easel: Page, { sizePx, scale, tile }: Icon): Promise<Buffer> {
  const drawing = dataUrl("image/svg+xml", await readFile("client/src/brand/icon.svg"));
  await easel.setViewportSize({ width: sizePx, height: sizePx });
  await easel.setContent(`
    <div style="position: fixed; inset: 0; display: grid; place-items: center; ${tile}">
      <img src="${drawing}" width="${sizePx * scale}">
    </div>`);
  return easel.screenshot({ omitBackground: true });
}
