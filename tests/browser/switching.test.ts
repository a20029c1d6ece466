// The three games as one product: choosing one, going from one to another, and practising each.

import { describe, expect, onTestFinished, test } from "vitest";
import { LANGUAGES } from "#shared/text/languages.ts";
import { chromiumPath } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { getJson } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { isInPlay, press, roomOf, sees, useBrowser } from "./browser.ts";

const { games } = LANGUAGES.en;
/** An endless well that is over in a second. */
const LEVELS = { "shallow.txt": '# game=well name="Shallow" time=1\n' };

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  test("the maze is chosen at home, the room goes on to the well, and each is practised with no server", async () => {
    const server = await host(["--levels", scratchFolder(LEVELS)]);
    onTestFinished(() => server.stop());
    const page = await open(server.url, { reducedMotion: "reduce" });
    const isInLobbyOf = (game) => page.getByRole("button", { name: games[game].pick }).waitFor();
    await press(page, "Maze");
    await page.reload();
    await sees(page, games.maze.playNow);
    await press(page, "Play with friends");
    const room = await roomOf(page);
    expect(await room.report()).toMatchObject({ game: "maze" });

    await press(page, "Pick a maze");
    const picker = page.getByRole("dialog");
    await press(picker, "Well");
    const wells = (await getJson(`${server.url}/api/levels`)).filter(({ game }) => game === "well");
    await expect.poll(() => picker.locator(".level-card bdi").allTextContents()).toEqual(wells.map(({ name }) => name));
    await picker.getByRole("button", { name: /^Shallow Endless/ }).click();
    await isInLobbyOf("well");
    await press(page, "Start");
    await page.getByRole("link", { name: "Quit" }).waitFor();
    await press(page, "Pick a well");
    await picker.getByRole("button", { name: /^Shallow Endless · 0:01 Alone or together Best 0$/ }).waitFor();
    await sees(picker, `0 of ${wells.filter(({ quota }) => quota > 0).length} cleared`);
    await page.keyboard.press("Escape");
    await press(page, "Maze");
    await isInLobbyOf("maze");

    await server.stop();
    await page.getByRole("link", { name: "Practice" }).click();
    for (const [game, next] of [["maze", "Well"], ["well", "Cave"], ["cave"]]) {
      await isInLobbyOf(game);
      await press(page, "Start");
      await isInPlay(page);
      if (!next) break;
      await page.keyboard.press("Escape");
      await press(picker, games[game].pick);
      await press(picker, next);
      await picker.locator(".level-card").first().click();
      await picker.waitFor({ state: "detached" });
    }
  });

  test("practice keeps its game and its level over a reload", async () => {
    const server = await host([]);
    onTestFinished(() => server.stop());
    const page = await open(`${server.url}/practice`);
    await press(page, "Well");
    await press(page, "Pick a well");
    await page.getByRole("button", { name: /^Forty rows/ }).click();
    await page.getByRole("heading", { name: "Forty rows", level: 1 }).waitFor();
    await page.reload();
    await expect.poll(() => page.title()).toContain("Forty rows");
  });
});
