// A page's style sheets stay when it is left, in the order that they were fetched.

import { describe, expect, test } from "vitest";
import { submissionOf } from "../caves/submissions.ts";
import { play, start } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom, postJson } from "../support/http.ts";
import { useBrowser } from "./browser.ts";

const boxesOf = (elements) =>
  elements.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${element.className} ${[x, y, width, height].map(Math.round)}`;
  });

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();
  const server = useHost();
  const LAPTOP = { viewport: { width: 1100, height: 700 }, reducedMotion: "reduce" };

  test("each page is laid out the same, whichever others were opened before it", async () => {
    const { id } = (await postJson(`${server.url}/api/caves`, submissionOf())).body;
    const winner = await play(await openRoom(server.url, { level: id }));
    await start(winner);
    await expect.poll(() => winner.tap("r") ?? winner.lobby.run.status).toBe("saved");
    // Each with what shows last on it.
    const pages = Object.entries({
      edit: ".map canvas",
      [`replay/${winner.lobby.run.id}?t=0`]: ".playback",
      gallery: ".level-card",
      [`c/${id}`]: ".record-table",
      records: "main:has(.daily canvas) .record-table",
      runs: ".empty-list .primary",
    });

    const layoutsAlong = async (route) => {
      const page = await open(`${server.url}/nowhere`, LAPTOP);
      await page.getByRole("alert").waitFor();
      const layouts = {};
      for (const [path, mark] of route) {
        await page.evaluate((address) => {
          history.pushState(null, "", address);
          dispatchEvent(new PopStateEvent("popstate"));
        }, path);
        await page.locator(mark).waitFor();
        layouts[path] = await page.locator("main :is(.panel, button, .button, canvas)").evaluateAll(boxesOf);
      }
      return layouts;
    };
    expect(await layoutsAlong(pages.toReversed())).toEqual(await layoutsAlong(pages));
  });

  test("every tool of the editor is in sight beside its panel", async () => {
    const bar = (await open(`${server.url}/edit`, LAPTOP)).locator(".tool-bar");
    expect(await bar.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });
});
