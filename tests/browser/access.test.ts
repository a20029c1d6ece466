// Every screen, checked by axe, and the menus by keyboard alone.

import { describe, expect, test } from "vitest";
import { LANGUAGES } from "#shared/text/languages.ts";
import { play } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom } from "../support/http.ts";
import { proxyTo } from "../support/proxy.ts";
import { expectAccessible } from "./accessible.ts";
import { isInPlay, PHONE, press, sees, useBrowser } from "./browser.ts";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();
  const server = useHost(["--levels", "tests/fixtures/sets"]);

  const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1, locale: "zh-CN" };

  // Each also looks into one of the other games.
  describe.each([
    ["a laptop in English", { reducedMotion: "reduce" }, LANGUAGES.en, "maze"],
    ["a small phone in Chinese", SMALL_PHONE, LANGUAGES["zh-Hans"], "well"],
  ])("on %s, axe finds no serious fault", (_, device, text, other) => {
    async function checkDialog(page, title) {
      await press(page, title);
      await page.getByRole("dialog", { name: title }).waitFor();
      await expectAccessible(page, title);
      await page.keyboard.press("Escape");
    }

    test("in the home page, its dialogs, practice and a notice", async () => {
      await play(await openRoom(server.url, { access: "open" }));
      const page = await open(server.url, device);
      await page.getByRole("link", { name: text.home.watch }).first().waitFor();
      await press(page, text.home.join);
      await expectAccessible(page, "home");
      for (const title of [text.howTo.title, text.settings.title]) await checkDialog(page, title);
      await page.getByRole("link", { name: text.practise }).click();
      await press(page, text.games[other].title);
      await checkDialog(page, text.games[other].pick);
      await press(page, text.howTo.title);
      await page.locator(".how-to .controls-line").first().waitFor();
      await expectAccessible(page, `how to play the ${other}`);
      await page.keyboard.press("Escape");
      await press(page, text.room.start);
      await press(page, text.room.pause);
      await sees(page, text.room.stepping);
      await expectAccessible(page, "stepping");
      await page.goto(`${server.url}/r/WRONG1`);
      await sees(page, text.endings.noSuchRoom.title);
      await expectAccessible(page, "notice");
    });

    test("in a room, from its lobby to its result", async () => {
      const room = await openRoom(server.url, { level: "sampler" });
      const proxy = await proxyTo(server.url);
      const page = await open(`${proxy.url}/r/${room.code}`, device);
      await press(page, text.crew.share);
      await page.getByLabel(text.crew.nameLabels[1]).waitFor();
      const friend = await play(room, { name: "W".repeat(20) });
      await sees(page, "WWWW");
      await expectAccessible(page, "lobby");
      await checkDialog(page, text.games.cave.pick);
      await press(page, text.room.start);
      await expect.poll(room.report).toMatchObject({ phase: "playing" });
      await expectAccessible(page, "play");
      await press(page, text.room.pause);
      await sees(page, text.room.paused);
      await expectAccessible(page, "pause");
      await checkDialog(page, text.room.menu);

      await friend.leave();
      await press(page, text.room.menu);
      await press(page, text.crew.unshare);
      await expect.poll(room.report).toMatchObject({ players: [{}] });
      await press(page.getByRole("dialog"), text.room.retry);
      await expect.poll(room.report).toMatchObject({ phase: "playing" });
      await page.keyboard.down("KeyG");
      await page.getByRole("table").waitFor();
      await expectAccessible(page, "result");
      proxy.cut();
      await sees(page, text.troubles.reconnecting.title);
      await expectAccessible(page, "trouble");
      await page.goto(room.watchUrl);
      await sees(page, text.room.youWatch);
      await expectAccessible(page, "watching");
    });
  });

  test("the keyboard alone opens a room, picks a cave, starts it and works the menu", async () => {
    const page = await open(server.url);
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    const choose = async (label) => {
      for (let i = 0; i < 30 && !label.test(await focused()); i++) await page.keyboard.press("Tab");
      expect(await focused()).toMatch(label);
      await page.keyboard.press("Enter");
    };
    await sees(page, "Live rooms");
    for (const [key, label] of [
      ["ArrowLeft", "Stack now"],
      ["ArrowRight", "Dig now"],
    ]) {
      await page.keyboard.press(key);
      await sees(page, label);
    }
    await choose(/^Play with friends$/);
    await sees(page, "Invite friends");
    await choose(/^Pick a cave$/);
    await sees(page, "Menagerie");
    await choose(/^Heads up/);
    await page.getByRole("heading", { name: "Heads up" }).waitFor();
    await expect.poll(focused).toBe("Pick a cave");
    await choose(/^Start$/);
    await isInPlay(page);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").getByRole("button", { name: "Resume" }).waitFor();
    await choose(/^Resume$/);
    await isInPlay(page);
  });
});
