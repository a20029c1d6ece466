import { describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { findColour, isSteering, sees, startRound, tap, useBrowser } from "./browser.ts";

/**
 * Both players begin with a square, each right above a gap in the same row. So however slow the
 * machine, nobody has to steer in time.
 */
const GAPS = `# game=well rows=40 seed=56
#.  .....  #
${"#.... .....#\n".repeat(2)}############`;
const JADE = [0x1f, 0xb7, 0x95];

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  test("two players clear a row of a well while a spectator watches, top out, play again and quit", async () => {
    const server = await host(["--levels", scratchFolder({ "gaps.txt": GAPS })]);
    onTestFinished(() => server.stop());
    const room = await openRoom(server.url, { level: "gaps" });
    const small = { viewport: { width: 700, height: 500 } };
    const left = await open(room.playUrl, small);
    await left.getByLabel("Your name").waitFor();
    const [right, spectator] = await Promise.all([open(room.playUrl, small), open(room.watchUrl, small)]);
    await expect.poll(room.report).toMatchObject({ players: [{ seat: 0 }, { seat: 1 }], spectators: 1 });
    await startRound(left, room);
    await Promise.all([isSteering(left), isSteering(right)]);

    const hints = left.getByRole("region", { name: "Controls" });
    expect(await hints.innerText()).toMatch(/Space\s+hard drop/);
    expect(await left.locator(".idle-line").isVisible()).toBe(false);

    // If a stalled page drops its tap, the square falls into the gap by itself.
    await Promise.all([tap(left, "Space"), tap(right, "Space")]);
    await expect.poll(room.report).toMatchObject({ diamonds: 1 });
    await Promise.all([left, right, spectator].map((page) => sees(page, "1 / 40")));
    await expect.poll(async () => (await findColour(spectator, JADE))?.y).toBeGreaterThan(300);

    // Not by the leader, for whom Space is also the key of Play again.
    const topOut = () => expect.poll(() => tap(right, "Space").then(room.report)).toMatchObject({ outcome: "dead" });
    await topOut();
    await Promise.all([left, right, spectator].map((page) => sees(page, "Game over")));

    await left.getByRole("button", { name: "Play again" }).click();
    await Promise.all([left, right, spectator].map((page) => sees(page, "0 / 40")));
    await topOut();
    await right.getByText("Quit").click();
    await expect.poll(room.report).toMatchObject({ players: [{ seat: 0 }] });
    expect([left, right, spectator].flatMap(({ complaints }) => complaints)).toEqual([]);
  });
});
