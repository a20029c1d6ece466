// How long a seek takes on the real replay page. `npm run bench:seek`; docs/performance.md has the method.

import { loadavg } from "node:os";
import { chromium } from "playwright-core";
import { formatReplay } from "#shared/core/replay-file.ts";
import { randomFrom } from "../../client/src/views/scatter.ts";
import { host } from "../support/command.ts";
import { findProgram } from "../support/programs.ts";
import { ROUNDS, replayOf, TICKS } from "./seek-rounds.ts";

const SEEKS = 40;
const TARGET_MS = 100;

const executablePath = findProgram(
  [process.env.CHROMIUM_PATH ?? "chromium", "chromium-browser", "google-chrome"],
  "this benchmark needs Chromium: install it, or set CHROMIUM_PATH to a Chrome",
);
if (!executablePath) process.exit(1);

/** In the page. The first seek is made as soon as the first picture has been drawn. */
async function timeSeeks(ticks) {
  const drawnFrame = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(0);
      }),
    );
  while (!document.querySelector(".scrub")) await drawnFrame();
  await drawnFrame();
  const [bar, slider] = [".scrub", ".scrub input"].map((selector) => document.querySelector(selector));
  const timesMs = [];
  for (const tick of ticks) {
    const startMs = performance.now();
    slider.value = tick;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    do await drawnFrame();
    while (bar.ariaBusy === "true");
    timesMs.push(performance.now() - startMs);
    await drawnFrame();
    await drawnFrame();
    if (Math.abs(slider.valueAsNumber - tick) > 30) throw new Error(`A seek to ${tick} led to ${slider.value}.`);
  }
  if (document.querySelector(".replay-warning").textContent) throw new Error("The replay did not reach its result.");
  return timesMs;
}

const replays = Object.entries(ROUNDS).map(([name, round]) => [name, replayOf(round)]);
const server = await host();
const browser = await chromium.launch({
  executablePath,
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
});
const rows = {};
try {
  for (const [name, replay] of replays) {
    const random = randomFrom(1);
    const ticks = [TICKS - 1, ...Array.from({ length: SEEKS }, () => Math.floor(random() * TICKS))];
    // A new page each time, so that nothing is painted or compiled beforehand.
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${server.url}/replay`);
    await page.getByRole("button", { name: "Choose a file" }).waitFor();
    const file = { name: "busy.replay", mimeType: "text/plain", buffer: Buffer.from(formatReplay(replay)) };
    const [[first, ...later]] = await Promise.all([
      page.evaluate(timeSeeks, ticks),
      page.locator("input[type=file]").setInputFiles(file),
    ]);
    await page.close();
    later.sort((a, b) => a - b);
    rows[name] = {
      "input changes": replay.inputs.length,
      "first, to the end": Math.round(first),
      "later, median": Math.round(later[SEEKS / 2]),
      "later, slowest": Math.round(later.at(-1)),
      [`over ${TARGET_MS} ms`]: `${[first, ...later].filter((ms) => ms > TARGET_MS).length} of ${ticks.length}`,
    };
  }
} finally {
  await browser.close();
  await server.stop();
}
console.log(`From moving the scrub bar until that moment is drawn, in ms. Load average ${loadavg()[0].toFixed(1)}.`);
console.table(rows);
