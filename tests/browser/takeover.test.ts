import { describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { getJson, openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { press, roomOf, sees, startRound, useBrowser, walk } from "./browser.ts";

/** The rock falls on whoever digs on down from under it. */
const TRAP = `# name=Trap diamonds=1 time=600 lives=0
########
##O#####
#P.D.X##
##.#2###
########`;

const replayLinkOn = (page) => page.locator('a[href*="/replay/"]').getAttribute("href");

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  test("a lost run is taken over, won with a friend, and kept out of the records", async () => {
    const server = await host(["--levels", scratchFolder({ "trap.txt": TRAP })]);
    onTestFinished(() => server.stop());
    const first = await openRoom(server.url, { level: "trap" });
    const page = await open(first.playUrl);
    await startRound(page, first);
    await walk(page, first, 0, "r");
    const { tick } = await first.report();
    await walk(page, first, 0, "d");
    await page.goto(await replayLinkOn(page));

    const takeOver = page.getByRole("button", { name: "Take over from here" });
    const position = page.getByRole("slider", { name: "Position" });
    await press(page, "Step back");
    await position.fill("0");
    await expect.poll(() => takeOver.isDisabled()).toBe(false);
    // Even a press in the very frame that disables it is told why.
    await takeOver.evaluate((button) => {
      const pressOnce = (_, observer) => {
        observer.disconnect();
        button.click();
      };
      new MutationObserver(pressOnce).observe(button, { attributeFilter: ["aria-disabled"] });
    });
    await position.fill(await position.getAttribute("max"));
    await expect.poll(() => takeOver.isDisabled()).toBe(true);
    await page.getByRole("alert").getByText("The ending is already decided").waitFor();
    await position.fill(String(tick));
    await takeOver.click();

    await sees(page, /Taken over at 0:\d\d/);
    const room = await roomOf(page);
    expect(await room.report()).toMatchObject({ tick, players: [{ x: 2, y: 2, state: "alive" }] });
    const friend = await open(room.playUrl);
    await sees(friend, "is not ranked");
    await startRound(page, room);
    await walk(page, room, 0, "rrr");
    await walk(friend, room, 1, "ur");
    await sees(page, "Cave cleared!");

    const link = await replayLinkOn(page);
    const replay = await getJson(link.replace("/replay/", "/api/replays/"));
    expect(replay).toMatchObject({ takenOverAt: tick, result: { outcome: "won" }, crew: [{}, {}, { seat: 1 }] });
    expect(await getJson(`${server.url}/api/records?level=trap`)).toEqual([]);
    expect(await page.evaluate(() => localStorage.getItem("cavemates.progress"))).toBeNull();
  });
});
