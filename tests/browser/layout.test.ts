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
    const pages = Object.entries({
      edit: ".map canvas",
      [`replay/${winner.lobby.run.id}?t=0`]: ".playback",
      gallery: ".level-card",
      [`c/${id}`]: ".record-table",
      records: ".record-table",
      runs: ".empty-list .primary",
    });
    const turnTo = async (page, [path, mark]) => {
      await page.evaluate((address) => {
        history.pushState(null, "", address);
        dispatchEvent(new PopStateEvent("popstate"));
      }, path);
      await page.locator(mark).waitFor();
    };
    const layoutOf = (page) => page.locator("main :is(.panel, button, .button, canvas)").evaluateAll(boxesOf);

    const [fresh, ...travelled] = await Promise.all([0, 1, 2].map(() => open(`${server.url}/nowhere`, LAPTOP)));
    await Promise.all(
      [pages, pages.toReversed()].map(async (route, index) => {
        await travelled[index].getByRole("alert").waitFor();
        for (const stop of [...route, ["nowhere", ".notice"]]) await turnTo(travelled[index], stop);
      }),
    );
    for (const [path, mark] of pages) {
      await fresh.goto(`${server.url}/${path}`);
      await Promise.all([fresh.locator(mark).waitFor(), ...travelled.map((page) => turnTo(page, [path, mark]))]);
      const differences = async () => {
        const [expected, ...others] = await Promise.all([fresh, ...travelled].map(layoutOf));
        return others.flat().filter((box) => !expected.includes(box));
      };
      await expect.poll(differences, { message: path }).toEqual([]);
    }
  });

  test("every tool of the editor is in sight beside its panel", async () => {
    const bar = (await open(`${server.url}/edit`, LAPTOP)).locator(".tool-bar");
    expect(await bar.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });
});
