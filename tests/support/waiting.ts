import { expect } from "vitest";

/** Waits until the room has played a few more steps. */
export async function someSteps(room) {
  const { tick } = await room.report();
  await expect.poll(async () => (await room.report()).tick).toBeGreaterThan(tick + 8);
}
