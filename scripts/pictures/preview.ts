// The picture that a chat app shows for a link. It has no sentence, so it serves every language.

import { readFile } from "node:fs/promises";
import type { Browser, Page } from "playwright-core";
import { bytesOf, dataUrl } from "./data-url.ts";
import { HeldRoom } from "./held-room.ts";
import type { HeldServer } from "./held-server.ts";
import { POSED } from "./scenes.ts";

/** The posed cave, at 80 pixels a cell. */
const WINDOW = { width: 1440, height: 800 };
const CAVE_FILLS_WINDOW = ".picture { position: fixed; inset: 0; width: 100vw; height: 100vh }";
/** Long enough for the last moves to be all but made. */
const POSE_MS = 280;

/** A PNG of the cave alone, in the middle of play. */
export async function takeStill(browser: Browser, server: HeldServer): Promise<Buffer> {
  const room = await HeldRoom.start(browser, server, POSED, WINDOW);
  await room.leader.addStyleTag({ content: CAVE_FILLS_WINDOW });
  await room.playMoves();
  await room.runFor(POSE_MS);
  const url = await room.leader.$eval(".picture canvas", (canvas: HTMLCanvasElement) => canvas.toDataURL());
  await room.close();
  return bytesOf(url);
}

export async function drawPreview(easel: Page, still: Buffer): Promise<Buffer> {
  const logo = dataUrl("image/svg+xml", await readFile("client/src/brand/logo.svg"));
  await easel.setViewportSize({ width: 1200, height: 630 });
  await easel.setContent(`
    <style>
      body { background: #100c0b }
      body > * { position: fixed; inset: 0; width: 100%; height: 100% }
      .cave { object-fit: cover; scale: 1.125; transform-origin: 50% 40% }
      .shade { background: linear-gradient(#100c0be6, #100c0b80 28%, transparent 50%); box-shadow: inset 0 0 120px #100c0b }
      .logo { inset: 20px 150px auto; width: 900px; height: auto; filter: drop-shadow(0 10px 18px #000c) }
    </style>
    <img class="cave" src="${dataUrl("image/png", still)}">
    <div class="shade"></div>
    <img class="logo" src="${logo}">`);
  return easel.screenshot({ type: "jpeg", quality: 88 });
}
