import { describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { findColour, isSteering, sees, startRound, tap, useBrowser } from "./browser.ts";

/** Nothing here depends on when a key is pressed: the ghost is weak for longer than the test may take. */
const PAIR = `# game=maze players=2 weak_time=999 theme=hedge
#########
#P....O.#
#########
#2...#G #
#########`;
const COLOURS = { first: [255, 194, 51], second: [77, 181, 255], weakGhost: [150, 150, 150] };

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  test("two players win a maze while a spectator watches", async () => {
    const server = await host(["--levels", scratchFolder({ "pair.txt": PAIR })]);
    onTestFinished(() => server.stop());
    const room = await openRoom(server.url, { level: "pair" });
    const small = { viewport: { width: 700, height: 500 } };
    const first = await open(room.playUrl, small);
    await first.getByLabel("Your name").fill("Ann");
    const [second, spectator] = await Promise.all([open(room.playUrl, small), open(room.watchUrl, small)]);
    await second.getByLabel("Your name").fill("Bo");
    await sees(first, /^Bo$/);
    await startRound(first, room);
    await Promise.all([first, second, spectator].map(isSteering));
    const xOf = async (page, name) => (await findColour(page, COLOURS[name]))?.x;
    // A page that has stalled drops a tap, and another the same way does no harm.
    const setOff = (page, seat) =>
      expect
        .poll(() => tap(page, "ArrowRight").then(async () => (await room.report()).players[seat].x))
        .toBeGreaterThan(1);
    await expect.poll(() => xOf(spectator, "first")).toBeLessThan(200);

    await setOff(first, 0);
    await Promise.all([second, spectator].map((page) => sees(page, "The ghosts are weak.")));
    await expect.poll(() => xOf(spectator, "first")).toBeGreaterThan(350);
    await expect.poll(() => xOf(second, "weakGhost")).toBeGreaterThan(400);
    await sees(spectator, "6 / 9");
    expect(await xOf(spectator, "second")).toBeLessThan(200);

    await setOff(second, 1);
    await expect.poll(room.report).toMatchObject({ game: "maze", phase: "ended", outcome: "won", spectators: 1 });
    await Promise.all([first, second, spectator].map((page) => sees(page, "Maze cleared!")));
    const countsOf = (name) => spectator.getByRole("row", { name }).getByRole("cell").allInnerTexts();
    expect([await countsOf(/Ann/), await countsOf(/Bo/)]).toEqual([
      ["6", "0", "0"],
      ["3", "0", "0"],
    ]);
    await second.getByRole("link", { name: "Quit" }).click();
    await expect.poll(() => countsOf("Bo (left)")).toEqual(["3", "0", "0"]);
    expect([first, second, spectator].flatMap(({ complaints }) => complaints)).toEqual([]);
  });
});
