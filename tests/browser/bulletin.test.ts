import { describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { expectAccessible } from "./accessible.ts";
import { PHONE, press, sees, startRound, useBrowser, walk } from "./browser.ts";

const TOKEN = "an-admin-token-that-is-long-enough";
const NEWS = "<b>Pizza</b> is here";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  test("a room hears the host's announcement, and finishes its round on a server that is stopping", async () => {
    const server = await host(["--levels", FIXTURE_LEVELS, "--admin-token", TOKEN, "--grace", "600"]);
    onTestFinished(() => server.stop("SIGKILL"));
    await fetch(`${server.url}/api/admin/announce`, {
      method: "POST",
      headers: { Authorization: `Bearer ${TOKEN}` },
      body: JSON.stringify({ text: NEWS, minutes: 5 }),
    });
    const room = await openRoom(server.url, { level: "pair" });
    const player = await open(room.playUrl, { ...PHONE, viewport: { width: 740, height: 360 } });
    const spectator = await open(`${room.watchUrl}?bare`);
    const expectClearOfBar = async (selector) => {
      const [bar, below] = [player.locator(".bulletin"), player.locator(selector)];
      const gap = async () => (await below.boundingBox()).y - (await bar.boundingBox()).height;
      await expect.poll(gap).toBeGreaterThan(-1);
    };
    await player.getByRole("alert").getByText(NEWS).waitFor();
    await expectClearOfBar(".lobby > header");
    await startRound(player, room);
    await spectator.locator(".theatre").waitFor();
    expect(await spectator.locator(".bulletin").count()).toBe(0);
    await spectator.goto(room.watchUrl);
    await sees(spectator, NEWS);

    server.signal("SIGTERM");
    for (const page of [player, spectator]) await sees(page, "The server is stopping. Finish this round.");
    await expectClearOfBar(".play");
    await expectAccessible(player, "the bulletin");
    await press(player, "Dismiss the announcement");
    await player.getByText(NEWS).waitFor({ state: "detached" });

    await walk(player, room, 0, "rrddu");
    await player.keyboard.down("ArrowRight");
    await sees(player, "No new round can start here");
    expect(await player.getByRole("button", { name: /Retry|Next cave|Pick a cave|Maze/ }).count()).toBe(0);
    await sees(player, "Play on in a new room");
  });
});
