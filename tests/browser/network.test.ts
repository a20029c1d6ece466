// Real pages on a bad network. How soon things happen is tested in virtual time, in tests/net.

import { describe, expect, test } from "vitest";
import { play } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { openRoom } from "../support/http.ts";
import { proxyTo } from "../support/proxy.ts";
import { someSteps } from "../support/waiting.ts";
import {
  findColour,
  isInPlay,
  pickCave,
  press,
  sees,
  setHidden,
  startRound,
  tap,
  useBrowser,
  walk,
} from "./browser.ts";

const FIRST_DIGGERS_COLOUR = [0xff, 0xc2, 0x33];

describe.skipIf(!chromiumPath)("in Chromium, through a proxy", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);

  async function join({ roundTripMs = 120, query = "", ...options } = {}) {
    const room = await openRoom(server.url, { level: "lanes" });
    const proxy = await proxyTo(server.url, { roundTripMs });
    const page = await open(`${proxy.url}/r/${room.code}${query}`, options);
    await sees(page, "Invite friends");
    return { room, proxy, page };
  }

  /** With a teammate on a good line, who keeps the round going. */
  async function playTogether(options) {
    const { room, proxy, page } = await join(options);
    const teammate = await play(room);
    await startRound(page, room);
    await isInPlay(page);
    await walk(page, room, 0, "rr");
    const [me] = (await room.report()).players;
    return { room, proxy, page, teammate, me };
  }

  const playersIn = async (room) => (await room.report()).players;

  test("four quick taps are four moves in order, and the overlay shows the round trip", async () => {
    const { room, page, me } = await playTogether({ roundTripMs: 250, query: "?debug" });
    for (const key of ["ArrowRight", "ArrowDown", "ArrowRight", "ArrowUp"]) await tap(page, key);
    await expect.poll(() => playersIn(room)).toMatchObject([{ x: me.x + 2, y: me.y }, {}]);
    await someSteps(room);
    expect((await room.report()).grid.slice(1, 3).map((row) => row.slice(4, 7))).toEqual([" P.", "  ."]);

    const figures = () => page.locator(".debug").innerText();
    await expect.poll(figures).toMatch(/Tick\s+\d+.*Round trip.*Lead\s+\d.*Corrections\s+\d.*Bytes\s+\d.*Frame\s+\d/s);
    expect(Number(/Round trip\s+(\d+)/.exec(await figures())[1])).toBeGreaterThanOrEqual(245);
    await page.keyboard.press("F3");
    await page.locator(".debug").waitFor({ state: "detached" });
  });

  test("a move shows with no word from the server, and one that never arrived is taken back", async () => {
    const { room, proxy, page, me } = await playTogether();
    await someSteps(room);
    const drawnAt = async () => (await findColour(page, FIRST_DIGGERS_COLOUR)).x;
    const before = await drawnAt();
    proxy.swallow();
    await tap(page, "ArrowRight");
    await expect.poll(drawnAt).toBeGreaterThan(before + 30);
    proxy.mend();
    await expect.poll(drawnAt).toBeLessThan(before + 10);
    expect(await playersIn(room)).toMatchObject([{ x: me.x }, {}]);
  });

  test.each(["cut", "swallow"])(
    "after a %s the seat is held and shielded, and no stale key is played",
    async (fail) => {
      const { room, proxy, page, teammate, me } = await playTogether();
      proxy[fail]();
      await sees(page, "Reconnecting…");
      await tap(page, "ArrowDown");
      await expect.poll(() => teammate.lobby.players[0].isAway).toBe(true);

      proxy.mend();
      await expect.poll(() => playersIn(room)).toMatchObject([me, {}]);
      await page.getByText("Reconnecting…").waitFor({ state: "detached" });
      await someSteps(room);
      await walk(page, room, 0, "r");
      expect(await playersIn(room)).toMatchObject([{ name: me.name, x: me.x + 1, y: me.y }, {}]);
    },
  );

  test("a drop in a room's first seconds is mended too", async () => {
    const { room, proxy, page } = await join();
    proxy.swallow();
    await sees(page, "Reconnecting…");
    proxy.mend();
    await page.getByText("Reconnecting…").waitFor({ state: "detached" });
    await sees(page, "leader");
    await startRound(page, room);
    expect(await playersIn(room)).toHaveLength(1);
  });

  test("a drop is mended although downloads that it cut hold all of the browser's connections", async () => {
    const { proxy, page } = await join();
    proxy.swallow();
    await page.evaluate(() => {
      for (let download = 0; download < 12; download++) fetch(`/healthz?${download}`).catch(() => {});
    });
    await sees(page, "Reconnecting…");
    proxy.mend();
    await page.getByText("Reconnecting…").waitFor({ state: "detached" });
    await sees(page, "leader");
  });

  test("a reload gets the same seat while the old socket still looks alive", async () => {
    const { room, proxy, page, me } = await playTogether();
    proxy.swallowSockets();
    await page.reload();
    await isInPlay(page);
    await walk(page, room, 0, "r");
    expect(await playersIn(room)).toMatchObject([{ name: me.name, x: me.x + 1, connected: true }, {}]);
  });

  test("a second tab is a second player, even one that starts with a copy of the first one's storage", async () => {
    const { room, page } = await join();
    await (await page.context().newPage()).goto(page.url());
    await page.evaluate(() => void window.open(location.href));
    await expect.poll(() => playersIn(room)).toMatchObject(Array(3).fill({ connected: true }));
  });

  test("closing the tab and opening the link again gets the same seat", async () => {
    const { room, page, me } = await playTogether();
    const [url, context] = [page.url(), page.context()];
    await page.close({ runBeforeUnload: true });
    await expect.poll(() => playersIn(room)).toMatchObject([{ connected: false }, {}]);
    await (await context.newPage()).goto(url);
    await expect.poll(() => playersIn(room)).toMatchObject([me, {}]);
  });

  test("a hidden tab is away, which pauses a round played alone, and is live again when it is shown", async () => {
    const { room, page } = await join();
    await startRound(page, room);
    await setHidden(page, true);
    await expect.poll(room.report).toMatchObject({ phase: "paused", players: [{ away: true }] });
    await setHidden(page, false);
    await expect.poll(room.report).toMatchObject({ phase: "playing", players: [{ away: false }] });
    await walk(page, room, 0, "r");
  });

  test("a player whose seat was given up is told so, and gets another", async () => {
    const { room, proxy, page } = await playTogether();
    proxy.cut();
    await sees(page, "Reconnecting…");
    // As two minutes would: whoever has the token can say goodbye for the seat.
    const token = await page.evaluate(() => sessionStorage.getItem("cavemates.token"));
    await (await play(room, { token })).leave();
    proxy.mend();
    await sees(page, "You are back, in a new seat");
  });

  test("leaving frees the seat at once", async () => {
    const { room, page } = await join();
    await page.getByRole("link", { name: "Leave the room" }).click();
    await sees(page, "Live rooms");
    await expect.poll(() => playersIn(room)).toEqual([]);
  });

  test("practice needs no network, and can be paused and played a step at a time", async () => {
    const { proxy, page } = await join();
    // Practice is fetched just after the room is shown, and then the other two games.
    await page.waitForFunction(
      () => performance.getEntriesByType("resource").filter(({ name }) => /kit-.*js$/.test(name)).length === 3,
    );
    proxy.cut();
    await page.getByRole("link", { name: "Practice" }).click();
    await pickCave(page, "First light");
    await press(page, "Start");
    await press(page, "Pause");
    await page.keyboard.press("F3");
    const tick = async () => Number(/Tick\s+(\d+)/.exec(await page.locator(".debug").innerText())[1]);
    await sees(page, "Paused");
    const step = Math.floor((await tick()) / 4);

    await press(page, "Step");
    await expect.poll(tick).toBe(4 * (step + 1));
    for (let i = 0; i < 5; i++) await tap(page, "ArrowRight");
    await sees(page, "1 / 6");
    await expect.poll(tick).toBe(4 * (step + 6));
    await page.keyboard.press("KeyP");
    await expect.poll(tick).toBeGreaterThan(4 * (step + 8));
  });

  test("practice offers the host's caves too", async () => {
    const page = await open(`${server.url}/practice`);
    await pickCave(page, "Fragile");
    await press(page, "Start");
    await isInPlay(page);
    await page.keyboard.down("ArrowRight");
    await sees(page, "Cave cleared!");
    expect(page.complaints).toEqual([]);
  });
});
