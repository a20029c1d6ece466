import { describe, expect, onTestFinished, test } from "vitest";
import { host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { chromiumPath, findColour, isSteering, sees, startRound, tap, useBrowser } from "./browser.ts";

/**
 * Both players begin with a square, each right above a gap in the same row. So however slow the
 * machine, nobody has to steer in time.
 */
const GAPS = `# game=well rows=40 seed=56
#.  .....  #
${"#.... .....#\n".repeat(11)}############`;
const JADE = [0x1f, 0xb7, 0x95];

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  test("two players clear a row of a well while a spectator watches, top out, play again and quit", async () => {
    const server = await host(["--levels", scratchFolder({ "gaps.txt": GAPS })]);
    onTestFinished(() => server.stop());
    const room = await openRoom(server.url, { level: "gaps" });
    const left = await open(room.playUrl);
    await left.getByLabel("Your name").fill("Left");
    const [right, spectator] = await Promise.all([open(room.playUrl), open(room.watchUrl)]);
    await right.getByLabel("Your name").fill("Right");
    await Promise.all([sees(left, "Right"), sees(spectator, "Right")]);
    await startRound(left, room);
    await Promise.all([isSteering(left), isSteering(right)]);

    const hints = left.getByRole("region", { name: "Controls" });
    expect(await hints.innerText()).toMatch(/Space\s+hard drop/);
    expect(await left.locator(".idle-line").isVisible()).toBe(false);

    await Promise.all([tap(left, "Space"), tap(right, "Space")]);
    await expect.poll(room.report).toMatchObject({ diamonds: 1 });
    await Promise.all([left, right, spectator].map((page) => sees(page, "1 / 40")));
    expect(await findColour(spectator, JADE)).toBeDefined();

    // Space is also the key of Play again, which only the leader has.
    await expect.poll(() => tap(right, "Space").then(room.report)).toMatchObject({ outcome: "dead" });
    await Promise.all([left, right, spectator].map((page) => sees(page, "Game over")));

    await left.getByRole("button", { name: "Play again" }).click();
    await Promise.all([left, right, spectator].map((page) => sees(page, "0 / 40")));
    await isSteering(right);
    await expect.poll(() => tap(right, "Space").then(room.report)).toMatchObject({ outcome: "dead" });
    await right.getByText("Quit").click();
    await expect.poll(async () => (await room.report()).players.map(({ name }) => name)).toEqual(["Left"]);
    expect([left, right, spectator].flatMap(({ complaints }) => complaints)).toEqual([]);
  });
});
