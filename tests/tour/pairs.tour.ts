// Each kind of level meets each feature of a room, on each kind of site.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { isSteering, PHONE, press, roomOf, sees, tap, useBrowser } from "../browser/browser.ts";
import { handOn, padsOn } from "../browser/hand.ts";
import { freePort } from "../cluster/daemons.ts";
import { useCluster } from "../cluster/rig.ts";
import { host } from "../support/command.ts";
import { getJson, openRoom } from "../support/http.ts";
import { proxyTo } from "../support/proxy.ts";
import { scratchFolder } from "../support/scratch.ts";
import { KINDS, LEVEL_FILES } from "./kinds.ts";

const open = useBrowser();
const levels = mkdtempSync(join(tmpdir(), "cavemates-"));
for (const [name, text] of Object.entries(LEVEL_FILES)) writeFileSync(join(levels, name), text);
afterAll(() => rmSync(levels, { recursive: true }));

describe("under a sub-path, 150 ms away", () => {
  test.each(Object.keys(KINDS))("%s", async (kind) => {
    const port = await freePort();
    const proxy = await proxyTo(`http://127.0.0.1:${port}`, { prefix: "/caves", roundTripMs: 150 });
    const flags = ["--port", port, "--levels", levels, "--public-url", proxy.url, "--data", scratchFolder()];
    let server = await host(flags);
    onTestFinished(() => server.stop());
    await tryEverything(proxy.url, `http://127.0.0.1:${port}`, kind, async () => {
      await server.stop();
      server = await host(flags);
    });
  });
});

describe("in a cluster", () => {
  const cluster = useCluster(["--levels", levels]);
  test.each(Object.keys(KINDS))("%s", (kind) =>
    tryEverything(cluster.url, cluster.a.url, kind, async () => {
      for (const name of ["a", "b"]) {
        await cluster[name].stop();
        await cluster.start(name);
      }
    }),
  );
});

async function tryEverything(site, direct, kind, restart) {
  const { code, id } = await openRoom(direct, { level: await KINDS[kind](direct) });
  const report = () => getJson(`${direct}/api/rooms/${id}`);

  // Touch.
  const phone = await open(`${site}/r/${code}`, { ...PHONE, deviceScaleFactor: 1 });
  const { playUrl, watchUrl } = await roomOf(phone);
  expect([playUrl, watchUrl]).toEqual([`${site}/r/${code}`, `${site}/watch/${id}`]);
  const { level } = await report();
  const name = await phone.getByRole("heading", { level: 1 }).innerText();
  await phone.getByRole("button", { name: "Start" }).tap();
  await isSteering(phone);
  const hand = await handOn(phone);
  const { x } = (await report()).players[0];
  const touchRight = async () => {
    if (kind === "well") await hand.tap(1, phone.getByRole("button", { name: /right/i }).first());
    else await hand.touch(1, padsOn(phone), "r").then(() => hand.lift(1));
    return (await report()).players[0].x;
  };
  await expect.poll(touchRight, { interval: 500 }).toBeGreaterThan(x);

  // Late joining, watching, and reconnection.
  const [laptop, spectator] = [await open(playUrl), await open(watchUrl)];
  await Promise.all([laptop, spectator].map(isSteering));
  await expect.poll(report).toMatchObject({ players: [{}, { seat: 1, state: "alive" }], spectators: 1 });
  const { name: latecomer } = (await report()).players[1];
  await laptop.reload();
  await isSteering(laptop);
  await expect.poll(report).toMatchObject({ players: [{}, { name: latecomer, connected: true }] });

  // Computer teammates do the work, and a "go" lets them take the exit.
  await press(phone, "Menu");
  for (let count = 0; count < 2; count++) await press(phone, "Add a computer teammate");
  await press(phone, "Close");
  const urge = async () => {
    const { phase, outcome, diamonds, quota, game } = await report();
    // In the well, the idle players' pieces may bury the row.
    if (phase === "ended" && outcome !== "won") return press(phone, /^(Retry|Play again)$/);
    if (phase !== "ended" && game === "cave") await tap(laptop, diamonds >= quota ? "Digit4" : "KeyQ");
    if (phase !== "ended") await tap(phone, "KeyB");
    return phase;
  };
  await expect.poll(urge, { timeout: 240_000, interval: 1500 }).toBe("ended");
  await Promise.all([phone, laptop, spectator].map((page) => sees(page, "Saved")));

  // Records, the replay, and taking over.
  const [replayUrl, recordsUrl] = await Promise.all(
    ["/replay/", "/records"].map((part) => spectator.locator(`a[href*="${part}"]`).getAttribute("href")),
  );
  await spectator.goto(recordsUrl);
  await spectator.getByRole("heading", { name }).waitFor();
  await spectator.locator(`table a[href="${replayUrl}"]`).click();
  await spectator.getByRole("slider", { name: "Position" }).fill("40");
  await press(spectator, "Take over from here");
  await sees(spectator, /Taken over at/);
  await spectator.getByRole("heading", { name, level: 1 }).waitFor();
  await press(spectator, "Start");
  await isSteering(spectator);
  expect([phone, laptop, spectator].flatMap(({ complaints }) => complaints)).toEqual([]);

  // A restart.
  await restart();
  for (const page of [phone, laptop, spectator]) {
    await press(page, "Play on in a new room");
    await page.getByRole("heading", { name, level: 1 }).waitFor();
  }
  await sees(phone, latecomer);
  const records = await getJson(`${direct}/api/records?level=${level}`);
  expect(records.map(({ replay }) => `${site}/replay/${replay}`)).toContain(replayUrl);
}
