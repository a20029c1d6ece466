import { describe, expect, test } from "vitest";
import { play } from "../room/visitor.ts";
import { chromiumPath, PLAIN_HTTP_HOST } from "../support/chromium.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom } from "../support/http.ts";
import { someSteps } from "../support/waiting.ts";
import {
  findColour,
  isInPlay,
  linkOn,
  pickCave,
  press,
  roomOf,
  sees,
  startRound,
  tap,
  useBrowser,
  WASD,
  walk,
} from "./browser.ts";

const SECOND_DIGGERS_BLUE = [0x4d, 0xb5, 0xff];
const DIAMONDS_BLUE = [0x6f, 0xe0, 0xff];

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);

  async function playAlone(level, options) {
    const room = await openRoom(server.url, { level });
    const page = await open(room.playUrl, options);
    await startRound(page, room);
    return { room, page };
  }

  test("two players win a cave by key presses while a spectator sees it", async () => {
    const leader = await open(server.url);
    await press(leader, "Play with friends");
    await pickCave(leader, "Pair");
    const room = await roomOf(leader);
    const friend = await open(room.playUrl);
    await friend.getByLabel("Your name").fill("<b>Wasd</b>");
    const spectator = await open(server.url, { isHeard: true });
    await spectator
      .getByRole("listitem")
      .filter({ hasText: "<b>Wasd</b>" })
      .getByRole("link", { name: "Watch" })
      .click();
    await sees(spectator, "You are watching");
    await sees(friend, /Waiting for .* to start/);

    await leader.keyboard.press("Space");
    await expect.poll(room.report).toMatchObject({ phase: "playing", spectators: 1 });
    await expect.poll(() => findColour(spectator, DIAMONDS_BLUE)).toBeDefined();
    const before = await findColour(spectator, SECOND_DIGGERS_BLUE);
    await Promise.all([walk(leader, room, 0, "rrrrrrd"), walk(friend, room, 1, "rrrrrr", WASD)]);
    await sees(spectator, "2 / 2");
    await sees(spectator, "The exit is open!");
    await expect.poll(() => findColour(spectator, DIAMONDS_BLUE)).toBeUndefined();
    expect((await findColour(spectator, SECOND_DIGGERS_BLUE)).x).toBeGreaterThan(before.x + 400);

    await walk(leader, room, 0, "r");
    await sees(friend, /Reach the exit in \d+ s for a bonus/);
    await walk(friend, room, 1, "ur", WASD);
    const everyone = [leader, friend, spectator];
    for (const page of everyone) await sees(page, "Cave cleared!");
    expect(await room.report()).toMatchObject({ outcome: "won", players: [{ state: "out" }, { state: "out" }] });

    await expect
      .poll(() => spectator.getByRole("row").allInnerTexts())
      .toMatchObject([
        expect.stringMatching(/Diamonds\s+Dug/),
        expect.stringMatching(/\s1\s+\d+\s+0\s+0\s+0$/),
        expect.stringMatching(/<b>Wasd<\/b>\s+1\s/),
      ]);

    await press(leader, "Next cave");
    await sees(spectator, "0 / 1");
    expect(everyone.flatMap((page) => page.complaints)).toEqual([]);
    expect(everyone.flatMap((page) => [...page.origins])).toEqual(everyone.map(() => server.url));
  });

  test("only game keys are swallowed, typing never moves you, and losing focus lets go of every key", async () => {
    const { room, page } = await playAlone("yard");
    const isSwallowed = (init) =>
      page.evaluate((key) => {
        const swallowed = !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
        );
        document.body.dispatchEvent(new KeyboardEvent("keyup", { ...key, bubbles: true }));
        return swallowed;
      }, init);
    await isInPlay(page);
    // The key in W's place on a French keyboard is ours; the one that types "w" on a Dvorak one is not.
    for (const key of [{ code: "KeyW", key: "z" }, { code: "ArrowUp" }, { code: "Space" }])
      expect(await isSwallowed(key)).toBe(true);
    for (const key of [{ code: "Comma", key: "w" }, { code: "Tab" }, { code: "F5" }, { code: "KeyD", ctrlKey: true }]) {
      expect(await isSwallowed(key)).toBe(false);
    }

    // With a teammate there, the menu pauses nothing.
    await play(room);
    await page.locator(".roster li").nth(1).waitFor();
    await press(page, "Menu");
    await page.getByLabel("Your name").fill("");
    await page.keyboard.type("sad pads");
    await page.keyboard.press("ArrowRight");
    await expect.poll(room.report).toMatchObject({ players: [{ name: "sad pads" }, {}] });
    await someSteps(room);
    expect(await room.report()).toMatchObject({ phase: "playing", players: [{ x: 1, y: 1 }, {}] });

    await press(page, "Close");
    await page.keyboard.down("ArrowDown");
    await expect.poll(room.report).toMatchObject({ players: [{ y: 4 }, {}] });
    await page.evaluate(() => window.dispatchEvent(new Event("blur")));
    // If Down still counted as held, it would take the digger straight back.
    await tap(page, "ArrowUp");
    await someSteps(room);
    await someSteps(room);
    expect(await room.report()).toMatchObject({ players: [{ y: 3 }, {}] });
  });

  test("a digger gives up, the HUD says that the quota is lost, and a retry mends it", async () => {
    const { room, page } = await playAlone("fragile");
    await page.keyboard.down("KeyG");
    await sees(page, "Too few diamonds are left");
    await page.keyboard.up("KeyG");
    await press(page, "Retry");
    await expect.poll(async () => (await room.report()).grid[1]).toBe("#PD....X");
  });

  test("a made-up name outlasts a reload, and an edit that is erased", async () => {
    const room = await openRoom(server.url);
    const page = await open(room.playUrl);
    const name = await page.getByLabel("Your name").inputValue();
    await page.reload();
    await page.getByLabel("Your name").fill("A");
    await expect.poll(room.report).toMatchObject({ players: [{ name: "A" }] });
    await page.keyboard.press("Backspace");
    await expect.poll(room.report).toMatchObject({ players: [{ name }] });
  });

  test("the leader pauses and resumes, and a lost round offers a retry", async () => {
    const { room, page } = await playAlone("yard");
    await press(page, "Pause");
    await press(page, "Resume");
    await expect.poll(room.report).toMatchObject({ phase: "playing" });
    await page.keyboard.down("KeyG");
    await sees(page, "Down and out");
    await page.keyboard.press("Space");
    await expect.poll(room.report).toMatchObject({ phase: "playing", players: [{ state: "alive" }] });
  });

  test("the canvas has the display's own pixels", async () => {
    const phone = { viewport: { width: 391, height: 700 }, deviceScaleFactor: 2.625, isMobile: true, hasTouch: true };
    const { page } = await playAlone("yard", phone);
    await isInPlay(page);
    const widths = () =>
      page
        .locator(".picture canvas")
        .evaluate((canvas) => [canvas.width, Math.round(canvas.getBoundingClientRect().width * devicePixelRatio)]);
    expect(await widths()).toEqual([1026, 1026]);
    await page.setViewportSize({ width: 320, height: 600 });
    await expect.poll(widths).toEqual([840, 840]);
  });

  test("the invite link can be copied on plain HTTP, and its code typed on the home page", async () => {
    const room = await openRoom(server.url);
    const home = server.url.replace("127.0.0.1", PLAIN_HTTP_HOST);
    const page = await open(`${home}/r/${room.code}`);
    expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
    expect(await linkOn(page, "Play link")).toBe(`${home}/r/${room.code}`);
    await press(page, "Copy the play link");
    await sees(page, "Copied");

    await page.goto(home);
    await page.getByLabel("Got a code").press("ControlOrMeta+V");
    expect(await page.getByLabel("Got a code").inputValue()).toBe(`${home}/r/${room.code}`);
    await page.getByLabel("Got a code").fill(` ${room.code.toLowerCase().replace(/^.../, "$& ")}`);
    await press(page, "Join");
    await sees(page, "Invite friends");
    expect(page.url()).toBe(`${home}/r/${room.code}`);
  });
});
