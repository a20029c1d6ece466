import { describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { isInPlay, press, sees, useBrowser } from "./browser.ts";

const corridor = (settings) => `# diamonds=1 ${settings}\n#####\n#PD.X\n#####\n`;
const LEVELS = {
  "one.txt": corridor('name="Stroll" chapter="Trials" par=60'),
  "two.txt": corridor('name="Duet" chapter="Trials" par=60 players=2-8'),
};

async function serve() {
  const server = await host(["--levels", scratchFolder(LEVELS)]);
  onTestFinished(() => server.stop());
  return server;
}

async function walkOut(page) {
  await press(page, "Start");
  await isInPlay(page);
  await page.keyboard.down("ArrowRight");
  await sees(page, "Cave cleared!");
  await page.keyboard.up("ArrowRight");
}

describe.skipIf(!chromiumPath)("the picker", () => {
  const open = useBrowser();

  test("shows the stars of a win and the team that a cave needs, and picks the daily cave", async () => {
    const room = await openRoom((await serve()).url, { level: "one" });
    const page = await open(`${room.url}/r/${room.code}`);
    await walkOut(page);
    expect(await page.getByRole("img", { name: "Star earned" }).count()).toBe(3);
    await sees(page, /^0:\d\d, par 1:00$/);

    await press(page, "Pick a cave");
    await page.getByRole("button", { name: /^Stroll 3 of 3 stars Par 1:00/ }).waitFor();
    await page.getByRole("button", { name: /^Duet.*Needs 2 or more You are 1 digger short/ }).waitFor();
    await page.getByRole("img", { name: "3 of 6 stars" }).waitFor();
    await page.getByRole("button", { name: /^Daily cave/ }).click();
    await expect.poll(room.report).toMatchObject({ level: expect.stringMatching(/^daily\//) });
  });

  test("in practice an endless cave is waited for, may be refused, and leads on to another", async () => {
    const page = await open(`${(await serve()).url}/practice`);
    const orders = [];
    await page.route("**/api/levels/endless/**", (route) => orders.push(route));
    const nextOrder = async () => {
      await sees(page, "Making a cave");
      await expect.poll(() => orders.length).toBe(1);
      return orders.pop();
    };
    await press(page, "Pick a cave");
    await press(page, "Easy");
    await (await nextOrder()).fulfill({ status: 503, json: { error: "Busy." } });
    await sees(page, "could not make a cave");

    // One that is quickly won stands in for the first cave. The second is the server's own.
    await press(page, "Easy");
    await (await nextOrder()).fulfill({ json: { id: "endless/2/1/5", name: "", text: LEVELS["one.txt"] } });
    await page.getByRole("heading", { name: "Stroll", level: 1 }).waitFor();
    await walkOut(page);
    await page.keyboard.press("Space");
    const order = await nextOrder();
    expect(order.request().url()).toMatch(/endless\/2\/1$/);
    const [answer] = await Promise.all([page.waitForResponse("**/endless/2/1"), order.continue()]);
    await isInPlay(page);
    expect(await page.title()).toContain((await answer.json()).name);
  });
});
