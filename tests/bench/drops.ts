// How soon a real page has control again. `npm run bench:drops`; docs/performance.md has the method.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { sees, setHidden, startRound, useBrowser } from "../browser/browser.ts";
import { play } from "../room/visitor.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { proxyTo } from "../support/proxy.ts";

const ROUND_TRIPS_MS = [0, 120, 250];
/** Out of step with the page's retries. The short ones end before the server has noticed. */
const OUTAGES_MS = [300, 1450, 4100, 4350];

const open = useBrowser();

const OUTAGES = {
  "sockets closed": { fail: ({ proxy }) => proxy.cut() },
  "network silent": { fail: ({ proxy }) => proxy.swallow() },
  "network silent, alone": { fail: ({ proxy }) => proxy.swallow(), isAlone: true },
  "tab hidden": { fail: ({ page }) => setHidden(page, true) },
  "tab hidden, socket dead": { fail: ({ page, proxy }) => setHidden(page, true).then(proxy.swallow) },
};

async function slowestReturnMs(server, roundTripMs, { fail, isAlone }) {
  const room = await openRoom(server.url, { level: "lanes" });
  const proxy = await proxyTo(server.url, { roundTripMs });
  const page = await open(`${proxy.url}/r/${room.code}`);
  await sees(page, "Invite friends");
  if (!isAlone) await play(room);
  await startRound(page, room);
  const column = async () => (await room.report()).players[0].x;
  const timesMs = [];
  for (const outageMs of OUTAGES_MS) {
    await sleep(1000);
    await fail({ page, proxy });
    await sleep(outageMs);
    const before = await column();
    const startMs = performance.now();
    proxy.mend();
    await setHidden(page, false);
    await page.keyboard.down("ArrowRight");
    await expect.poll(column).not.toBe(before);
    timesMs.push(performance.now() - startMs);
    await page.keyboard.up("ArrowRight");
  }
  await page.close();
  return Math.round(Math.max(...timesMs));
}

test("from the network's return until the server moves the digger, in ms", async () => {
  const server = await host(["--levels", FIXTURE_LEVELS]);
  onTestFinished(() => server.stop());
  const rows = {};
  for (const [name, outage] of Object.entries(OUTAGES)) {
    rows[name] = {};
    for (const ms of ROUND_TRIPS_MS) rows[name][`round trip ${ms}`] = await slowestReturnMs(server, ms, outage);
  }
  console.table(rows);
});
