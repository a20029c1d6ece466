import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { expectAccessible } from "./accessible.ts";
import { PHONE, press, sees, useBrowser } from "./browser.ts";
import { cellFinder, drag, mapOf, openLevel, paint, paste, rowsOf, stepThrough, storedDraft } from "./easel.ts";

const YARD = "# name=Yard\n#######\n#P....#\n#.....#\n#....X#\n#######\n";
// biome-ignore format: a picture
const DOORMAN = ["# name=Doorman players=2",
                 "#########",
                 "#P.#2J.DX",
                 "##i######",
                 "#########", ""].join("\n");

/** How many of the picture's pixels are the red of an error. Reads a copy, as `isPainted` does. */
function redPixels(page) {
  return mapOf(page).evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xff303bff).length;
  });
}

const pictureOf = (page) =>
  mapOf(page).evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });

describe.skipIf(!chromiumPath)("the editor", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);

  async function editorOn(text, options = { viewport: { width: 1200, height: 640 } }) {
    const page = await open(`${server.url}/edit`, options);
    await openLevel(page, text);
    return page;
  }

  test("by keys alone: paints, draws a line, moves a selection, and shows a problem on its cell", async () => {
    const page = await editorOn(YARD);
    const type = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
    };
    await type("Up Space . l Down Space Left Left Space");
    expect(await rowsOf(page)).toEqual(["#######", "#P.O..#", "#DDD..#", "#....X#", "#######"]);
    await type("m Space Right Space Down Escape Control+z Control+y");
    expect(await rowsOf(page)).toEqual(["#######", "#P.O..#", "#..D..#", "#DD..X#", "#######"]);
    expect(await redPixels(page)).toBe(0);
    // Only what changed has been drawn again, and that looks as if all of it had been.
    const patched = await pictureOf(page);
    await type("+");
    await expect.poll(() => pictureOf(page)).not.toBe(patched);
    await type("0");
    await expect.poll(async () => (await pictureOf(page)) === patched).toBe(true);
    await type("Down Delete");
    await sees(page, "The border is open.");
    await expect.poll(() => redPixels(page)).toBeGreaterThan(100);
    await type("t");
    await page.getByRole("dialog", { name: "Put this right first" }).waitFor();
    await type("Escape");
    await page.getByRole("button", { name: /^Problems/ }).click();
    await expectAccessible(page, "the editor with a problem");
    expect(page.complaints).toEqual([]);
  });

  test("the picture, the text and the settings follow each other, as does a second tab, and it downloads", async () => {
    const page = await editorOn(YARD);
    const second = await page.context().newPage();
    await second.goto(page.url());
    await page.getByLabel("Diamonds needed").fill("3");
    await sees(page, "Diamonds needed: 3. Within reach: 0.");
    await expectAccessible(page, "the settings");
    await press(page, "Text");
    const text = page.getByRole("textbox", { name: "The level’s text" });
    await text.fill((await text.inputValue()).replace("#.....#", "#.DD..#").replace("Yard", "Garden"));
    await paint(page, "Diamond", [4, 2]);
    const expected = "# name=Garden diamonds=3\n#######\n#P....#\n#.DDD.#\n#....X#\n#######\n";
    await expect.poll(() => text.inputValue()).toBe(expected);
    await second.getByRole("heading", { name: "Garden" }).waitFor();

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    expect(download.suggestedFilename()).toMatch(/^garden\.txt$/i);
    expect(readFileSync(await download.path(), "utf8")).toBe(expected);

    await press(second, "Drafts");
    await press(second, "Delete Garden");
    await sees(page, "Another tab has taken this draft");
    await second.keyboard.press("Escape");
    await press(second, "Drafts");
    await press(second, "Bring back “Garden”");
    await sees(page, "Saved in this browser");
  });

  test("starts from a level of the server, which it will credit, and resizes it", async () => {
    const page = await open(`${server.url}/edit?from=zero-quota`);
    await press(page, "Resize the map");
    await page.getByLabel("Width").fill("7");
    await page.getByLabel("The part that stays").selectOption("Right");
    await press(page, "Resize");
    await press(page, "Mirror left to right");
    expect(await storedDraft(page)).toMatchObject({
      rows: ["#######", "X.P...#", "#######"],
      lineage: { remixOf: "zero-quota" },
    });
  });

  test("opens a set from a file and a grid from a drop, and takes cells from the clipboard", async () => {
    const page = await editorOn(YARD);
    await drag(page, [2, 2], [2, 2]);
    await paste(page, "DB\r\nBD\r\n");
    expect((await rowsOf(page)).slice(2, 4)).toEqual(["#.DB..#", "#.BD.X#"]);
    const address = page.url();
    for (const key of ["Control+a", "Control+c", "Escape", "x", "Control+v"]) await page.keyboard.press(key);
    expect([(await rowsOf(page))[1], page.url()]).toEqual(["#P....#", address]);

    await press(page, "New draft");
    await page.locator("input[type=file]").setInputFiles("tests/fixtures/sets/sampler.bd");
    const choices = page.getByRole("dialog", { name: /Which of its/ });
    await expectAccessible(page, "choosing a level of a set");
    await choices.getByRole("listitem").first().getByRole("button").first().click();
    await expect.poll(async () => (await rowsOf(page))[1]).not.toBe("#P....#");

    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["[[0,0,0,0,0],[0,3,2,2,0],[0,0,0,0,0]]"], "Tiny.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    await page.getByRole("heading", { name: "Tiny" }).waitFor();
    await page.getByRole("radio", { name: "Big coin" }).waitFor();
    expect(await rowsOf(page)).toEqual(["#####", "#P..#", "#####"]);
  });

  test("a team cave is linked, and won one digger at a time, with a step taken back", async () => {
    const page = await editorOn(DOORMAN);
    await press(page, "Link plates to doors");
    await drag(page, [2, 2], [5, 1]);
    expect((await rowsOf(page))[1]).toBe("#P.#2I.DX");

    await page.keyboard.press("t");
    await stepThrough(page, "r");
    await expectAccessible(page, "a test");
    await press(page, "Start again as player 2");
    await press(page, "Pause");
    // The first digger's recording began with a wait, of however long it took to pause.
    const diamonds = () => page.locator(".stats").innerText();
    await expect.poll(() => page.keyboard.press("ArrowRight").then(diamonds), { interval: 120 }).toContain("1 / 1");
    await press(page, "Rewind");
    await expect.poll(diamonds).toContain("0 / 1");
    const news = () => page.locator(".trial-news").innerText();
    await expect.poll(() => page.keyboard.press("ArrowRight").then(news)).toContain("can now be published");
    await press(page, "Publish");
    await sees(page, "The server will check that win.");
  });

  test("a search shows its progress and is cancelled; another finds a win, and plays it", async () => {
    const page = await editorOn("########\n#P..W.DX\n########\n");
    await press(page, "Find a solution");
    await page.getByRole("progressbar").waitFor();
    await sees(page, /At best 0 of 1 diamonds/);
    const searching = page.workers().length;
    await press(page, "Cancel");
    await expect.poll(() => page.workers().length).toBe(searching - 1);

    await paint(page, "Dirt", [4, 1]);
    await press(page, "Find a solution");
    await press(page, "Watch it");
    await sees(page, "Cleared!");
  });

  test("on a phone, in Chinese: a finger paints, and two zoom without painting", async () => {
    const page = await editorOn(YARD, { ...PHONE, locale: "zh-CN" });
    const middleOf = await cellFinder(page);
    await page.getByRole("radio", { name: "钻石", exact: true }).tap();
    await page.touchscreen.tap(...middleOf(2, 2));
    const painted = await rowsOf(page);
    expect(painted[2]).toBe("#.D...#");

    const devTools = await page.context().newCDPSession(page);
    const touch = (type, ...cells) =>
      devTools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: cells.map((cell, id) => ({ id, x: middleOf(cell, 2)[0], y: middleOf(cell, 2)[1] })),
      });
    await touch("touchStart", 2.5);
    await touch("touchStart", 2.5, 3.5);
    await touch("touchMove", 1, 5);
    await touch("touchEnd");
    expect(await rowsOf(page)).toEqual(painted);
    // What was the border is now nearer the middle of the map.
    await page.touchscreen.tap(...middleOf(6, 2));
    expect((await rowsOf(page))[2]).toMatch(/^#\.D\.(D\.|\.D)#$/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await expectAccessible(page, "the editor on a phone");
  });
});
