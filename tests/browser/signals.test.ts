// Pings and emotes, from each kind of controls to another screen.

import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom } from "../support/http.ts";
import { findColour, isInPlay, PHONE, sees, startRound, tap, useBrowser } from "./browser.ts";
import { plugIn } from "./gamepad.ts";

/** Of the icon for Go, and of nothing else in the cave. */
const GO_GREEN = [0xa5, 0xff, 0xb4];

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);

  test("signals by key, mouse, gamepad and finger reach the other player, and move no digger", async () => {
    const room = await openRoom(server.url, { level: "lanes" });
    const laptop = await open(room.playUrl);
    await sees(laptop, "Invite friends");
    const phone = await open(room.playUrl, { ...PHONE, deviceScaleFactor: 1 });
    await sees(phone, "Invite friends");
    await startRound(laptop, room);
    await isInPlay(laptop);
    const { players } = await room.report();
    const hears = (page, seat, word) =>
      page.getByRole("log").getByText(`\u2068${players[seat].name}\u2069: ${word}`).waitFor();

    await laptop.keyboard.down("Digit3");
    for (const key of ["KeyD", "KeyD"]) await tap(laptop, key);
    await laptop.keyboard.up("Digit3");
    await hears(phone, 0, "Danger");

    const pad = await plugIn(laptop);
    await pad.hold("lb");
    for (const name of ["down", "x"]) await pad.push(name);
    await pad.hold("lb", false);
    await hears(phone, 0, "Wait");

    await laptop.locator(".stage").click();
    await hears(phone, 0, "Here");

    await phone.locator(".stage").tap();
    await phone.getByRole("button", { name: "Go", exact: true }).tap();
    await expect.poll(() => findColour(laptop, GO_GREEN)).toBeDefined();
    await hears(laptop, 1, "Go");

    expect(await laptop.getByRole("log").locator("p").count()).toBe(4);
    expect((await room.report()).players).toMatchObject(players.map(({ x, y }) => ({ x, y })));
    expect([...laptop.complaints, ...phone.complaints]).toEqual([]);
  });
});
