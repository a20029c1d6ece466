// Photographs every screen at three sizes in both languages, for a person to look through.

import { rmSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ADMIN_WORDS } from "#shared/text/admin.ts";
import { EDITOR_WORDS } from "#shared/text/editor.ts";
import { en } from "#shared/text/en.ts";
import { LATE_WORDS } from "#shared/text/late.ts";
import { zh } from "#shared/text/zh.ts";
import { expectAccessible } from "../browser/accessible.ts";
import { isSteering, PHONE, press, useBrowser } from "../browser/browser.ts";
import { submissionOf } from "../caves/submissions.ts";
import { play } from "../room/visitor.ts";
import { host } from "../support/command.ts";
import { openRoom, postJson } from "../support/http.ts";

const PICTURES = "node_modules/.cache/tour";
const TOKEN = "correct-horse-battery";
const DEVICES = {
  phone: { ...PHONE, deviceScaleFactor: 1 },
  laptop: { viewport: { width: 1366, height: 768 } },
  television: { viewport: { width: 3840, height: 2160 } },
};
const TEXTS = { en, "zh-Hans": zh };
const VISITS = Object.keys(DEVICES).flatMap((device) => Object.keys(TEXTS).map((language) => [device, language]));

/** No animation that will end is running, and each thumbnail in sight is painted. */
function isStill() {
  const isOver = ({ playState, effect, timeline }) =>
    timeline !== document.timeline || playState !== "running" || effect.getTiming().iterations === Infinity;
  const isInSight = (canvas) => canvas.getBoundingClientRect().bottom < 0.8 * innerHeight;
  const thumbnails = [...document.querySelectorAll("canvas.thumbnail")].filter(isInSight);
  return document.getAnimations().every(isOver) && thumbnails.every((canvas) => canvas.hasAttribute("width"));
}

describe.each(VISITS)("on a %s, in %s", (device, language) => {
  const open = useBrowser();
  const [text, late, editor, admin] = [TEXTS, LATE_WORDS, EDITOR_WORDS, ADMIN_WORDS].map((words) => words[language]);
  let server;
  let count = 0;
  const folder = `${PICTURES}/${device}-${language}`;
  beforeAll(async () => {
    rmSync(folder, { recursive: true, force: true });
    server = await host(["--levels", "tests/fixtures/sets", "--admin-token", TOKEN]);
  });
  afterAll(() => server.stop());

  const visit = (url) => open(url, { ...DEVICES[device], locale: language });
  const close = (page) => page.keyboard.press("Escape");

  /** Once `mark` is there, and nothing is still on its way. */
  async function shoot(page, name, mark = "main") {
    await page.locator(mark).first().waitFor();
    await page.getByText(text.loading.busy).first().waitFor({ state: "detached" });
    await expect.poll(() => page.evaluate(isStill)).toBe(true);
    await expectAccessible(page, name);
    await page.screenshot({
      path: `${folder}/${String(++count).padStart(2, "0")}-${name}.png`,
    });
    expect
      .soft(
        page.complaints.splice(0).filter((line) => !/status of 40[14]/.test(line)),
        name,
      )
      .toEqual([]);
  }

  async function shootDialog(page, button, name, mark = "dialog") {
    await press(page, button);
    await shoot(page, name, mark);
    await close(page);
  }

  test("the home page", async () => {
    const page = await visit(server.url);
    await shoot(page, "home", ".backdrop canvas");
    await shootDialog(page, text.howTo.title, "how-to-play", ".lessons");
    await shootDialog(page, text.settings.title, "settings");
    for (const path of ["gallery", "runs", "replay", "r/ABCDEF"]) {
      await page.goto(`${server.url}/${path}`);
      await shoot(page, `empty-${path.split("/")[0]}`, "h1");
    }
  });

  test("a room, its spectators and its replay", async () => {
    const room = await openRoom(server.url);
    const page = await visit(room.playUrl);
    await page.locator(".qr path").waitFor();
    const friend = await play(room, { name: "Garnet" });
    await shoot(page, "lobby");
    await shootDialog(page, text.games.cave.pick, "picker", ".level-card");
    await press(page, text.room.start);
    await isSteering(page);
    friend.tap("rrrr");
    await shoot(page, "cave");
    await shootDialog(page, text.room.menu, "menu");
    const spectator = await visit(room.watchUrl);
    await shoot(spectator, "watch", ".camera-bar");
    await shootDialog(spectator, text.room.menu, "watch-menu");
    friend.tap("l");
    await spectator.goto(`${server.url}/tv`);
    await shoot(spectator, "tv", ".tv-caption");
    await spectator.goto(server.url);
    await spectator.locator(".live-rooms li").scrollIntoViewIfNeeded();
    await shoot(spectator, "live-rooms");
    await spectator.close();
    await press(page, text.room.pause);
    await shoot(page, "pause", ".card");

    for (const game of ["maze", "well"]) {
      await press(page, text.games[game === "maze" ? "cave" : "maze"].pick);
      await page.getByRole("dialog").getByRole("button", { name: text.games[game].title, exact: true }).click();
      await page.locator(".level-card").first().click();
      await shoot(page, `${game}-lobby`, ".lobby");
      await press(page, text.room.start);
      await isSteering(page);
      await shoot(page, game);
      if (game === "maze") await press(page, text.room.pause);
    }
    const topOut = async () => friend.tap("D") ?? (await room.report()).phase;
    await expect.poll(topOut, { timeout: 120_000, interval: 100 }).toBe("ended");
    await shoot(page, "lost", ".run-note a");
  });

  test("a published cave, its result and its records", async () => {
    const { body: cave } = await postJson(`${server.url}/api/caves`, submissionOf());
    const page = await visit(cave.url);
    await shoot(page, "published-cave", ".empty-list .glyph");
    await press(page, late.gallery.play);
    await press(page, text.room.start);
    await isSteering(page);
    await page.keyboard.down("ArrowRight");
    await shoot(page, "won", ".run-note a");
    await page.keyboard.up("ArrowRight");
    await page.goto(await page.locator('a[href*="/replay/"]').getAttribute("href"));
    await shoot(page, "replay", ".replay-end");
    await shootDialog(page, late.replay.about.title, "about-replay");
    const marks = { records: ".record-table", runs: ".own-runs", gallery: ".level-card" };
    for (const [path, mark] of Object.entries(marks)) {
      await page.goto(`${server.url}/${path}`);
      await shoot(page, path, mark);
    }
  });

  test("the editor", async () => {
    const page = await visit(`${server.url}/edit?from=cave/06-after-you`);
    await shoot(page, "editor", "[role=application]");
    await shootDialog(page, editor.shell.pages.drafts, "drafts");
    await shootDialog(page, editor.publish.title, "publish");
    await page.keyboard.press("t");
    await shoot(page, "trial", ".hud");
  });

  test("the admin page, and a server that stops", async () => {
    const room = await openRoom(server.url, { level: "sampler" });
    const player = await visit(room.playUrl);
    await shoot(player, "imported-lobby", ".difficulty");
    const page = await visit(`${server.url}/admin`);
    await shoot(page, "admin-sign-in", "input");
    await page.getByLabel(admin.signIn.token).fill(TOKEN);
    await page.keyboard.press("Enter");
    await shoot(page, "admin", ".admin-card");
    await press(page, admin.tabs.records);
    await shoot(page, "admin-records", ".admin-card");
    await page.close();
    await server.stop();
    await player.locator(".play-on").waitFor();
    player.on("console", () => player.complaints.splice(0));
    player.complaints.splice(0);
    await shoot(player, "server-stopped");
  });
});
