import { describe, expect, onTestFinished, test } from "vitest";
import { newCave, submissionOf } from "../caves/submissions.ts";
import { ask } from "../guard/caller.ts";
import { newSqlite } from "../store/databases.ts";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { getJson, openRoom, postJson } from "../support/http.ts";
import { proxyTo } from "../support/proxy.ts";
import { expectAccessible } from "./accessible.ts";
import { PHONE, press, roomOf, sees, startRound, useBrowser, walk } from "./browser.ts";
import { mapOf, openLevel, paint, rowsOf, stepThrough } from "./easel.ts";

const TITLE = "<img src=x> & Co";
const TOKEN = "correct-horse-battery";

async function serve(...flags) {
  const server = await host(["--levels", FIXTURE_LEVELS, ...flags]);
  onTestFinished(() => server.stop());
  return server;
}

const follow = (page, name) => page.getByRole("link", { name }).click();

/** Gives its link. */
async function publish(page, title) {
  await press(page, "Publish");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Title").fill(title);
  await dialog.getByRole("button", { name: "Publish" }).click();
  return dialog.getByRole("textbox", { name: "Link" }).inputValue();
}

describe.skipIf(!chromiumPath)("a player's own cave", () => {
  const open = useBrowser();

  test("is drawn, undone, redone, reloaded, won and published, and two others play it after a restart", async () => {
    const { flags } = newSqlite();
    const server = await serve(...flags);
    const author = await open(server.url);
    await follow(author, "Make a cave");
    await mapOf(author).waitFor();
    await paint(author, "Diamond", [2, 1], [3, 1]);
    await paint(author, "Brick wall", [1, 3], [6, 3], "Line");
    await paint(author, "Exit", [4, 1], undefined, "Pencil");
    const drawn = await rowsOf(author);
    expect([drawn[1].slice(0, 8), drawn[3].slice(0, 8)]).toEqual(["#PDDX...", "#BBBBBB."]);

    await press(author, "Undo");
    await press(author, "Undo");
    expect((await rowsOf(author)).join("")).not.toContain("B");
    await press(author, "Redo");
    await press(author, "Redo");
    await author.reload();
    await mapOf(author).waitFor();
    expect(await rowsOf(author)).toEqual(drawn);

    await press(author, "Publish");
    await sees(author, "Win it once first");
    await author.keyboard.press("Escape");
    await author.keyboard.press("t");
    await stepThrough(author, "rrr");
    await sees(author, "Cleared!");
    await author.keyboard.press("t");
    const link = await publish(author, TITLE);
    await expectAccessible(author, "published");
    expect(author.complaints).toEqual([]);
    await author.close();

    await server.stop();
    await serve(...flags, "--port", new URL(link).port);
    const first = await open(link);
    await first.getByRole("heading", { name: TITLE }).waitFor();
    await sees(first, "Not played yet");
    await expectAccessible(first, "a cave's page");
    await press(first, "Play");
    const room = await roomOf(first);
    const second = await open(room.playUrl);
    await second.getByRole("heading", { name: TITLE }).waitFor();
    await startRound(first, room);
    expect((await room.report()).grid[3]).toBe(drawn[3]);
    await walk(first, room, 0, "rrr");
    // The second starts below the first.
    await walk(second, room, 1, "urrr");
    await expect.poll(room.report).toMatchObject({ phase: "ended", outcome: "won" });

    // No cave follows it, and the result must still have a main button.
    await first.locator(".card .primary").getByText("Retry").waitFor();

    await expect.poll(() => getJson(link.replace("/c/", "/api/caves/"))).toMatchObject({ plays: 1, clears: 1 });
    await second.goto(link);
    await sees(second, "100% cleared, of 1 play");
    await second
      .getByRole("link", { name: /replay/i })
      .and(second.locator("table a"))
      .waitFor();
    expect([...first.complaints, ...second.complaints]).toEqual([]);
  });

  test("under a sub-path, is remixed with credit, given a version and unlisted, and then removed by the host", async () => {
    const server = await serve("--admin-token", TOKEN);
    const { url } = await proxyTo(server.url, { prefix: "/caves" });
    const level = '# name="Original" author=Maker\n#####\n#PD.X\n#####\n';
    const { id } = (await postJson(`${server.url}/api/caves`, submissionOf(level))).body;
    const page = await open(`${url}/gallery`, PHONE);
    await sees(page, "by \u2068Maker");
    await expectAccessible(page, "the gallery");
    await follow(page, /Original/);
    await follow(page, "Remix");
    await press(page, "Find a solution");
    await press(page, "OK");
    await publish(page, "Remix");
    await follow(page, "Open its page");
    expect(await page.getByRole("link", { name: "Original" }).getAttribute("href")).toBe(`${url}/c/${id}`);

    await follow(page, "Edit as a new version");
    await publish(page, "Second thoughts");
    await follow(page, "Open its page");
    await sees(page, "Version 2");
    await sees(page, "A remix of");
    await press(page, "Unlist");
    await sees(page, "It is not in the gallery.");
    expect((await getJson(`${server.url}/api/caves`)).caves).toMatchObject([{ id }]);

    await page.goto(`${url}/admin`);
    await page.getByLabel("Admin token").fill(TOKEN);
    await page.keyboard.press("Enter");
    await press(page, "Caves");
    await sees(page, "Unlisted");
    await expectAccessible(page, "the admin's caves");
    await press(page, "Remove cave: Original");
    await press(page, "Remove the cave");
    await sees(page, "The cave is removed.");
    await page.goto(`${url}/c/${id}`);
    await sees(page, "The host of this server has removed this level.");
  });

  test("is picked from the gallery in a lobby, by its team's size, and the leader is told if it has just been removed", async () => {
    const server = await serve("--admin-token", TOKEN);
    await postJson(
      `${server.url}/api/caves`,
      submissionOf(`# name=Duet players=2\n#####\n#PD.X\n#2###\n#####\n`, {}, ["rrr", ""]),
    );
    const solo = (await postJson(`${server.url}/api/caves`, submissionOf(newCave("players=1")))).body;
    const page = await open((await openRoom(server.url)).playUrl);
    await press(page, "Pick a cave");
    await press(page, "Made by players");
    const cards = page.locator(".level-card");
    await expect.poll(() => cards.count()).toBe(2);
    await page.getByLabel("Team size").selectOption("2");
    await expect.poll(() => cards.count()).toBe(1);
    await cards.click();
    await page.getByRole("heading", { name: "Duet", level: 1 }).waitFor();

    await press(page, "Pick a cave");
    await expect.poll(() => cards.count()).toBe(2);
    const headers = { Authorization: `Bearer ${TOKEN}` };
    await ask(server, "/api/admin/remove-cave", { headers, body: { id: solo.id } });
    await cards.first().click();
    await sees(page, "That level cannot be had");
  });

  test("is played with friends as a draft, and that win lets it be published", async () => {
    const server = await serve();
    const page = await open(`${server.url}/edit`);
    await openLevel(page, newCave());
    await press(page, "Play with friends");
    await sees(page, "Draft, not ranked");
    const room = await roomOf(page);
    await startRound(page, room);
    await walk(page, room, 0, "rrr");
    await sees(page, "Not ranked: this is a draft.");
    await follow(page, "Back to the editor");
    expect(await publish(page, "Tried")).toMatch(/\/c\/\w{10}$/);
  });

  test("says, once its draft's room is lost, that another will not have the draft, and leads back to it", async () => {
    const server = await serve();
    const page = await open(`${server.url}/edit`);
    await openLevel(page, newCave());
    const rows = await rowsOf(page);
    await press(page, "Play with friends");
    await sees(page, "Draft, not ranked");
    await server.stop();
    await sees(page, "The draft went with the old room");
    await follow(page, "Back to the editor");
    await mapOf(page).waitFor();
    expect(await rowsOf(page)).toEqual(rows);
  });

  test("that is a maze has its records under Maze, and the gallery offers only a maze's teams", async () => {
    const { url } = await serve();
    const maze = submissionOf("# game=maze ghosts=0\n#####\n#P..#\n#####\n", {}, ["r.."]);
    const { id } = (await postJson(`${url}/api/caves`, maze)).body;
    const page = await open(`${url}/records?level=${id}`);
    await page.getByRole("button", { name: "Maze", pressed: true }).waitFor();
    await page.goto(`${url}/gallery?game=maze`);
    await expect.poll(() => page.getByLabel("Team size").locator("option").last().textContent()).toBe("Team of 4");
  });
});
