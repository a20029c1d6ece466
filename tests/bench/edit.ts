// What a frame of editing the largest cave costs, on the real page. `npm run bench:edit`; docs/performance.md has the method.

import { loadavg } from "node:os";
import { randomFrom } from "../../client/src/views/scatter.ts";
import { launchChromium } from "../support/chromium.ts";
import { host } from "../support/command.ts";

const SIDE = 256;
const FRAME_MS = 1000 / 60;
const STROKES = 30;
const MOVES_A_STROKE = 8;
/** A cell's pixels. The second view has about the most cells that are still drawn with sprites. */
const VIEWS = { "whole map": 0, "cells of 16 px": 16, "cells of 40 px": 40 };

/** Mostly one field of dirt, so that a fill changes some 55,000 cells. */
function caveText() {
  const random = randomFrom(1);
  const inside = () =>
    Array.from({ length: SIDE - 2 }, () => (random() < 0.85 ? "." : "OOD"[Math.floor(3 * random())]));
  const rows = Array.from({ length: SIDE - 2 }, () => `#${inside().join("")}#`);
  rows[0] = `#P${rows[0].slice(2, -1)}X`;
  return ["# name=Vast", "#".repeat(SIDE), ...rows, "#".repeat(SIDE)].join("\n");
}

/** In the page. Gives the time of each event's handlers and of the frame that draws it, without the wait between them. */
async function timeEvents(events) {
  const canvas = document.querySelector(".map canvas");
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const timesMs = [];
  for (const [type, x, y] of events) {
    const frameMs = new Promise((done) =>
      requestAnimationFrame(() => {
        const startMs = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - startMs);
        port2.postMessage(0);
      }),
    );
    const startMs = performance.now();
    canvas.dispatchEvent(
      new PointerEvent(type, { pointerId: 1, clientX: left + x * width, clientY: top + y * height }),
    );
    // The page's components are drawn in a microtask.
    await Promise.resolve();
    const handledMs = performance.now() - startMs;
    timesMs.push(handledMs + (await frameMs));
  }
  return timesMs;
}

/** In the page, by the wheel, which doubles the size in 400 pixels. */
function zoomTo(canvas, mapPx) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const deltaY = -400 * Math.log2(mapPx / (height - 16));
  canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: left + width / 2, clientY: top + height / 2 }));
}

const storedMap = (page) => page.evaluate(() => Object.values(localStorage).find((stored) => stored.includes("Vast")));

/** Each stroke is undone, so that the next has the same map to work on. */
async function timeTool(page, tool, moves) {
  const random = randomFrom(2);
  const place = () => [0.3 + 0.4 * random(), 0.2 + 0.6 * random()];
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button(tool).click();
  const timesMs = [];
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const path = Array.from({ length: moves }, () => ["pointermove", ...place()]);
    const before = await storedMap(page);
    timesMs.push(...(await page.evaluate(timeEvents, [["pointerdown", ...place()], ...path, ["pointerup", 0, 0]])));
    await page.locator('[data-saving="saved"]').waitFor();
    if ((await storedMap(page)) === before) throw new Error(`The ${tool} painted nothing.`);
    await button("Undo").click();
    await page.locator('[data-saving="saved"]').waitFor();
  }
  return timesMs.toSorted((a, b) => a - b);
}

const server = await host();
const browser = await launchChromium();
const rows = {};
try {
  for (const [view, cellPx] of Object.entries(VIEWS)) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${server.url}/edit`);
    await page.getByRole("button", { name: "New draft" }).click();
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "vast.txt", mimeType: "text/plain", buffer: Buffer.from(caveText()) });
    await page.getByRole("heading", { name: "Vast" }).waitFor();
    await page.getByRole("radio", { name: "Amoeba" }).click();
    if (cellPx) await page.locator(".map canvas").evaluate(zoomTo, (cellPx + 0.5) * SIDE);
    for (const [tool, moves] of Object.entries({ Pencil: MOVES_A_STROKE, Fill: 0 })) {
      const timesMs = await timeTool(page, tool, moves);
      const at = (share) => Number(timesMs[Math.floor(share * (timesMs.length - 1))].toFixed(1));
      const over = `${timesMs.filter((ms) => ms > FRAME_MS).length} of ${timesMs.length}`;
      rows[`${tool}, ${view}`] = { median: at(0.5), p95: at(0.95), slowest: at(1), "over a frame": over };
    }
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
}
console.log(
  `An event and the frame that draws it, on ${SIDE}×${SIDE}, in ms. Load average ${loadavg()[0].toFixed(1)}.`,
);
console.table(rows);
