// What drawing costs in Chromium. `npm run bench:draw`; docs/performance.md has the method.

import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { build } from "vite";
import { launchChromium } from "../support/chromium.ts";

const { values: flags } = parseArgs({
  options: { seconds: { type: "string", default: "30" }, "heap-minutes": { type: "string", default: "10" } },
});
const [seconds, heapMinutes] = [Number(flags.seconds), Number(flags["heap-minutes"])];

const CAVES = { "40×22": [40, 22], "256×256": [256, 256] };
const SCREENS = {
  laptop: { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
};
const TARGETS_MS = { 1: 4, 4: 16 };
const HEAP_READINGS = 10;

const [{ output }] = await build({
  configFile: false,
  logLevel: "warn",
  build: {
    write: false,
    lib: { entry: "tests/bench/draw-page.ts", formats: ["iife"], name: "bench" },
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
const browser = await launchChromium();

/** A new page each time, so that nothing is painted or compiled beforehand. */
async function start(screen, size, slowdown, isTimed) {
  const page = await browser.newPage(screen);
  page.on("pageerror", (error) => {
    throw error;
  });
  const devTools = await page.context().newCDPSession(page);
  await page.addScriptTag({ content: output[0].code });
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.evaluate((args) => bench.play(...args), [...size, isTimed]);
  return { page, devTools };
}

const rounded = (value) => Math.round(10 * value) / 10;
const percentile = (times, share) => rounded(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);

async function timeFrames(screen, size, slowdown) {
  const { page } = await start(screen, size, slowdown, true);
  await page.waitForFunction(() => bench.frames.viewMs.length > 0, undefined, { polling: 100 });
  await sleep(1000 * seconds);
  const { viewMs, totalMs, firstMs, tally } = await page.evaluate(() => ({ ...bench.frames, tally: bench.tally }));
  await page.close();
  return {
    p50: percentile(viewMs, 0.5),
    p99: percentile(viewMs, 0.99),
    met: percentile(viewMs, 0.99) < TARGETS_MS[slowdown],
    first: Math.round(firstMs),
    "p99 with rules": percentile(totalMs, 0.99),
    "frames/s": rounded(viewMs.length / seconds),
    diggers: rounded(tally.diggers / tally.steps),
    "moves/step": Math.round(tally.moves / tally.steps),
    "blasts/s": rounded(tally.explosions / seconds),
    load: rounded(loadavg()[0]),
  };
}

async function watchMemory() {
  const { page, devTools } = await start(SCREENS.laptop, CAVES["256×256"], 1, false);
  const rows = {};
  for (let reading = 1; reading <= HEAP_READINGS; reading++) {
    await sleep((60_000 * heapMinutes) / HEAP_READINGS);
    await devTools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devTools.send("Runtime.getHeapUsage");
    const { count, bytes } = await page.evaluate(() => bench.cacheSize());
    const minute = `minute ${rounded((heapMinutes * reading) / HEAP_READINGS)}`;
    rows[minute] = { "heap KB": Math.round(usedSize / 1024), pictures: count, "pictures MB": rounded(bytes / 2 ** 20) };
  }
  await page.close();
  return rows;
}

if (seconds > 0) {
  const rows = {};
  for (const slowdown of [1, 4]) {
    for (const [cave, size] of Object.entries(CAVES)) {
      for (const [name, screen] of Object.entries(SCREENS)) {
        rows[`${cave} ${name}${slowdown > 1 ? " slowed" : ""}`] = await timeFrames(screen, size, slowdown);
      }
    }
  }
  console.log(`Script time a frame in ms, over ${seconds} s each, in Chromium ${browser.version()}`);
  console.table(rows);
}
if (heapMinutes > 0) console.table(await watchMemory());
await browser.close();
