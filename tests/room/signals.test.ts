import { expect, test } from "vitest";
import { SIGNAL_BURST, SIGNAL_REFILL_MS, SignalLimit } from "#shared/net/signals.ts";
import { play, useServer, watch } from "./visitor.ts";

const server = useServer();

test("a player's signals reach everyone; a spectator's, a malformed one and one outside the cave reach nobody", async () => {
  const room = await server.openRoom();
  const everyone = [await play(room), await play(room), await watch(room)];
  const [, friend, spectator] = everyone;
  const cellCount = friend.scene.state.cells.length;
  spectator.command("emote", { kind: "laugh" });
  await spectator.settled();
  for (const at of [-1, cellCount, 1.5, "3", undefined]) friend.command("ping", { kind: "here", at });
  friend.command("emote", { kind: "here" });
  friend.command("ping", { kind: "danger", at: cellCount - 1 });
  friend.command("emote", { kind: "sorry" });
  for (const visitor of everyone) {
    await expect
      .poll(() => visitor.signals)
      .toEqual([
        { seat: 1, type: "ping", kind: "danger", at: cellCount - 1 },
        { seat: 1, type: "emote", kind: "sorry" },
      ]);
  }
});

test("a flood of signals is cut short, and silences nobody else", async () => {
  const room = await server.openRoom();
  const [leader, friend] = [await play(room), await play(room)];
  const startMs = performance.now();
  for (let count = 0; count < 100; count++) friend.command("emote", { kind: "laugh" });
  await friend.settled();
  const allowed = SIGNAL_BURST + (performance.now() - startMs) / SIGNAL_REFILL_MS;
  leader.command("emote", { kind: "thanks" });
  await expect.poll(() => leader.signals.at(-1)).toMatchObject({ seat: 0 });
  expect(leader.signals.length - 1).toBeLessThanOrEqual(allowed);
});

test("the limit allows a burst, then one a second, and saves up no more than a burst", () => {
  const limit = new SignalLimit();
  const takenAt = (nowMs) => Array.from({ length: 10 }).filter(() => limit.take(nowMs)).length;
  expect([takenAt(0), limit.waitMs(400), takenAt(999), takenAt(1000), takenAt(60_000)]).toEqual([4, 600, 0, 1, 4]);
});
