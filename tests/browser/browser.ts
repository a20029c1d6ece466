// People at real browsers.

import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { STALE_AFTER_TICKS } from "#shared/net/input-buffer.ts";
import { chromiumPath, launchChromium } from "../support/chromium.ts";
import { getJson } from "../support/http.ts";
import { findProgram } from "../support/programs.ts";
import { drawThriftily, unplugSpeaker } from "./thrift.ts";

/** The same engine without a browser's windows, each of which costs a second to open. */
const shellPath = process.env.CHROMIUM_PATH ? undefined : findProgram(["chromium-headless-shell"]);

const ARROWS = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
/** A page that has stalled for a second drops a tap. After this long, the server would no longer play it either. */
const LOST_TAP_TICKS = 3 * STALE_AFTER_TICKS;
export const WASD = { u: "KeyW", d: "KeyS", l: "KeyA", r: "KeyD" };

/** Gives a function that opens an address as a new person would. Its sound is computed only if it `isHeard`. */
export function useBrowser(executablePath = shellPath ?? chromiumPath) {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(executablePath);
  });
  afterAll(() => browser.close());

  return async function open(url, options = {}) {
    const { prepare, isHeard = false, ...contextOptions } = options;
    const context = await browser.newContext({ viewport: { width: 900, height: 600 }, ...contextOptions });
    await context.addInitScript(drawThriftily);
    if (!isHeard) await context.addInitScript(unplugSpeaker);
    const page = Object.assign(await context.newPage(), { complaints: [], origins: new Set() });
    const crashes = [];
    await context.exposeFunction("reportViolation", (text) => crashes.push(text));
    await context.addInitScript(watchPolicy);
    onTestFinished(async () => {
      await context.close();
      expect(crashes).toEqual([]);
    });
    page.on("pageerror", (error) => crashes.push(error.message));
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && page.complaints.push(message.text()),
    );
    page.on("request", (request) => page.origins.add(new URL(request.url()).origin));
    const screenshot = page.screenshot.bind(page);
    page.screenshot = (settings) => lookAt(page).then(() => screenshot(settings));
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

/** The console is not told of a violation that a script has caught. */
function watchPolicy() {
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) =>
    window.reportViolation(`the content policy's ${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`),
  );
}

/** A page paints its moving pictures from the time that a test first looks at its pixels. */
export function lookAt(page) {
  return page.evaluate(async () => {
    if (window.isLookedAt) return;
    window.isLookedAt = true;
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  });
}

export const sees = (page, text) => page.getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const PHONE = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
/** Once a round is running, a leader's Pause can be pressed. */
export const isInPlay = (page) => page.getByRole("button", { name: "Pause", disabled: false }).waitFor();

export async function pickCave(page, name) {
  await press(page, "Pick a cave");
  await page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  await page.getByRole("heading", { name, level: 1 }).waitFor();
}

export const linkOn = (page, name) => page.getByRole("textbox", { name }).inputValue();

/** The room that a page in its lobby is in. */
export async function roomOf(page) {
  const watchUrl = await linkOn(page, "Watch link");
  return {
    playUrl: await linkOn(page, "Play link"),
    watchUrl,
    report: () => getJson(watchUrl.replace("/watch/", "/api/rooms/")),
  };
}

export async function startRound(leader, room) {
  await press(leader, "Start");
  await expect.poll(room.report).toMatchObject({ phase: "playing" });
}

/** A page that is slow over its first frames of play drops taps, since its player could not have seen the cave. */
export async function isSteering(page) {
  await page.locator(".hud").waitFor();
  await page.locator(".countdown").waitFor({ state: "detached" });
  await page.evaluate(async () => {
    for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
  });
}

/** Taps a key for each move, and waits for the digger to get there. */
export async function walk(page, room, seat, moves, keys = ARROWS) {
  await isSteering(page);
  for (const move of moves) {
    const { x, y } = (await room.report()).players[seat];
    const expected = { x: x + (move === "r") - (move === "l"), y: y + (move === "d") - (move === "u") };
    let tappedTick = -Infinity;
    const tapAndLook = async () => {
      const { tick, players } = await room.report();
      if (tick > tappedTick + LOST_TAP_TICKS && players[seat].x === x && players[seat].y === y) {
        await tap(page, keys[move]);
        tappedTick = (await room.report()).tick;
      }
      return players[seat];
    };
    await expect.poll(tapAndLook).toMatchObject(expected);
  }
}

/** Sends both halves at once: on a busy machine, a pause between them would be a held key. */
export function tap(page, key) {
  return Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
}

/** Reads a copy: a second reading of the page's own canvas would put a warning among its complaints. */
export function isPainted(canvasLocator, x, y) {
  return canvasLocator.evaluate(
    (canvas, place) => {
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(canvas, -place.x, -place.y);
      return copy.getImageData(0, 0, 1, 1).data[3] > 0;
    },
    { x, y },
  );
}

/** The middle of everything on the cave's canvas that has exactly this colour, in device pixels. */
export async function findColour(page, [red, green, blue]) {
  await lookAt(page);
  return page.locator(".picture canvas").evaluate(
    (canvas, colour) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      const sum = { x: 0, y: 0, count: 0 };
      for (let i = 0; i < data.length; i += 4) {
        if (data[i] !== colour.red || data[i + 1] !== colour.green || data[i + 2] !== colour.blue) continue;
        sum.x += (i / 4) % canvas.width;
        sum.y += Math.floor(i / 4 / canvas.width);
        sum.count++;
      }
      return sum.count > 0 ? { x: sum.x / sum.count, y: sum.y / sum.count } : undefined;
    },
    { red, green, blue },
  );
}

/** A headless page is never hidden by itself, so it is told that it is. */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}
