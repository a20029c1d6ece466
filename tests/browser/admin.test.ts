import { describe, expect, onTestFinished, test } from "vitest";
import { BANNED, CLOSED_BY_ADMIN } from "#shared/net/protocol.ts";
import { play, start } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { getJson, openRoom } from "../support/http.ts";
import { proxyTo } from "../support/proxy.ts";
import { expectAccessible } from "./accessible.ts";
import { PHONE, press, sees, useBrowser } from "./browser.ts";

const TOKEN = "correct-horse-battery";
const MARKUP = "<img src=x>";

describe.skipIf(!chromiumPath)("the admin page", () => {
  const open = useBrowser();

  test("on a phone and under a sub-path, an admin signs in and does all that an admin can", async () => {
    const server = await host(["--levels", FIXTURE_LEVELS, "--admin-token", TOKEN]);
    onTestFinished(() => server.stop());
    const proxy = await proxyTo(server.url, { prefix: "/caves" });
    const room = await openRoom(server.url, { level: "zero-quota" });
    const winner = await play(room, { name: MARKUP });
    await start(winner);
    winner.tap("rr");
    const hidden = await openRoom(server.url, { level: "pair", access: "hidden" });
    const loner = await play(hidden, { name: "Loner" });

    const page = await open(`${proxy.url}/admin`, { viewport: { width: 360, height: 700 }, reducedMotion: "reduce" });
    const type = async (label, typed) => {
      await page.getByRole("main").getByLabel(label, { exact: true }).fill(typed);
      await page.keyboard.press("Enter");
    };
    await type("Admin token", "a wrong 令牌");
    await sees(page, "That is not the admin token.");
    await expectAccessible(page, "signing in");
    await type("Admin token", TOKEN);
    await sees(page, "2 rooms");
    await page.reload();
    await sees(page, MARKUP);
    await expectAccessible(page, "rooms");
    expect(await page.evaluate(() => JSON.stringify([localStorage, location.href]))).not.toContain(TOKEN);

    await type("Find a room", hidden.code.toLowerCase());
    await sees(page, "1 room");
    expect(await page.getByRole("link", { name: "Watch room" }).getAttribute("href")).toBe(
      `${proxy.url}/watch/${hidden.id}`,
    );
    await page.getByRole("button", { name: "Close room" }).press("Enter");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect((await hidden.report()).id).toBe(hidden.id);
    await page.getByRole("button", { name: "Close room" }).press("Enter");
    await press(page, "Close the room");
    await sees(page, "No room matches.");
    await expect.poll(() => loner.closeCode).toBe(CLOSED_BY_ADMIN);

    await press(page, "Announce");
    await type("Announcement", "Pizza is here");
    await expect.poll(() => winner.lobby.announcement).toBe("Pizza is here");
    await press(page, "Withdraw");
    await sees(page, "Nothing is announced.");

    await expect.poll(() => winner.lobby.run.status).toBe("saved");
    await press(page, "Records");
    await page.getByLabel("Table").selectOption("zero-quota");
    await sees(page, "No. 1, alone");
    await expectAccessible(page, "records");
    await press(page, `Remove name: ${MARKUP}`);
    await press(page, "Remove the name");
    await page.getByRole("listitem").getByText("???").waitFor();
    await type("Replay link or id", `${proxy.url}/replay/${winner.lobby.run.id}?t=3`);
    await page.getByText("No. 1, alone").waitFor({ state: "detached" });
    await page.getByRole("button", { name: "Remove run" }).click();
    await press(page, "Remove the run");
    await sees(page, "No run has that link");
    expect(await getJson(`${server.url}/api/records?level=zero-quota`)).toEqual([]);

    const phone = await open((await openRoom(server.url, { level: "pair" })).playUrl, PHONE);
    await phone.getByLabel("Your name").fill(MARKUP);
    await sees(phone, "That name cannot be used here.");
    await phone.getByLabel("Your name").fill("Ann");
    await phone.getByText("That name cannot").waitFor({ state: "detached" });

    await press(page, "Rooms");
    await press(page, `Ban ${winner.lobby.players[0].name}`);
    await sees(page, "This is your own address.");
    await page.getByLabel("For how long").selectOption("For good");
    await expectAccessible(page, "a ban");
    await press(page, "Ban the address");
    await expect.poll(() => winner.closeCode).toBe(BANNED);
    await phone.goto(server.url);
    const { y, height } = await phone.getByText("You are banned").boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height * 0.8);
    await page.reload();
    await press(page, "Bans");
    await press(page, "Unban 127.0.0.1");
    await sees(page, "Nobody is banned.");

    await press(page, "Sign out");
    await page.getByLabel("Admin token").waitFor();
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(TOKEN);
    expect(page.complaints.filter((complaint) => !/status of 40[14]/.test(complaint))).toEqual([]);
  });
});
