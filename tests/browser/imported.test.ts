import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom } from "../support/http.ts";
import { findColour, press, roomOf, sees, startRound, useBrowser, WASD, walk } from "./browser.ts";

const SECOND_DIGGERS_BLUE = [0x4d, 0xb5, 0xff];

describe.skipIf(!chromiumPath)("an imported cave in Chromium", () => {
  const open = useBrowser();
  const server = useHost(["--levels", "tests/fixtures/sets"]);

  test("two players pick it from its set, at a difficulty, and win it together", async () => {
    const leader = await open(server.url);
    await press(leader, "Play with friends");
    await press(leader, "Pick a cave");
    await leader.getByLabel("Set", { exact: true }).selectOption({ label: "Café sampler" });
    await sees(leader, "3 of 4 caves");
    await expect
      .poll(() => leader.locator(".level-card bdi").allTextContents())
      .toEqual(["Side by side", "Menagerie", "Open all round"]);
    await leader.getByRole("button", { name: /^Side by side/ }).click();
    await press(leader, "5");
    const room = await roomOf(leader);
    const friend = await open(room.playUrl);
    await sees(friend, "Difficulty 5 of 5");
    await sees(friend, /Café sampler. by .The Cavemates tests/);

    await startRound(leader, room);
    await expect.poll(async () => (await room.report()).grid[1]).toBe("#PP..D....X#");
    await expect.poll(() => findColour(leader, SECOND_DIGGERS_BLUE)).toBeDefined();
    await Promise.all([walk(leader, room, 0, "drrrrrrrrdu"), walk(friend, room, 1, "rrrrrrr", WASD)]);
    await sees(friend, "3 / 3");
    await walk(friend, room, 1, "r", WASD);
    await walk(leader, room, 0, "ur");
    for (const page of [leader, friend]) await sees(page, "Cave cleared!");
    expect(await room.report()).toMatchObject({ outcome: "won", difficulty: 5, level: "sampler/0" });
    expect([leader.complaints, friend.complaints]).toEqual([[], []]);
  });

  test("a lone digger's death is shown while the round still runs", async () => {
    const room = await openRoom(server.url, { level: "sampler", difficulty: 2 });
    const page = await open(room.playUrl);
    await startRound(page, room);
    await page.keyboard.down("KeyG");
    await page.locator(".banner").getByText("You gave up.").waitFor();
    await sees(page, "Down and out");
  });
});
