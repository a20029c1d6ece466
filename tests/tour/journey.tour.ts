// A first evening with the game. CAVEMATES_COMMAND is how it is started, such as "npm start --" or an installed path.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { isSteering, PHONE, press, roomOf, sees, tap, useBrowser, walk } from "../browser/browser.ts";
import { mapOf, paint, stepThrough } from "../browser/easel.ts";
import { freePort } from "../cluster/daemons.ts";
import { watch } from "../room/visitor.ts";
import { host } from "../support/command.ts";
import { getJson } from "../support/http.ts";
import { proxyTo } from "../support/proxy.ts";
import { scratchFolder } from "../support/scratch.ts";
import { playByRoute } from "./friends.ts";

const CHAPTER_CAVES = 7;
const TRIES_A_CAVE = 3;
const open = useBrowser();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

test("two friends, 150 ms from their server, try everything", async () => {
  const port = await freePort();
  const direct = `http://127.0.0.1:${port}`;
  const [near, far] = await Promise.all([0, 1].map(() => proxyTo(direct, { roundTripMs: 150 })));
  const levels = scratchFolder();
  const flags = ["--port", port, "--levels", levels, "--data", scratchFolder()];
  const settings = { command: process.env.CAVEMATES_COMMAND?.split(" ") };
  let server = await host(flags, settings);
  onTestFinished(() => server.stop());

  // Host, and invite a phone.
  const laptop = await open(near.url);
  await press(laptop, "Play with friends");
  const { playUrl, watchUrl } = await roomOf(laptop);
  const id = watchUrl.split("/").at(-1);
  const room = { id, url: direct, report: () => getJson(`${direct}/api/rooms/${id}`) };
  const phone = await open(playUrl.replace(near.url, far.url), { ...PHONE, deviceScaleFactor: 1 });
  await phone.getByLabel("Your name").fill("Garnet");
  await sees(laptop, "Garnet");
  const pages = [laptop, phone];
  const begin = async (button) => {
    await press(laptop, button);
    await expect.poll(room.report).toMatchObject({ phase: "playing" });
    await Promise.all(pages.map(isSteering));
  };

  // Die, be rescued, drop and return.
  await begin("Start");
  await walk(phone, room, 1, "rru");
  await phone.keyboard.down("KeyG");
  await expect.poll(room.report).toMatchObject({ players: [{}, { state: "down" }] });
  await phone.keyboard.up("KeyG");
  await walk(laptop, room, 0, "rrr");
  await sees(phone, /rescued|brought you back/i);
  expect(pages.flatMap(({ complaints }) => complaints)).toEqual([]);
  far.cut();
  await sees(phone, "Reconnecting");
  await expect.poll(room.report).toMatchObject({ players: [{}, { away: true }] });
  far.mend();
  await expect.poll(room.report).toMatchObject({ players: [{}, { name: "Garnet", connected: true, state: "alive" }] });
  phone.complaints.length = 0;

  // The first chapter.
  const watcher = await watch(room);
  await press(laptop, "Pause");
  for (let cave = 1, tries = 1, button = "Retry"; cave <= CHAPTER_CAVES; ) {
    await begin(button);
    await playByRoute(pages, watcher);
    const { outcome, level, tick, grid } = await room.report();
    console.log(`${level}: ${outcome} after ${Math.round(tick / 30)} s`, outcome === "won" ? "" : grid);
    [cave, tries, button] = outcome === "won" ? [cave + 1, 1, "Next cave"] : [cave, tries + 1, "Retry"];
    expect(tries, level).toBeLessThanOrEqual(TRIES_A_CAVE);
  }
  watcher.leave();
  await sees(phone, "Saved");
  const replayUrl = await laptop.locator('a[href*="/replay/"]').getAttribute("href");

  // The maze and the well, with a spectator.
  const spectator = await open(watchUrl);
  await press(laptop, "Maze");
  await begin("Start");
  for (const page of pages) await tap(page, "KeyA");
  await sees(spectator, /^[1-9]\d* \/ 248/);
  await press(laptop, "Pause");
  await press(laptop, "Pick a maze");
  await press(laptop, "Well");
  await laptop.getByRole("button", { name: /^Bottomless/ }).click();
  await begin("Start");
  await expect
    .poll(() => tap(phone, "Space").then(room.report), { timeout: 60_000 })
    .toMatchObject({ outcome: "dead" });
  await sees(spectator, "Game over");

  // The replay, and taking over.
  await spectator.goto(replayUrl);
  await spectator.getByRole("slider", { name: "Position" }).fill("200");
  await press(spectator, "Take over from here");
  await sees(spectator, /Taken over at/);
  await press(spectator, "Start");
  await isSteering(spectator);
  expect(spectator.complaints).toEqual([]);
  await spectator.close();

  // Make and publish a cave.
  await follow(laptop, "Quit");
  await follow(laptop, "Make a cave");
  await mapOf(laptop).waitFor();
  await paint(laptop, "Diamond", [2, 1], [3, 1]);
  await paint(laptop, "Exit", [4, 1]);
  await laptop.keyboard.press("t");
  await stepThrough(laptop, "rrr");
  await sees(laptop, "Cleared!");
  await laptop.keyboard.press("t");
  await press(laptop, "Publish");
  const dialog = laptop.getByRole("dialog");
  await dialog.getByLabel("Title").fill("Doorway");
  await dialog.getByRole("button", { name: "Publish" }).click();
  await follow(laptop, "Open its page");
  await laptop.getByRole("heading", { name: "Doorway" }).waitFor();
  expect(pages.flatMap(({ complaints }) => complaints)).toEqual([]);

  // Add a set, restart, and find it all still there.
  copyFileSync("tests/fixtures/sets/sampler.bd", join(levels, "sampler.bd"));
  await server.stop();
  server = await host(flags, settings);
  await press(phone, "Play on in a new room");
  await press(phone, "Cave");
  await press(phone, "Pick a cave");
  await sees(phone, `${CHAPTER_CAVES} of 31 cleared`);
  await phone.getByLabel("Set", { exact: true }).selectOption({ label: "Café sampler" });
  await phone.getByRole("button", { name: /^Side by side/ }).click();
  await press(phone, "Start");
  await isSteering(phone);
  // The browser reports any request that the restart cut off.
  laptop.complaints.length = 0;
  await laptop.reload();
  await laptop.getByRole("heading", { name: "Doorway" }).waitFor();
  await follow(laptop, "Your runs");
  await laptop.locator(`a[href="${replayUrl}"]`).waitFor();
  await follow(laptop, "Records");
  await laptop.getByLabel("Level", { exact: true }).waitFor();
  await follow(laptop, "Make a cave");
  await sees(laptop, "Doorway");
  expect(laptop.complaints).toEqual([]);
});
