import { describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { isSteering, sees, startRound, tap, useBrowser, walk } from "./browser.ts";

const GATE = `# diamonds=1 time=300 par=200 players=2
###########
#O.....I.DX
#2..P######
#.##i######
###########`;

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  test("two players win a plate-and-door cave, with a rescue on the way", async () => {
    const server = await host(["--levels", scratchFolder({ "gate.txt": GATE })]);
    onTestFinished(() => server.stop());
    const room = await openRoom(server.url, { level: "gate" });
    const holder = await open(room.playUrl);
    await holder.getByLabel("Your name").fill("Holder");
    const runner = await open(room.playUrl);
    await runner.getByLabel("Your name").fill("Runner");
    await sees(holder, "Runner");
    await startRound(holder, room);
    const door = async () => (await room.report()).grid[1][7];

    expect(await door()).toBe(" ");
    await walk(holder, room, 0, "l");
    expect(await door()).toBe("I");

    await isSteering(runner);
    await tap(runner, "ArrowDown");
    await Promise.all([sees(runner, /as a ghost/), sees(holder, /Reach the lantern/)]);
    await expect.poll(async () => (await room.report()).grid[2].slice(0, 4)).toBe("#  P");
    await walk(holder, room, 0, "ll");
    await sees(runner, /Rescued by .?Holder/);

    await walk(holder, room, 0, "rrr");
    await walk(runner, room, 1, "uurrrrrrrrr");
    await expect.poll(room.report).toMatchObject({ phase: "ended", outcome: "won", diamonds: 1 });
    await Promise.all([sees(holder, "Cave cleared!"), sees(runner, "Cave cleared!")]);
    const counts = holder.getByRole("row", { name: /Holder/ }).getByRole("cell");
    const [rescues, deaths] = (await counts.allInnerTexts()).slice(-2);
    expect([rescues, deaths]).toEqual(["1", "0"]);
  });
});
