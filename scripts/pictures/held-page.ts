// A player's page, with its clock held still between frames.

import type { Browser, Page, ViewportSize } from "playwright-core";

export const FRAME_MS = 40;
/** A clock can only be paused at a time that it has not reached. */
const PAUSE_AHEAD_MS = 60_000;

export async function openHeldPage(browser: Browser, url: string, viewport: ViewportSize): Promise<Page> {
  // A picture may add a style, which the content policy forbids.
  const page = await browser.newPage({ viewport, bypassCSP: true, locale: "en", reducedMotion: "no-preference" });
  await page.clock.install({ time: Date.now() - PAUSE_AHEAD_MS });
  await page.clock.pauseAt(Date.now());
  await page.goto(url);
  // The held clock would draw every 16 ms, which is out of step with our frames and would judder.
  await page.evaluate((frameMs) => {
    const untilNextFrameMs = (): number => frameMs - ((performance.now() - startMs) % frameMs);
    const startMs = performance.now();
    window.requestAnimationFrame = (draw): number =>
      window.setTimeout(() => draw(performance.now()), untilNextFrameMs());
    window.cancelAnimationFrame = (request): void => window.clearTimeout(request);
  }, FRAME_MS);
  return page;
}

export async function advancePage(page: Page): Promise<void> {
  await page.clock.runFor(FRAME_MS);
  // CSS animations keep a clock of their own.
  await page.evaluate((frameMs) => {
    for (const animation of document.getAnimations()) {
      // One that follows a scroll has no clock.
      if (animation.playState === "finished" || animation.timeline !== document.timeline) continue;
      const timeMs = animation.playState === "paused" ? Number(animation.currentTime) + frameMs : 0;
      animation.pause();
      animation.currentTime = timeMs;
      if (timeMs >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
  }, FRAME_MS);
}
