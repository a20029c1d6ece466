import { describe, expect, onTestFinished, test } from "vitest";
import { play } from "../room/visitor.ts";
import { chromiumPath, PLAIN_HTTP_HOST } from "../support/chromium.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { getJson, openRoom } from "../support/http.ts";
import { expectAccessible } from "./accessible.ts";
import { isSteering, press, sees, startRound, useBrowser } from "./browser.ts";

const MARKUP = "<img src=x>";

describe.skipIf(!chromiumPath)("records", () => {
  const open = useBrowser();

  test("on plain HTTP a win is saved, and is among the records and the browser's runs, with names as text", async () => {
    const server = await host(["--levels", FIXTURE_LEVELS]);
    onTestFinished(() => server.stop());
    const room = await openRoom(server.url, { level: "zero-quota" });
    const site = server.url.replace("127.0.0.1", PLAIN_HTTP_HOST);
    const page = await open(`${site}/r/${room.code}`, {
      viewport: { width: 360, height: 700 },
      reducedMotion: "reduce",
    });
    const ownName = await page.getByLabel("Your name").inputValue();
    const friend = await play(room, { name: MARKUP });
    await startRound(page, room);
    await isSteering(page);
    const walkOut = async () => {
      friend.tap("r");
      await page.keyboard.press("ArrowRight");
      return friend.lobby.phase;
    };
    await expect.poll(walkOut).toBe("ended");

    await sees(page, "Best time and score for a team of 2!");
    const [{ replay }] = await getJson(`${server.url}/api/records?level=zero-quota`);
    const addressOf = (name) => page.getByRole("link", { name }).getAttribute("href");
    const expectRunOn = async (screen) => {
      await sees(page, MARKUP);
      expect(await addressOf("Watch the replay")).toBe(`${site}/replay/${replay}`);
      expect(await page.locator('img[src="x"]').count()).toBe(0);
      await expectAccessible(page, screen);
    };
    await page.getByRole("table").getByText(MARKUP).waitFor();
    expect(await addressOf("Watch the replay")).toBe(`${site}/replay/${replay}`);

    // As on a later visit, when only localStorage is left.
    const recordsUrl = await addressOf("Records for this level");
    await page.goto(recordsUrl);
    await page.evaluate(() => sessionStorage.clear());
    await page.getByRole("row").filter({ hasText: ownName }).getByText("Your run").waitFor();
    await expectRunOn("records");
    await page.getByLabel("Team size").selectOption("1");
    await sees(page, "No record like that yet");
    expect(page.url()).toBe(`${site}/records?level=zero-quota&players=1`);

    await page.getByRole("link", { name: "Your runs" }).click();
    await page.getByRole("listitem").filter({ hasText: "Doorstep" }).getByText("Won").waitFor();
    await expectRunOn("your runs");
    expect(await page.getByLabel("Your name").inputValue()).toBe(ownName);
    await page.getByLabel("Your name").fill("Ada");
    await page.getByRole("link", { name: "Records for this level" }).click();
    await press(page, "Play this level");
    await page.getByRole("heading", { name: "Doorstep", level: 1 }).waitFor();
    expect(await page.getByLabel("Your name").inputValue()).toBe("Ada");
  });
});
