import { describe, expect, onTestFinished, test } from "vitest";
import { play } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { press, sees, useBrowser } from "./browser.ts";

const LEVELS = { "brief.txt": "# game=maze time=3 ghosts=0\n#######\n#P....#\n#######\n" };

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  test("the fifth in a room waits when it switches to the maze, leads from the line, and plays the next round", async () => {
    const server = await host(["--levels", scratchFolder(LEVELS)]);
    onTestFinished(() => server.stop());
    const room = await openRoom(server.url);
    const leader = await play(room, { name: "A" });
    for (const name of "BCD") await play(room, { name });
    const page = await open(room.playUrl);
    await sees(page, "5/8");
    leader.command("pick", { level: "brief" });
    await sees(page, "You watch this round");
    await sees(page, "4/4");
    await page.getByRole("textbox", { name: "Your name" }).fill("Eve");
    await expect.poll(room.report).toMatchObject({ game: "maze", waiting: [{ name: "Eve" }] });

    leader.command("handOver", { socketId: leader.lobby.line[0].socketId });
    await press(page, "Start");
    await sees(page, "1 waiting");
    await press(page, "Retry");
    await page.locator('.roster [data-own="true"]').waitFor();
    expect(await room.report()).toMatchObject({ players: [{}, {}, {}, { name: "Eve" }], waiting: [{ name: "D" }] });
  });

  test("practice takes both its players into the maze, and the bots that fit, who play it", async () => {
    const server = await host([]);
    onTestFinished(() => server.stop());
    const page = await open(`${server.url}/practice`);
    for (const count of [2, 3, 4, 5]) {
      await press(page, "Add a computer teammate");
      await sees(page, `${count}/8`);
    }
    await press(page, "Add a player on this screen");
    await press(page, "Maze");
    await sees(page, "4/4");
    expect(await page.locator(".crew li bdi").allTextContents()).toEqual(["Bot 1", "Bot 2"]);
    await page
      .getByRole("group", { name: "Second player’s look" })
      .getByRole("button", { name: "Pink", pressed: true })
      .waitFor();
    await press(page, "Start");
    await expect.poll(() => page.locator(".stat-score dd").textContent()).not.toBe("0");
  });
});
