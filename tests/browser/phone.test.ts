// An emulated phone, worked by fingers alone.

import { describe, expect, test } from "vitest";
import { chromiumPath, PLAIN_HTTP_HOST } from "../support/chromium.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom } from "../support/http.ts";
import { isInPlay, PHONE, sees, setHidden, useBrowser } from "./browser.ts";
import { handOn, padsOn, TURNED, touchButton } from "./hand.ts";

describe.skipIf(!chromiumPath)("on a phone", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);

  async function playOn(phone, level, { origin = server.url, ...options } = {}) {
    const room = await openRoom(server.url, { level });
    const page = await open(`${origin}/r/${room.code}`, { ...phone, ...options });
    await touchButton(page, "Start");
    await isInPlay(page);
    return { room, page, hand: await handOn(page) };
  }

  /** As an iPhone on a LAN address with its storage blocked has it. Plain HTTP takes the rest. */
  function withoutComforts() {
    Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
    Element.prototype.requestFullscreen = undefined;
    Navigator.prototype.getGamepads = undefined;
    const refuse = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  }

  test.each([
    ["upright", PHONE],
    ["turned", TURNED],
  ])("%s, a sliding thumb and a grab win a cave, on plain HTTP with no storage", async (_, phone) => {
    const origin = server.url.replace("127.0.0.1", PLAIN_HTTP_HOST);
    const prepare = (page) => page.addInitScript(withoutComforts);
    const { room, page, hand } = await playOn(phone, "hook", { origin, prepare });
    const reaches = (x, y) => expect.poll(room.report).toMatchObject({ players: [{ x, y }] });

    await hand.touch(1, padsOn(page), "r");
    await reaches(4, 1);
    await hand.touch(1, padsOn(page), "d");
    await reaches(4, 3);
    await hand.touch(2, page.getByRole("button", { name: "Grab" }));
    await hand.touch(1, padsOn(page), "r");
    await expect.poll(room.report).toMatchObject({ diamonds: 1, players: [{ x: 4, y: 3 }] });
    await hand.touch(1, padsOn(page), "l");
    await hand.lift(2);
    await sees(page, "Cave cleared!");
    await hand.lift(1);

    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await touchButton(page, "Menu");
    await touchButton(page, "Mute");
    expect(await page.getByRole("button", { name: "Full screen" }).count()).toBe(0);
    expect(page.complaints).toEqual([]);
  });

  test.each([
    ["upright", PHONE, { top: 47, bottom: 34, left: 0, right: 0 }],
    ["turned", TURNED, { top: 0, bottom: 21, left: 47, right: 47 }],
  ])(
    "%s, the controls keep clear of notches and of the cave, and no gesture moves the page",
    async (_, phone, insets) => {
      const { page, hand } = await playOn(phone, "lanes");
      await hand.session.send("Emulation.setSafeAreaInsetsOverride", { insets });
      const { width, height } = phone.viewport;
      const parts = [".picture", ".hud", ".touch-pad svg", ".touch-buttons .action", ".touch-buttons .secondary"];
      await expect.poll(async () => (await page.locator(".play").boundingBox()).height).toBeLessThan(height);
      const boxes = await Promise.all(parts.map((part) => page.locator(part).boundingBox()));
      const overlap = (a, b) =>
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      for (const box of boxes) {
        expect(Math.min(box.x - insets.left, width - insets.right - box.x - box.width)).toBeGreaterThanOrEqual(0);
        expect(Math.min(box.y - insets.top, height - insets.bottom - box.y - box.height)).toBeGreaterThanOrEqual(0);
        expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
      }

      const middle = { x: width / 2, y: height / 3, gestureSourceType: "touch" };
      await hand.session.send("Input.synthesizePinchGesture", { ...middle, scaleFactor: 2 });
      await hand.session.send("Input.synthesizeScrollGesture", { ...middle, yDistance: -80 });
      await page.locator(".stat-time").dblclick();
      expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([1, 0, ""]);
    },
  );

  test("two thumbs on one screen steer two diggers", async () => {
    const { room, page, hand } = await playOn(TURNED, "yard");
    await touchButton(page, "Menu");
    await touchButton(page, "Add a player on this screen");
    await page.getByLabel("Second player’s name").waitFor();
    await touchButton(page.getByRole("dialog"), "Resume");
    await isInPlay(page);
    await hand.touch(1, padsOn(page).first(), "d");
    await hand.touch(2, padsOn(page).last(), "r");
    await expect.poll(room.report).toMatchObject({ players: [{ x: 1, y: 4 }, { x: 16 }] });
  });

  test("a tap beside a dialog closes it and presses nothing, and a key press lets go of a held Grab", async () => {
    const room = await openRoom(server.url, { level: "yard" });
    const page = await open(room.playUrl, PHONE);
    const start = await page.getByRole("button", { name: "Start" }).boundingBox();
    await touchButton(page, "Settings");
    await page.touchscreen.tap(start.x + start.width / 2, start.y + start.height / 2);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.getByLabel("Your name").fill("After");
    await expect.poll(room.report).toMatchObject({ phase: "lobby", countdown: 0, players: [{ name: "After" }] });

    await touchButton(page, "Start");
    await isInPlay(page);
    await (await handOn(page)).touch(1, page.getByRole("button", { name: "Grab" }));
    await page.keyboard.down("ArrowDown");
    await expect.poll(room.report).toMatchObject({ players: [{ y: 4 }] });
  });

  test("the screen is kept awake from the first touch, also after a spell out of sight, until the room is left", async () => {
    // As Safari does, it refuses a page that has not been touched.
    const prepare = (page) =>
      page.addInitScript(() => {
        window.locks = [];
        let isTouched = false;
        window.addEventListener("pointerdown", () => {
          isTouched = true;
        });
        navigator.wakeLock.request = async () => {
          if (!isTouched) throw new DOMException("Permission was denied", "NotAllowedError");
          locks.push("held");
          return { release: () => locks.push("released") };
        };
      });
    const { page } = await playOn(PHONE, "yard", { prepare });
    for (const isHidden of [true, false]) await setHidden(page, isHidden);
    await touchButton(page, "Menu");
    await page.getByRole("link", { name: "Leave the room" }).tap();
    await expect.poll(() => page.evaluate(() => locks)).toEqual(["held", "held", "released"]);
  });
});
