// The maze and the well by touch, and the well by gamepad.

import { describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { isSteering, PHONE, sees, startRound, useBrowser } from "./browser.ts";
import { plugIn } from "./gamepad.ts";
import { handOn, padsOn } from "./hand.ts";

// biome-ignore format: it is a picture
const MAZE = [
  "# game=maze ghosts=0",
  "#######",
  "#P....#",
  "#####.#",
  "#.....#",
  "#.#####",
  "#.....#",
  "#######",
].join("\n");

/** Its first piece looks different in each of its four turns. */
const WELL = "# game=well seed=1";
const ROTATED = { back: ["  P", "PPP"], right: ["P ", "P ", "PP"], left: ["PP", " P", " P"] };

/** The falling piece, cut out of the well, and the columns of its sides. */
function pieceIn({ grid }) {
  const rows = grid.filter((row) => row.includes("P"));
  const left = Math.min(...rows.map((row) => row.indexOf("P")));
  const right = Math.max(...rows.map((row) => row.lastIndexOf("P")));
  return { shape: rows.map((row) => row.slice(left, right + 1)), left, right };
}

const blocksIn = ({ grid }) => grid.join("").split("O").length - 1;

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();

  async function play(level, device) {
    const server = await host(["--levels", scratchFolder({ "trial.txt": level })]);
    onTestFinished(() => server.stop());
    const room = await openRoom(server.url, { level: "trial" });
    const page = await open(room.playUrl, device);
    await startRound(page, room);
    await isSteering(page);
    return {
      room,
      page,
      piece: async () => pieceIn(await room.report()),
      blocks: async () => blocksIn(await room.report()),
    };
  }

  test("on a phone, swipes and the pad win a maze, and a tap still pings", async () => {
    const { room, page } = await play(MAZE, PHONE);
    const hand = await handOn(page);
    const picture = page.locator(".picture");
    const reaches = (x, y) => expect.poll(room.report).toMatchObject({ players: [{ x, y }] });
    expect(await page.getByRole("button", { name: /Grab|give up/ }).count()).toBe(0);

    await hand.touch(1, picture);
    await hand.swipe(1, "r");
    await reaches(5, 1);
    await hand.swipe(1, "d");
    await hand.lift(1);
    await reaches(5, 3);
    await hand.touch(1, padsOn(page), "l");
    await reaches(1, 3);
    await hand.lift(1);

    await hand.tap(1, picture);
    await page.getByRole("button", { name: "Danger" }).tap();
    await sees(page, ": Danger");

    await hand.touch(1, page.locator(".strip"));
    await hand.swipe(1, "d");
    await reaches(1, 5);
    await hand.swipe(1, "r");
    await expect.poll(room.report).toMatchObject({ outcome: "won" });
    expect(page.complaints).toEqual([]);
  });

  test("on a phone, one thumb slides a piece from wall to wall while the other rotates and drops it", async () => {
    const { page, piece, blocks } = await play(WELL, PHONE);
    const hand = await handOn(page);
    const key = (name) => page.getByRole("button", { name, exact: true });

    await hand.tap(2, key("Rotate right"));
    await expect.poll(piece).toMatchObject({ shape: ROTATED.right });
    await hand.touch(1, key("Left"));
    await hand.tap(2, key("Rotate left"));
    await expect.poll(piece).toMatchObject({ shape: ROTATED.back, left: 1 });
    await hand.touch(1, key("Right"));
    await expect.poll(piece).toMatchObject({ right: 10 });

    // A thumb that slips off a rotation onto the hard drop has not pressed it.
    await hand.touch(2, key("Rotate left"));
    await hand.touch(2, key("Hard drop"));
    await hand.lift(2);
    await hand.touch(1, key("Left"));
    await expect.poll(piece).toMatchObject({ shape: ROTATED.left, left: 1 });
    expect(await blocks()).toBe(0);
    await hand.tap(2, key("Hard drop"));
    await expect.poll(blocks).toBe(4);
    await hand.touch(1, key("Soft drop"));
    await expect.poll(blocks).toBeGreaterThanOrEqual(12);
    expect(page.complaints).toEqual([]);
  });

  test("a gamepad rotates, slides and drops a piece, and aims a ping upward without dropping it", async () => {
    const { page, piece, blocks } = await play(WELL);
    const pad = await plugIn(page);

    await pad.push("a");
    await expect.poll(piece).toMatchObject({ shape: ROTATED.right });
    await pad.hold("lb");
    await pad.push("up");
    await pad.hold("lb", false);
    await sees(page, ": Here");
    await pad.lean(-0.9, -0.4);
    await pad.push("b");
    await expect.poll(piece).toMatchObject({ shape: ROTATED.back, left: 1 });
    expect(await blocks()).toBe(0);
    await pad.push("up");
    await expect.poll(blocks).toBe(4);
  });
});
