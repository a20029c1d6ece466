// What a page makes of the server's refusals and close codes. They are staged: tests/guard provokes the real ones.

import { describe, expect, test } from "vitest";
import { BANNED, CLOSED_BY_ADMIN, FLOODED } from "#shared/net/protocol.ts";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom } from "../support/http.ts";
import { press, sees, startRound, useBrowser, walk } from "./browser.ts";

const refuse = (route, status, reason, seconds) =>
  route.fulfill({ status, json: { error: "No.", reason }, headers: seconds ? { "Retry-After": `${seconds}` } : {} });

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);

  /** A player whose socket the test can close. */
  async function enterYard() {
    const room = await openRoom(server.url, { level: "yard" });
    const prepare = (page) =>
      page.addInitScript(() => {
        window.WebSocket = class extends WebSocket {
          constructor(url) {
            window.socket = super(url);
          }
        };
      });
    const page = await open(room.playUrl, { prepare });
    await sees(page, "Invite friends");
    const close = (code) => page.evaluate((init) => socket.dispatchEvent(new CloseEvent("close", init)), { code });
    return { room, page, close };
  }

  test("the home page and a link say why the server refuses", async () => {
    let refusal;
    const page = await open(server.url);
    await page.route(/api\/(rooms|quick-play|play)$/, (route) => refuse(route, ...refusal));
    for (const [button, words, ...answer] of [
      ["Dig now", "The server is too busy. Try again", 503, "busy"],
      ["Play with friends", "Your network has opened too many rooms. Join one", 429, "tooManyRooms"],
      ["Quick play", "The server is stopping or restarting.", 503, "closing"],
    ]) {
      refusal = answer;
      await press(page, button);
      await sees(page, words);
    }
    for (const [words, ...answer] of [
      ["You are banned from this server", 403, "banned"],
      ["Too many wrong codes", 429, "tooManyGuesses", 60],
      ["This page keeps trying", 429, "tooManyConnections", 60],
    ]) {
      refusal = answer;
      await page.goto(`${server.url}/r/ABCDEF`);
      await sees(page, words);
    }
  });

  test("a page that is asked for the password reloads, but only once", async () => {
    let loads = 0;
    const prepare = (page) => {
      page.on("request", (request) => request.isNavigationRequest() && loads++);
      return page.route("**/api/play", (route) => refuse(route, 401, "needsPassword"));
    };
    const page = await open(`${server.url}/r/ABCDEF`, { prepare });
    await expect.poll(() => loads).toBe(2);
    await sees(page, "This server asks for a password");
    expect(loads).toBe(2);
  });

  test("a player in mid-round pauses after a flood, waits as long as asked, outlasts a bare 503, and plays on", async () => {
    const { room, page, close } = await enterYard();
    await startRound(page, room);
    const askedAtMs = [];
    await page.route("**/api/play", (route) => {
      const count = askedAtMs.push(performance.now());
      if (performance.now() - askedAtMs[0] < 2000) return refuse(route, 429, "tooManyRequests", 2);
      return count < 6 ? refuse(route, 503) : route.continue();
    });
    const closedAtMs = performance.now();
    await close(FLOODED);
    await sees(page, "This page sent too much");
    await sees(page, "Too many requests came from your network");
    await page.locator(".trouble:empty").waitFor({ state: "attached" });
    await expect.poll(room.report).toMatchObject({ phase: "playing", players: [{ away: false }] });
    await walk(page, room, 0, "r");
    expect(askedAtMs[0] - closedAtMs).toBeGreaterThan(2900);
    // On a busy machine, another may set out before the first is answered.
    expect(askedAtMs.filter((ms) => ms - askedAtMs[0] < 2000).length).toBeLessThan(4);
  });

  test.each([
    ["The host has closed this room", CLOSED_BY_ADMIN],
    ["You are banned from this server", BANNED],
  ])("“%s” is the end, even after a reload", async (words, code) => {
    const { page, close } = await enterYard();
    await close(code);
    await sees(page, words);
    await page.route("**/api/play", (route) => refuse(route, 404));
    await page.reload();
    await sees(page, "This link is wrong or has expired");
  });
});
