// From opening a watch link to its picture. `npm run bench:watch`; docs/performance.md has the method.

import { onTestFinished, test } from "vitest";
import { GAMES } from "#shared/games/games.ts";
import { PHONE, useBrowser } from "../browser/browser.ts";
import { play, start } from "../room/visitor.ts";
import { host } from "../support/command.ts";
import { getJson, openRoom } from "../support/http.ts";
import { proxyTo } from "../support/proxy.ts";

const TRIES = 3;
const LINES = {
  loopback: { roundTripMs: 0 },
  "4G": { roundTripMs: 80, megabits: 9 },
  "slow 4G": { roundTripMs: 150, megabits: 1.6 },
};

const open = useBrowser();

/** Runs in the page. The time is taken once the first frame's work is done. */
function noteFirstPicture() {
  window.isLookedAt = true;
  const { prototype } = CanvasRenderingContext2D;
  const { drawImage } = prototype;
  window.firstPictureMs = new Promise((resolve) => {
    prototype.drawImage = function (...values) {
      if (this.canvas.closest(".picture")) {
        prototype.drawImage = drawImage;
        queueMicrotask(() => resolve(performance.now()));
      }
      drawImage.apply(this, values);
    };
  });
}

/** With an empty cache. The proxy makes the round trips, since Chromium's own throttle spares a socket's. */
async function pictureMs(server, room, { roundTripMs, megabits }) {
  const proxy = await proxyTo(server.url, { roundTripMs });
  const prepare = async (page) => {
    await page.addInitScript(noteFirstPicture);
    if (!megabits) return;
    const bytesPerSecond = (megabits * 1e6) / 8;
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: bytesPerSecond,
      uploadThroughput: bytesPerSecond / 2,
    });
  };
  const page = await open(`${proxy.url}/watch/${room.id}`, { ...PHONE, prepare });
  const ms = await page.evaluate(() => window.firstPictureMs);
  await page.close();
  return ms;
}

test("from a watch link to its first picture, in ms", async () => {
  const server = await host();
  onTestFinished(() => server.stop());
  const levels = await getJson(`${server.url}/api/levels`);
  const rows = {};
  async function measure(name, room) {
    rows[name] = {};
    for (const [label, line] of Object.entries(LINES)) {
      const timesMs = [];
      while (timesMs.length < TRIES) timesMs.push(await pictureMs(server, room, line));
      rows[name][label] = Math.round(timesMs.sort((a, b) => a - b)[TRIES >> 1]);
    }
  }
  for (const [index, game] of [...GAMES.keys()].entries()) {
    const room = await openRoom(server.url, { level: levels.find((level) => level.game === game).id });
    const leader = await play(room);
    if (index === 0) await measure("lobby", room);
    await start(leader);
    await measure(game, room);
    await leader.leave();
  }
  console.table(rows);
});
