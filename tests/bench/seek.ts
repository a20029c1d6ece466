// How long a seek takes on the real replay page. `npm run bench:seek`; docs/performance.md has the method.

import { loadavg } from "node:os";
import { formatReplay } from "#shared/core/replay-file.ts";
import { randomFrom } from "../../client/src/views/scatter.ts";
import { launchChromium } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { ROUNDS, replayOf, TICKS } from "./seek-rounds.ts";

const SEEKS = 30;
const TARGET_MS = 100;

/** In the page. It waits for the first picture, if that is still to come. */
async function timeSeek(tick) {
  const drawnFrame = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(0);
      }),
    );
  while (!(document.querySelector(".picture canvas")?.style.width && document.querySelector(".scrub")))
    await drawnFrame();
  const [bar, slider] = [".scrub", ".scrub input"].map((selector) => document.querySelector(selector));
  const startMs = performance.now();
  slider.value = tick;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  do await drawnFrame();
  while (bar.ariaBusy === "true");
  const tookMs = performance.now() - startMs;
  if (Math.abs(slider.valueAsNumber - tick) > 5) throw new Error(`A seek to ${tick} led to ${slider.value}.`);
  if (document.querySelector(".replay-warning").textContent) throw new Error("The replay did not reach its result.");
  return tookMs;
}

/** Gives a reading of the time that the page's thread has had a core, which a busy machine stretches far less. */
async function cpuClockOf(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
}

function spreadOf(timesMs) {
  const sorted = timesMs.toSorted((a, b) => a - b).map(Math.round);
  return `${sorted[sorted.length >> 1]} / ${sorted.at(-1)}`;
}

const replays = Object.entries(ROUNDS).map(([name, round]) => [name, replayOf(round)]);
const server = await host();
const browser = await launchChromium();
const rows = {};
try {
  for (const [name, replay] of replays) {
    const random = randomFrom(1);
    // A new page each time, so that nothing is painted or compiled beforehand.
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${server.url}/replay`);
    await page.getByRole("button", { name: "Choose a file" }).waitFor();
    const file = { name: "busy.replay", mimeType: "text/plain", buffer: Buffer.from(formatReplay(replay)) };
    const cpuMs = await cpuClockOf(page);
    const openedAtCpuMs = await cpuMs();
    const [firstMs] = await Promise.all([
      page.evaluate(timeSeek, TICKS - 1),
      page.locator("input[type=file]").setInputFiles(file),
    ]);
    const firstCpuMs = (await cpuMs()) - openedAtCpuMs;
    const [laterMs, laterCpuMs] = [[], []];
    while (laterMs.length < SEEKS) {
      const beforeMs = await cpuMs();
      laterMs.push(await page.evaluate(timeSeek, Math.floor(random() * TICKS)));
      laterCpuMs.push((await cpuMs()) - beforeMs);
    }
    await page.close();
    rows[name] = {
      "first, to the end": Math.round(firstMs),
      "later, median / slowest": spreadOf(laterMs),
      [`later over ${TARGET_MS}`]: `${laterMs.filter((ms) => ms > TARGET_MS).length} of ${SEEKS}`,
      "CPU, opening and first": Math.round(firstCpuMs),
      "CPU, later": spreadOf(laterCpuMs),
    };
  }
} finally {
  await browser.close();
  await server.stop();
}
console.log(`From moving the scrub bar until that moment is drawn, in ms. Load average ${loadavg()[0].toFixed(1)}.`);
console.table(rows);
