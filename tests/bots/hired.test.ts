import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { HiredBots } from "../../server/src/bots/hired-bots.ts";
import { play, start, useServer } from "../room/visitor.ts";
import { scratchFolder } from "../support/scratch.ts";

const server = useServer();

test("a hired bot collects, comes when pinged, and leaves the exit alone until it is told to go", async () => {
  const room = await server.openRoom();
  const leader = await play(room);
  leader.command("addBot");
  await expect.poll(() => leader.lobby.players[1]).toMatchObject({ isBot: true, isAway: false });
  await start(leader);
  await expect.poll(async () => (await room.report()).diamonds).toBe(2);

  leader.command("ping", { kind: "here", at: 3 * 9 + 1 });
  await expect.poll(async () => (await room.report()).players[1]).toMatchObject({ x: 1, y: 3, state: "alive" });
  leader.command("ping", { kind: "go", at: 2 * 9 + 8 });
  await expect.poll(async () => (await room.report()).players[1].state).toBe("out");
});

test("a thread that crashes is reported, and the next hire starts another", async () => {
  const complaint = vi.spyOn(console, "error").mockImplementation(() => {});
  const folder = scratchFolder({ "crash.mjs": 'throw new Error("out of ideas");' });
  const crew = new HiredBots(() => server.url, join(folder, "crash.mjs"));
  onTestFinished(() => crew.stop().then(() => complaint.mockRestore()));
  const crashes = () => {
    crew.hire({ code: "ABCDEF", token: "t" });
    return complaint.mock.calls.filter(([line]) => line.includes("out of ideas")).length;
  };
  await expect.poll(crashes).toBeGreaterThan(1);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});
