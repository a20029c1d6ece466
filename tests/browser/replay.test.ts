import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { play, start } from "../room/visitor.ts";
import { chromiumPath, PLAIN_HTTP_HOST } from "../support/chromium.ts";
import { cavemates, FIXTURE_LEVELS, host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { expectAccessible } from "./accessible.ts";
import { linkOn, press, sees, useBrowser } from "./browser.ts";

const NAME = "<img src=x>";

/** Gives the id of a win in a real room. */
async function winARound(server) {
  const room = await openRoom(server.url, { level: "hook" });
  const player = await play(room, { name: NAME });
  await start(player);
  for (const [moves, x, y] of [
    ["rrr", 4, 1],
    ["ddr", 5, 3],
    ["llll", 1, 3],
  ]) {
    player.tap(moves);
    await expect.poll(room.report).toMatchObject({ players: [{ x, y }] });
  }
  player.tap("l");
  await expect.poll(() => player.lobby.run.status).toBe("saved");
  return player.lobby.run.id;
}

function drop(page, name, text) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, text },
  );
}

async function expectDownloadToVerify(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("region", { name: "Playback" }).getByRole("button", { name: "Download" }).click(),
  ]);
  const path = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(path);
  expect(path).toMatch(/\.replay$/);
  expect(cavemates(["verify", path, "--json"]).jsonLines()).toMatchObject([{ ok: true, outcome: "won" }]);
  return readFileSync(path, "utf8");
}

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  test("a run is sought, stepped, linked to and downloaded, and files are dropped on its page", async () => {
    const server = await host(["--levels", FIXTURE_LEVELS]);
    onTestFinished(() => server.stop());
    const address = `${server.url.replace("127.0.0.1", PLAIN_HTTP_HOST)}/replay/${await winARound(server)}`;
    const page = await open(`${address}?t=0.17`, { reducedMotion: "reduce" });
    const slider = page.getByRole("slider", { name: "Position" });
    const diamonds = () => page.locator(".stat-diamonds dd").textContent();
    const standsAt = async (tick) => {
      await expect.poll(() => slider.inputValue()).toBe(String(tick));
      await page.locator(".scrub[aria-busy=false]").waitFor();
    };

    // A cave's steps are at ticks 4, 8 and so on.
    await standsAt(5);
    await press(page, "Step forward");
    await standsAt(8);
    await page.keyboard.press("Comma");
    await standsAt(4);
    await press(page, "Next event");
    await page
      .locator(".playback-caption")
      .getByText(/took a diamond|Quota met/)
      .waitFor();
    expect(await diamonds()).toBe("1 / 1");
    await press(page, "Step back");
    await expect.poll(diamonds).toBe("0 / 1");
    await expectAccessible(page, "a replay");

    const { x, y, width, height } = await slider.boundingBox();
    await page.mouse.move(x + 1, y + height / 2);
    await page.mouse.down();
    await standsAt(0);
    await page.mouse.move(x + width - 1, y + height / 2);
    await page.mouse.up();
    await page.getByRole("region", { name: "Cave cleared!" }).getByText(NAME).waitFor();

    await page.keyboard.press("Home");
    await standsAt(0);
    await page.keyboard.press("Period");
    await press(page, "Link to this moment");
    expect(await linkOn(page, "At 0:00.13")).toBe(`${address}?t=0.13`);
    await press(page, "Copy the link to this moment");
    await sees(page, "Copied");
    await page.keyboard.press("Escape");
    await press(page, "About this replay");
    await page.locator(".replay-facts").getByText(NAME).waitFor();
    await expectAccessible(page, "about a replay");
    expect(await page.locator("img[src=x]").count()).toBe(0);
    await page.keyboard.press("Escape");
    const file = await expectDownloadToVerify(page);

    await drop(page, "cut.replay", file.slice(0, 200));
    await sees(page, "This replay is damaged");
    await drop(page, "set.bd", readFileSync("tests/fixtures/recordings.bd", "utf8"));
    await sees(page, "Recordings in this file");
    await expectAccessible(page, "recordings");
    await press(page, "Café corner Recording 1");
    await expectDownloadToVerify(page);
    await drop(page, "edited.replay", file.replace(/"score":\d+/, '"score":9999'));
    await sees(page, "does not reach its recorded result");
    await sees(page, "Cave cleared!");
    expect(page.complaints).toEqual([]);
  });
});
