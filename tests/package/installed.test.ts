// CAVEMATES_INSTALLED lists `cavemates` commands that were installed outside the checkout.

import { delimiter } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { press, roomOf, sees, startRound, useBrowser, walk } from "../browser/browser.ts";
import { chromiumPath } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { getJson } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Through "First light", never under anything that falls, so it wins at any pace. */
const WAY_OUT = "lddduurrrrrrurdddrrrruuurrrrrddddrrr";

describe.skipIf(!chromiumPath)("an installed package", () => {
  const open = useBrowser();

  test.each(process.env.CAVEMATES_INSTALLED.split(delimiter))("%s serves a game that can be won", async (command) => {
    const server = await host([], { command: [command], cwd: scratchFolder() });
    onTestFinished(() => server.stop());
    const page = await open(server.url);
    await press(page, "Play with friends");
    const room = await roomOf(page);
    await startRound(page, room);
    await walk(page, room, 0, WAY_OUT);
    await sees(page, "Cave cleared!");
    // Each of these runs on a thread, from a file of its own.
    expect((await getJson(`${server.url}/api/levels/daily`)).text).toContain("diamonds=");
    await page.getByRole("button", { name: "Menu" }).click();
    await press(page, "Add a computer teammate");
    await expect.poll(async () => (await room.report()).players[1]).toMatchObject({ bot: true, connected: true });
    expect([page.complaints, server.output.stderr]).toEqual([[], ""]);
  });
});
