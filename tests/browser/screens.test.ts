import { encode } from "uqr";
import { describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { isInPlay, isPainted, PHONE, pickCave, press, sees, startRound, useBrowser } from "./browser.ts";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);

  /** What shows beside the buttons. */
  const backdropOf = async (page) =>
    (await page.screenshot({ clip: { x: 0, y: 100, width: 200, height: 400 } })).toString("base64");

  test("a cave plays behind the home page, and one press has you digging in a room of your own", async () => {
    const page = await open(server.url);
    await page.locator(".backdrop canvas").waitFor();
    const first = await backdropOf(page);
    await expect.poll(() => backdropOf(page)).not.toBe(first);
    await press(page, "Dig now");
    await isInPlay(page);
    await page.keyboard.down("ArrowRight");
    await sees(page, /[1-6] \/ 6/);
    expect(page.url()).toMatch(/\/r\/\w{6}$/);
    expect(page.complaints).toEqual([]);
  });

  test("with no server, that one press is practice", async () => {
    const page = await open(server.url, { prepare: (each) => each.route("**/api/**", (route) => route.abort()) });
    await press(page, "Dig now");
    await isInPlay(page);
    expect(page.url()).toBe(`${server.url}/practice`);
  });

  test("an empty list of runs has the same button, which does the same", async () => {
    const page = await open(`${server.url}/runs`);
    await press(page, "Dig now");
    await isInPlay(page);
  });

  test("words, buttons and faces grow on a television, and a phone's lobby covers none of its cave", async () => {
    const page = await open((await openRoom(server.url)).playUrl, { reducedMotion: "reduce" });
    const boxOf = (selector) => page.locator(selector).first().boundingBox();
    const heightsAt = async (width, height) => {
      await page.setViewportSize({ width, height });
      const boxes = await Promise.all([".crew h2", ".tools .square", ".crew .icon"].map(boxOf));
      return boxes.map((box) => box.height);
    };
    const laptop = await heightsAt(1280, 720);
    for (const [index, height] of (await heightsAt(1920, 1080)).entries())
      expect(height / laptop[index]).toBeGreaterThan(1.25);
    await page.setViewportSize(PHONE.viewport);
    const [picture, link] = [await boxOf(".picture"), await boxOf(".records-link")];
    expect(link.y).toBeGreaterThanOrEqual(picture.y + picture.height);
  });

  test("where less motion is asked for, the home page stands still", async () => {
    const page = await open(server.url, { reducedMotion: "reduce" });
    await page.locator(".backdrop canvas").waitFor();
    const frames = (count) =>
      page.evaluate(async (left) => {
        for (let i = 0; i < left; i++) await new Promise(requestAnimationFrame);
      }, count);
    await frames(10);
    const first = await backdropOf(page);
    await frames(45);
    expect((await backdropOf(page)) === first).toBe(true);
  });

  test("the QR code is of the play link, and a spectator's of the watch link", async () => {
    const room = await openRoom(server.url);
    for (const url of [room.playUrl, room.watchUrl]) {
      const page = await open(url);
      if (url === room.watchUrl) await press(page, "Menu");
      const path = await page.getByRole("img", { name: "QR code" }).locator("path").getAttribute("d");
      const { data } = encode(url, { border: 3 });
      expect(data.map((row, y) => row.map((_, x) => path.includes(`M${x} ${y}h`)))).toEqual(data);
    }
  });

  test("the menu pauses a round played alone until it is closed, and gives way to a teammate's retry", async () => {
    const room = await openRoom(server.url, { level: "yard" });
    const page = await open(room.playUrl);
    await startRound(page, room);
    await isInPlay(page);
    for (const phase of ["paused", "playing"]) {
      await page.keyboard.press("Escape");
      await expect.poll(room.report).toMatchObject({ phase });
    }
    const friend = await open(room.playUrl);
    await press(friend, "Menu");
    await press(friend, "Settings");
    await press(page, "Pause");
    await press(page, "Retry");
    await expect.poll(() => friend.locator("dialog").count()).toBe(0);
  });

  test("wins, volume and mute are remembered", async () => {
    const room = await openRoom(server.url, { level: "fragile" });
    const page = await open(room.playUrl);
    await press(page, "Settings");
    await page.getByRole("slider", { name: "Music" }).fill("20");
    await page.keyboard.press("Escape");
    await press(page, "Mute");
    await startRound(page, room);
    await isInPlay(page);
    await page.keyboard.down("ArrowRight");
    await sees(page, "Cave cleared!");
    await page.keyboard.up("ArrowRight");
    const { score } = await room.report();

    const latecomer = await open(room.playUrl);
    await sees(latecomer, "Cave cleared!");
    expect(await latecomer.evaluate(() => localStorage.getItem("cavemates.progress"))).toBeNull();

    await page.goto(`${server.url}/practice`);
    await pickCave(page, "Fragile");
    await sees(page, `Cleared, best ${score}`);
    await press(page, "Pick a cave");
    await sees(page, /^1 of \d+ cleared/);
    await page.getByLabel("Not yet cleared").check();
    expect(await page.getByRole("button", { name: /^Fragile/ }).count()).toBe(0);
    await page.keyboard.press("Escape");
    await press(page, "Settings");
    expect(await page.getByRole("slider", { name: "Music" }).inputValue()).toBe("20");
    expect(await page.getByRole("checkbox", { name: "Mute" }).isChecked()).toBe(true);
  });

  test("of a thousand caves the picker makes a page of cards, fetches only those in sight, and finds any", async () => {
    const caves = Array.from({ length: 1000 }, (_, index) => {
      return `[cave]\nName=Grotte n°${index} ${index === 987 ? "Éclair" : ""}\nSize=5 3\n[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n[/cave]`;
    });
    const folder = scratchFolder({ "many.bd": `[BDCFF]\n[game]\nName=Many\n${caves.join("\n")}\n[/game]\n[/BDCFF]\n` });
    const large = await host(["--levels", folder]);
    onTestFinished(() => large.stop());
    const room = await openRoom(large.url);
    const fetched = [];
    const prepare = (page) =>
      page.on("request", (request) => /levels\/many/.test(request.url()) && fetched.push(request));
    const page = await open(room.playUrl, { prepare });
    await press(page, "Pick a cave");
    await sees(page, /^0 of 10\d\d cleared/);
    const cards = page.locator(".level-card");
    expect(await cards.count()).toBe(36);
    await page.getByRole("button", { name: /^Show more/ }).click();
    await expect.poll(() => cards.count()).toBe(72);

    await page.getByRole("searchbox").fill(" eclair  MANY");
    await expect.poll(() => cards.locator("bdi").allTextContents()).toEqual(["Grotte n°987 Éclair"]);
    await expect.poll(() => isPainted(cards.locator("canvas"), 100, 55)).toBe(true);
    expect(fetched.length).toBeLessThan(36);
    await cards.click();
    await expect.poll(room.report).toMatchObject({ level: "many/987" });
  });

  test("a Chinese browser gets Chinese, and names in any script stay whole; the language can be changed", async () => {
    const room = await openRoom(server.url);
    const page = await open(room.playUrl, { locale: "zh-CN" });
    await page.getByRole("heading", { name: "第一缕光" }).waitFor();
    expect(await page.locator("html").getAttribute("lang")).toBe("zh-Hans");
    const words = await page.locator("main").innerText();
    expect(words.replace(room.code, "")).not.toMatch(/[a-z]{2}/i);

    const name = "مريم 👩‍🚀 नमस्ते";
    await page.getByLabel("你的名字").fill(name);
    await sees(await open(room.playUrl), `Waiting for \u2068${name}\u2069 to start…`);
    await press(page, "设置");
    await page.getByLabel("语言").selectOption("English");
    await page.getByRole("heading", { name: "Settings" }).waitFor();
    await press(page, "Close");
    await sees(page, "First light");
  });
});
