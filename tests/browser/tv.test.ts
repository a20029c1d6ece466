import { describe, expect, test } from "vitest";
import { play, start } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom } from "../support/http.ts";
import { expectAccessible } from "./accessible.ts";
import { isPainted, useBrowser } from "./browser.ts";

const NAME = "<img src=x>";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);

  test("a room's thumbnail moves, and /tv goes from a demo to that room and on to its replay", async () => {
    const hidden = await play(await openRoom(server.url, { level: "pair", access: "hidden" }), { name: "Secret" });
    const room = await openRoom(server.url, { level: "pair", access: "open" });
    const player = await play(room, { name: NAME });
    await start(hidden);
    hidden.tap("d");

    const page = await open(server.url, { viewport: { width: 900, height: 800 } });
    const thumbnail = page.locator(".live-rooms canvas");
    const picture = () => thumbnail.evaluate((canvas) => canvas.toDataURL());
    await expect.poll(() => isPainted(thumbnail, 0, 0)).toBe(true);
    const before = await picture();
    await start(player);
    player.tap("rr");
    await expect.poll(room.report).toMatchObject({ diamonds: 1, spectators: 0 });
    await expect.poll(picture).not.toBe(before);
    const list = await page.locator(".live-rooms").textContent();
    expect([list.includes(NAME), list.includes("Secret"), await page.locator("img[src=x]").count()]).toEqual([
      true,
      false,
      0,
    ]);

    // Only the hidden room is in play now.
    player.command("pause");
    await expect.poll(room.report).toMatchObject({ phase: "paused" });
    await page.getByRole("link", { name: "Watch TV" }).click();
    const caption = page.getByRole("region", { name: "Now showing" });
    const isOn = (kind) => caption.getByRole("heading", { name: new RegExp(`^${kind}`, "i") }).waitFor();
    await isOn("Demo");

    player.command("resume");
    await expect.poll(room.report).toMatchObject({ phase: "playing" });
    player.tap("d");
    await isOn("Live");
    expect(await caption.textContent()).toContain(NAME);
    expect(await caption.getByRole("link", { name: "Join" }).getAttribute("href")).toContain(`/r/${room.code}`);
    expect(await room.report()).toMatchObject({ spectators: 1, televisions: 1 });
    await expectAccessible(page, "/tv");

    player.tap("durr");
    await expect.poll(room.report).toMatchObject({ players: [{ x: 5, y: 2 }] });
    player.tap("rrr");
    await expect.poll(() => player.lobby.run.status).toBe("saved");
    player.command("access", { access: "hidden" });
    await isOn("Replay");
    expect(await caption.textContent()).toContain(NAME);
    expect(await caption.getByRole("link", { name: "Open replay" }).getAttribute("href")).toContain(
      player.lobby.run.id,
    );
    await expect.poll(room.report).toMatchObject({ spectators: 0 });
    expect([await page.locator("img[src=x]").count(), page.complaints]).toEqual([0, []]);
  });
});
