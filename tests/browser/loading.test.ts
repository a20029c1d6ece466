// What a guest's browser fetches, and what it makes of it.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { hashText } from "#shared/core/hash.ts";
import { GAMES } from "#shared/games/games.ts";
import { LANGUAGES } from "#shared/text/languages.ts";
import { chromiumPath, PLAIN_HTTP_HOST } from "../support/chromium.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { getJson, openRoom } from "../support/http.ts";
import { proxyTo } from "../support/proxy.ts";
import { scratchFolder } from "../support/scratch.ts";
import { isInPlay, isSteering, press, sees, tap, useBrowser } from "./browser.ts";

const MAX_LOAD_BYTES = 200_000;
const EXTRAS = /\/assets\/extras-.*\.js/;
const WORDS = `amber back black blue boulder bridge broken butterfly cellar chamber chimney cold cross crystal danger
  dark deep diamond double down dust easy escape falling fire fortress garden gate golden great guard hall hidden
  hollow hunt iron labyrinth last little lost lucky magic maze mine narrow night old open pit quick rain river rock
  rolling run secret shaft silent slime stone trap tunnel twin wall`.split(/\s+/);

/** Fifty sets of twenty. Names and numbers vary, or their list would pack far better than a real one. */
function thousandCaves() {
  let draws = 0;
  const below = (limit) => (hashText(`${draws++} draws`) >>> 8) % limit;
  const title = () =>
    [0, 1].map(() => WORDS[below(WORDS.length)].replace(/./, (first) => first.toUpperCase())).join(" ");
  const byDifficulty = (first, step) => [0, 1, 2, 3, 4].map((index) => first + index * step).join(" ");
  const cave = () => `[cave]
Name=${title()}
Size=12 12
DiamondsRequired=${byDifficulty(1 + below(60), below(5))}
CaveTime=${byDifficulty(100 + 10 * below(15), -5 * below(4))}
[map]
WWWWWWWWWWWW\nWP........XW\n${"WddddddddddW\n".repeat(9)}WWWWWWWWWWWW
[/map]
[/cave]
`;
  const set = () =>
    `[BDCFF]\n[game]\nName=${title()}\nAuthor=${title()}\n${Array.from({ length: 20 }, cave).join("")}[/game]\n[/BDCFF]\n`;
  return Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`${title()} ${index}.bd`, set()]));
}

async function serve(levels) {
  const server = await host(["--levels", levels]);
  onTestFinished(() => server.stop());
  return server;
}

/** Counts on the wire, both ways, so that headers, icons and the socket are all in the sum. */
async function meterBefore(target) {
  const meter = { bytes: 0, paths: [] };
  const relay = createServer((browser) => {
    const upstream = connect(new URL(target).port, "127.0.0.1");
    browser.on("data", (chunk) => meter.paths.push(...(/(?<=^GET )\S+/.exec(chunk.toString()) ?? [])));
    for (const [from, to] of [
      [browser, upstream],
      [upstream, browser],
    ]) {
      from.on("data", (chunk) => {
        meter.bytes += chunk.length;
      });
      from.on("error", () => to.destroy()).pipe(to);
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  return Object.assign(meter, { url: `http://${PLAIN_HTTP_HOST}:${relay.address().port}` });
}

describe.skipIf(!chromiumPath)("loading", () => {
  // A whole browser, since only that fetches icons and the manifest.
  const open = useBrowser(chromiumPath);

  test.for([...GAMES.keys()])(
    "on plain HTTP, with a thousand caves, a leader moves in the %s within 200 KB",
    async (game, { annotate }) => {
      const server = await serve(scratchFolder(thousandCaves()));
      const levels = await getJson(`${server.url}/api/levels`);
      expect(levels.length).toBeGreaterThan(1000);
      const room = await openRoom(server.url, { level: levels.find(({ id }) => id.startsWith(`${game}/`)).id });
      const meter = await meterBefore(server.url);

      // The extras, and then the other games, are fetched once the room is on the screen. Holding back every script
      // from there on shows that playing waits for none of them.
      const heldBack = [];
      const sift = (route) =>
        heldBack.length > 0 || EXTRAS.test(route.request().url()) ? heldBack.push(route) : route.continue();
      const prepare = (each) => each.route("**/assets/*.js", sift);
      // English is always loaded, so this is the dearer case.
      const page = await open(`${meter.url}/r/${room.code}`, { prepare, locale: "zh-CN" });
      await page.locator(".picture canvas").first().waitFor();
      await press(page, LANGUAGES["zh-Hans"].room.start);
      await expect.poll(room.report).toMatchObject({ phase: "playing" });
      await isSteering(page);
      const column = async () => (await room.report()).players[0].x;
      const start = await column();
      await tap(page, "ArrowLeft");
      await expect.poll(column).toBeLessThan(start);

      await annotate(`${meter.bytes} bytes: ${meter.paths.join(" ")}`);
      expect(meter.bytes).toBeLessThanOrEqual(MAX_LOAD_BYTES);
      expect(meter.paths).not.toContain("/brand/preview.jpg");
      expect(heldBack.length).toBeGreaterThan(0);
      expect(page.complaints).toEqual([]);
    },
  );

  test("a guest can practise after the server has stopped", async () => {
    const server = await serve(FIXTURE_LEVELS);
    const page = await open(`${server.url}/r/${(await openRoom(server.url)).code}`);
    await press(page, "Pick a cave");
    await page.getByRole("searchbox").waitFor();
    await server.stop();
    await page.getByRole("link", { name: LANGUAGES.en.practise }).click();
    await press(page, "Start");
    await isInPlay(page);
  });

  test("if the extras do not arrive, the picker and the home page say so, and a reload mends it", async () => {
    const { url } = await serve(FIXTURE_LEVELS);
    const prepare = (page) => page.route(EXTRAS, (route) => route.abort());
    const page = await open(`${url}/r/${(await openRoom(url)).code}`, { prepare });
    await press(page, "Pick a cave");
    await sees(page, "Part of the game did not load");
    await page.goto(url);
    await sees(page, "Part of the game did not load");
    await page.unroute(EXTRAS);
    await press(page, "Reload the page");
    await sees(page, "Dig now");
  });

  test("a page whose script is slow to come says that it is loading", async () => {
    const { url } = await serve(FIXTURE_LEVELS);
    const { id } = await openRoom(url);
    const prepare = (page) => page.route(/assets\/(extras|[\w]+-page)-[\w-]+\.js/, () => {});
    const page = await open("about:blank", { prepare });
    for (const path of ["", "edit", "records", `watch/${id}`]) {
      await page.goto(`${url}/${path}`, { waitUntil: "commit" });
      await page.getByRole("status").getByText(LANGUAGES.en.loading.busy).waitFor();
    }
  });

  test("the page is dark before its script and styles arrive", async () => {
    const { url } = await serve(FIXTURE_LEVELS);
    const page = await open(url, { prepare: (page) => page.route("**/assets/*", (route) => route.abort()) });
    const background = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(background).toBe("rgb(16, 12, 11)");
  });

  test("under a proxy's sub-path, a play link can be installed, and opens at the home page", async () => {
    const server = await serve(FIXTURE_LEVELS);
    const { url } = await proxyTo(server.url, { prefix: "/caves" });
    // Chromium installs nothing from a private window, which is what every other test has.
    const profile = await chromium.launchPersistentContext(scratchFolder(), {
      executablePath: chromiumPath,
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
    });
    onTestFinished(() => profile.close());
    const page = await profile.newPage();
    await page.goto(`${url}/r/${(await openRoom(server.url)).code}`);

    const devTools = await profile.newCDPSession(page);
    const { errors, manifest, data, url: manifestUrl } = await devTools.send("Page.getAppManifest");
    expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], `${url}/`, `${url}/`]);
    expect(await devTools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

    const linked = await page.locator("link[rel*=icon]").evaluateAll((links) => links.map(({ href }) => href));
    for (const icon of [...linked, ...JSON.parse(data).icons.map(({ src }) => new URL(src, manifestUrl).href)]) {
      expect([icon, (await fetch(icon)).headers.get("content-type")]).toEqual([
        icon,
        expect.stringMatching(/^image\//),
      ]);
    }
  });
});
