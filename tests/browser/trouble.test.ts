import { describe, expect, onTestFinished, test } from "vitest";
import { SETTLING_MS, UNPLUGGED_MS } from "../../server/src/cluster/roll.ts";
import { play, reserve } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { getJson, openRoom } from "../support/http.ts";
import { proxyTo } from "../support/proxy.ts";
import { expectAccessible } from "./accessible.ts";
import { PHONE, press, sees, startRound, useBrowser, walk } from "./browser.ts";
import { plugIn } from "./gamepad.ts";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);
  const openYard = () => openRoom(server.url, { level: "yard" });

  /** On a server of its own, which the test may stop. */
  async function hostRoom() {
    const doomed = await host(["--levels", FIXTURE_LEVELS]);
    onTestFinished(() => doomed.stop("SIGKILL"));
    return { doomed, room: await openRoom(doomed.url, { level: "yard" }) };
  }

  test("a wrong link gets a page that says so, and a way home", async () => {
    await sees(await open(`${server.url}/watch/wrong`), "This link is wrong or has expired");
    await sees(await open(`${server.url}/no/such/page`), "There is no page here");
    const page = await open(`${server.url}/r/WRONG1`);
    await sees(page, "This link is wrong or has expired");
    await page.getByRole("link", { name: "Home" }).click();
    await sees(page, "Live rooms");
  });

  test("a full room offers watching", async () => {
    const room = await openYard();
    for (let i = 0; i < 8; i++) await play(room);
    const page = await open(room.playUrl);
    await page.getByRole("link", { name: "Watch instead" }).click();
    await sees(page, "You are watching");
  });

  test.each([
    ["is killed", "SIGKILL", "The server cannot be reached"],
    ["goes silent", "SIGSTOP", "Connection lost"],
  ])("when the server %s, the page says so", async (_, signal, words) => {
    const { doomed, room } = await hostRoom();
    const page = await open(room.playUrl);
    await sees(page, "Invite friends");
    doomed.signal(signal);
    await sees(page, words);
  });

  test("when a stopped server is back, the page says that it has restarted, or that there is a new version", async () => {
    const { doomed, room } = await hostRoom();
    const [page, outdated] = [await open(room.playUrl), await open(room.playUrl)];
    for (const each of [page, outdated]) await sees(each, "Invite friends");
    await outdated.route("**/api/play", (route) => route.continue({ postData: { protocol: 0, code: room.code } }));
    // Someone is on their way in, which must not keep the server answering for a room that it has closed.
    expect(await reserve(room, "play")).toMatchObject({ status: 200 });
    await doomed.stop();
    await sees(page, "The server has stopped or is restarting");
    const restarted = await host(["--port", new URL(doomed.url).port]);
    onTestFinished(() => restarted.stop());
    await Promise.all([sees(page, "The server has restarted"), sees(outdated, "There is a new version")]);
  });

  test("the players of a lost room meet in a new one, each with one press", async () => {
    const { doomed, room } = await hostRoom();
    const [laptop, phone] = [await open(room.playUrl), await open(room.playUrl, PHONE)];
    const spectator = await open(room.watchUrl);
    await press(laptop, "Add a player on this screen");
    const namesIn = ({ players }) => players.map(({ name }) => name).sort();
    await expect.poll(async () => namesIn(await room.report())).toHaveLength(3);
    const names = namesIn(await room.report());
    await sees(spectator, "You are watching");
    await doomed.stop();
    await press(phone, "Play on in a new room");
    await sees(phone, "The server cannot be reached");
    await expectAccessible(phone, "a lost room");

    const restarted = await host(["--port", new URL(doomed.url).port, "--levels", FIXTURE_LEVELS]);
    onTestFinished(() => restarted.stop());
    await sees(spectator, "Watch other games");
    await sees(laptop, "This room is gone");
    await sees(phone, "This room is gone");
    await expect.poll(() => phone.getByText("The server cannot be reached").count()).toBe(0);
    await phone.reload();
    await sees(phone, "This room is gone");
    // For up to so long, a cluster that has just restarted cannot tell that the room is gone.
    const times = (UNPLUGGED_MS + SETTLING_MS) / 1000;
    await laptop.route("**/api/reopen", (route) => route.fulfill({ status: 503, json: { error: "Wait." } }), { times });
    await laptop.keyboard.press("Space");
    await sees(laptop, "Invite friends");
    await laptop.getByRole("button", { name: "Remove the second player" }).waitFor();
    // A press in the page's first moment is taken for one that was meant for the round.
    const pad = await plugIn(phone);
    await expect.poll(() => pad.push("a").then(() => phone.getByText("Invite friends").count())).toBe(1);
    const rooms = async () => (await getJson(`${restarted.url}/api/rooms`)).map((each) => [each.level, namesIn(each)]);
    await expect.poll(rooms).toEqual([["yard", names]]);
  });

  test("the same build works under a proxy's sub-path, and finds its way back after a cut", async () => {
    const room = await openYard();
    const proxy = await proxyTo(server.url, { prefix: "/caves" });
    const page = await open(`${proxy.url}/r/${room.code}`);
    await startRound(page, room);
    await walk(page, room, 0, "rr");
    const [{ name }] = (await room.report()).players;

    proxy.cut();
    await expect.poll(room.report).toMatchObject({ phase: "paused" });
    proxy.mend();
    await expect.poll(room.report).toMatchObject({ phase: "playing", players: [{ name, x: 3 }] });
    await walk(page, room, 0, "r");
    await press(page, "Pause");
    await sees(page, "Paused");
  });

  test("a page of another version reloads itself, but only once", async () => {
    const room = await openYard();
    let loads = 0;
    const prepare = (page) => {
      page.on("request", (request) => request.isNavigationRequest() && loads++);
      return page.route("**/api/play", (route) => route.continue({ postData: { protocol: 0, code: room.code } }));
    };
    await sees(await open(room.playUrl, { prepare }), "Cavemates has been updated");
    expect(loads).toBe(2);
  });
});
