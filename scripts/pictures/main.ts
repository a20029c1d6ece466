// `npm run pictures` makes the pictures that are committed: the home screen's icons, the link preview
// and the README's animation. It needs Chromium, from PATH or CHROMIUM_PATH.
//
// The animation is a real round: the built server on loopback, and three Chromium pages in one room,
// steered by key presses. It is not filmed in real time, which a busy machine cannot do smoothly.
// The clocks of the server and the pages stand still while each frame is taken, and then move on by
// one frame together, so it plays back at the game's true speed.

import { writeFile } from "node:fs/promises";
import type { Browser } from "playwright-core";
import { encodeAnimation } from "./animation.ts";
import { launchChromium } from "./chromium.ts";
import { filmRound } from "./film.ts";
import { HeldServer } from "./held-server.ts";
import { drawIcon, ICONS } from "./icons.ts";
import { drawPreview, takeStill } from "./preview.ts";
import { FILMED, POSED } from "./scenes.ts";

const BRAND_DIR = "client/public/brand";
const MAX_PREVIEW_BYTES = 300_000;
const MAX_ANIMATION_BYTES = 2_000_000;

async function save(path: string, picture: Buffer, maxBytes = Infinity): Promise<void> {
  if (picture.length >= maxBytes)
    throw new Error(`${path} would be ${picture.length} bytes; the limit is ${maxBytes}.`);
  await writeFile(path, picture);
  console.log(`${path}: ${picture.length} bytes`);
}

async function makePictures(browser: Browser, server: HeldServer): Promise<void> {
  const easel = await browser.newPage();
  for (const icon of ICONS) await save(`${BRAND_DIR}/${icon.file}`, await drawIcon(easel, icon));
  const still = await takeStill(browser, server);
  await save(`${BRAND_DIR}/preview.jpg`, await drawPreview(easel, still), MAX_PREVIEW_BYTES);
  console.log("Filming a round, which takes a few minutes.");
  const frames = await filmRound(browser, server);
  await save("docs/play.webp", await encodeAnimation(easel, frames, MAX_ANIMATION_BYTES), MAX_ANIMATION_BYTES);
}

let browser: Browser | undefined;
let server: HeldServer | undefined;
try {
  browser = await launchChromium();
  server = await HeldServer.start([FILMED, POSED]);
  await makePictures(browser, server);
} catch (error) {
  console.error(`Stopped: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
} finally {
  server?.stop();
  await browser?.close();
}
