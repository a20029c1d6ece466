import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { play, start } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { getJson, openRoom } from "../support/http.ts";
import { expectAccessible } from "./accessible.ts";
import { linkOn, press, sees, useBrowser } from "./browser.ts";

const HOSTILE = "<img src=x>";

/** Gives the address of a page on another origin. */
async function siteWith(html) {
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  return `http://127.0.0.1:${site.address().port}`;
}

/** As a browser does to a frame from another site, when third-party cookies are off. */
function blockStorageInFrames() {
  const get = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  if (window !== top)
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
}

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  test("a spectator follows a room from game to game, embeds it, and takes a seat", async () => {
    const server = await host(["--levels", FIXTURE_LEVELS]);
    onTestFinished(() => server.stop());
    const [room, elsewhere] = await Promise.all([openRoom(server.url, { level: "pair" }), openRoom(server.url)]);
    const leader = await play(room, { name: HOSTILE });
    const page = await open(room.watchUrl, { prepare: (each) => each.addInitScript(blockStorageInFrames) });
    const camera = page.getByRole("group", { name: "Camera" }).getByRole("button", { pressed: true });
    const inFeed = (words) =>
      page.getByRole("region", { name: "Events" }).getByRole("listitem").filter({ hasText: words }).waitFor();
    await sees(page, "1 watching");
    const friend = await play(room, { name: "Bo" });
    await inFeed(/Bo. joined/);
    await expect.poll(() => camera.innerText()).toBe("Whole level");

    // The cave is nine cells by five and fills the picture's width, and Bo stands in the second column's fourth row.
    const { x, y, width, height } = await page.locator(".picture").boundingBox();
    await page.mouse.click(x + (1.5 * width) / 9, y + height / 2 + width / 9);
    await expect.poll(() => camera.innerText()).toBe("Bo");
    await page.keyboard.press("KeyD");
    await expect.poll(() => camera.innerText()).toBe("Director");
    await press(page, HOSTILE);

    await start(leader);
    leader.tap("rr");
    await inFeed(/<img src=x>. took a diamond/);
    friend.command("emote", { kind: "cheer" });
    await inFeed(/Bo.: Hooray/);
    await expectAccessible(page, "watching");

    const well = (await getJson(`${server.url}/api/levels`)).find(({ game }) => game === "well");
    leader.command("pick", { level: well.id });
    await page.getByRole("heading", { name: well.name, level: 1 }).waitFor();
    await start(leader);
    expect(await camera.innerText()).toBe(HOSTILE);
    expect(await page.getByText("took a diamond").count()).toBe(0);
    expect(await page.locator("img[src=x]").count()).toBe(0);
    expect(await page.getByRole("button", { name: "Take a seat" }).count()).toBe(0);

    await press(page, "Menu");
    await expectAccessible(page, "a spectator's menu");
    const snippet = await linkOn(page, "Code for a web page");
    expect(await linkOn(page, "Bare link")).toBe(`${room.watchUrl}?bare&camera=1`);
    expect(await page.content()).not.toContain(room.code);
    const offer = async (link) => {
      await page.getByRole("textbox", { name: "Got the play link or the code?" }).fill(link);
      await press(page, "Join");
    };
    await offer(elsewhere.playUrl);
    await sees(page, "That is not this room’s link or code.");
    leader.command("lock", { isLocked: true });
    await expect.poll(() => friend.lobby.isLocked).toBe(true);
    await offer(room.playUrl);
    await sees(page, "A button appears as soon as there is a place for you.");
    await page.keyboard.press("Escape");
    expect(page.url()).toBe(room.watchUrl);
    leader.command("lock", { isLocked: false });
    await press(page, "Take a seat");
    await expect.poll(room.report).toMatchObject({ players: [{}, {}, { connected: true }], spectators: 0 });

    await page.goto(await siteWith(`<input autofocus>${snippet}`));
    const frame = page.frameLocator("iframe");
    await frame.locator("[data-camera='0'] .picture canvas").waitFor();
    leader.command("pause");
    await frame.getByText("Paused").waitFor();
    expect(await frame.locator(":is(button, a, input, dialog):visible").count()).toBe(0);
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("INPUT");
    await server.stop();
    await frame.getByText("Off air").waitFor();
  });
});
