// Keys that are rebound or shared, and gamepads.

import { describe, expect, test } from "vitest";
import { play } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom } from "../support/http.ts";
import { isInPlay, pickCave, press, sees, startRound, tap, useBrowser, WASD, walk } from "./browser.ts";
import { plugIn } from "./gamepad.ts";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);

  async function join(level) {
    const room = await openRoom(server.url, { level });
    const page = await open(room.playUrl);
    await sees(page, "Invite friends");
    return { room, page };
  }

  test("a key is rebound, but not to Ctrl; it outlasts a reload, shows in the hints and beats a hotkey", async () => {
    const { room, page } = await join("yard");
    await press(page, "Settings");
    await press(page, "Player 1, Right: D");
    await page.keyboard.press("ControlLeft");
    await sees(page, "That key belongs to the browser");
    await page.keyboard.press("KeyP");
    await page.getByRole("button", { name: "Player 1, Right: P" }).waitFor();
    await press(page, "Player 2, Up: ↑");
    await page.keyboard.press("Enter");
    await sees(page, "That key was in use, so Player 2, Grab is now ↑.");
    await page.reload();
    await startRound(page, room);
    await sees(page, "WASP");
    await tap(page, "KeyD");
    await walk(page, room, 0, "drd", { ...WASD, r: "KeyP" });
    expect(await room.report()).toMatchObject({ phase: "playing", players: [{ x: 2, y: 3 }] });
  });

  test("two share a keyboard in an online room, come back together after a reload, and win", async () => {
    const { room, page } = await join("pair");
    await press(page, "Add a player on this screen");
    await page.getByLabel("Second player’s name").fill("Second");
    await page.getByRole("group", { name: "Second player’s look" }).getByRole("button", { name: "Teal robot" }).click();
    const team = [
      { seat: 0, connected: true },
      { seat: 6, name: "Second", connected: true },
    ];
    await expect.poll(room.report).toMatchObject({ players: team });
    await page.reload();
    await page.getByLabel("Second player’s name").waitFor();
    await startRound(page, room);
    await isInPlay(page);
    await Promise.all([walk(page, room, 0, "rrrrrrd", WASD), walk(page, room, 1, "rrrrrr")]);
    await walk(page, room, 0, "r", WASD);
    await walk(page, room, 1, "ur");
    await sees(page, "Cave cleared!");
    expect(await room.report()).toMatchObject({ outcome: "won", players: team });

    await press(page, "Menu");
    await press(page, "Remove the second player");
    await expect.poll(room.report).toMatchObject({ players: [team[0]] });
    expect(page.complaints).toEqual([]);
  });

  test("a second player who finds the room full is told so, and the first stays", async () => {
    const { room, page } = await join("yard");
    for (let i = 0; i < 7; i++) await play(room);
    await press(page, "Add a player on this screen");
    await sees(page, "There is no seat for a second player");
    await startRound(page, room);
  });

  test("two share a keyboard in practice, where Space starts after any click, and both Shifts let go as one", async () => {
    const page = await open(`${server.url}/practice`);
    await press(page, "Add a player on this screen");
    await pickCave(page, "Pair");
    await page.keyboard.press("Space");
    await isInPlay(page);
    await page.evaluate(() => {
      const send = (type, code, shiftKey) => dispatchEvent(new KeyboardEvent(type, { code, key: "Shift", shiftKey }));
      for (const code of ["ShiftLeft", "ShiftRight"]) send("keydown", code, true);
      send("keyup", "ShiftRight", false);
    });
    await page.keyboard.down("KeyD");
    await sees(page, "1 / 2");
    await page.keyboard.down("ArrowRight");
    await sees(page, "2 / 2");
  });

  test("a gamepad stays with the second player when another wakes for the first", async () => {
    const { room, page } = await join("yard");
    await press(page, "Add a player on this screen");
    await page.getByLabel("Second player’s name").waitFor();
    const pad = await plugIn(page);
    await startRound(page, room);
    await isInPlay(page);
    await page.evaluate(async () => {
      const other = { index: 1, axes: [0, 0], buttons: [] };
      const lookAtFirst = navigator.getGamepads;
      navigator.getGamepads = () => [lookAtFirst()[0], other];
      window.dispatchEvent(new Event("gamepadconnected"));
      await looks(4);
      other.axes = [0, 1];
    });
    await pad.lean(1, 0);
    await expect.poll(room.report).toMatchObject({ players: [{ x: 1, y: 4 }, { x: 16 }] });
  });

  test("a gamepad alone gets from the home page into a cave, digs, and works the menus", async () => {
    const page = await open(server.url);
    await sees(page, "Live rooms");
    const pad = await plugIn(page);
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    const pushUntil = async (name, label) => {
      for (let i = 0; i < 8 && (await focused()) !== label; i++) await pad.push(name);
      expect(await focused()).toBe(label);
    };
    await pad.push("a");
    await isInPlay(page);
    await pad.lean(1, 0.2);
    await sees(page, "1 / 6");
    await pad.lean(0, 0);

    await pad.push("start");
    await page.getByRole("dialog").getByRole("button", { name: "Resume" }).waitFor();
    await pushUntil("right", "Settings");
    await pad.push("a");
    const volume = page.getByRole("slider", { name: "Effects" });
    await volume.waitFor();
    for (const name of ["down", "left"]) await pad.push(name);
    expect(await volume.inputValue()).toBe("75");
    await pad.push("b");
    await volume.waitFor({ state: "detached" });
    await pushUntil("left", "Pick a cave");
    await pad.push("a");
    await sees(page, "Hook");
    for (const name of ["down", "right", "a"]) await pad.push(name);
    await page.getByRole("button", { name: "Start" }).waitFor();
    await page.getByRole("heading", { name: "Heads up" }).waitFor();
  });
});
